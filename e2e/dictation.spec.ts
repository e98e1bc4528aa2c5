import { expect } from "@playwright/test";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const ACCEPT_ALL = /Accept all that is sure/;

test("one step turns a raw dictation into a ruling, shows what it put in, and can be undone", async ({
  app,
  page,
}) => {
  await app.button(/Slovak ruling/).click();
  await expect(app.button(ACCEPT_ALL)).toBeEnabled();
  const raw = await app.text();
  await app.button(ACCEPT_ALL).click();
  await expect(app.editor).toContainText(
    "Žalobca sa domáhal, aby súd uložil žalovanému povinnosť zaplatiť mu",
  );
  await expect(app.editor).toContainText("§ 634 ods. 2 Občianskeho zákonníka");
  await expect(app.editor).not.toContainText(/bodka|čiarka|nový odsek/);
  await expect(app.editor.locator(".put-in").first()).toHaveText("O");

  await page.keyboard.press("ControlOrMeta+z");
  await app.expectText(raw);
  await expect(app.editor.locator(".put-in")).toHaveCount(0);

  await test.step("commas only changes nothing else", async () => {
    await app.choose("What to accept", "Commas only");
    await app.button(/Accept all sure commas/).click();
    await expect(app.editor).toContainText("domáhal, aby");
    expect((await app.text()).replaceAll(",", "")).toBe(raw);
  });
});

test("a kind can be left out", async ({ app, page }) => {
  await app.paste("原告 の 請求 は 理由 が ある から\nこれ を 認容 する まる");
  await app.button("What to accept").click();
  await page.getByRole("menuitemcheckbox", { name: /Line break/ }).click();
  await page.keyboard.press("Escape");
  await app.button(ACCEPT_ALL).click();
  await app.expectText("原告の請求は理由があるから、\nこれを認容する。");
});

test("a text with some commas is a dictation, and stays one while the user accepts and types on", async ({
  app,
  page,
}) => {
  const kind = page.getByLabel("Kind of text").locator(":checked");
  await app.paste(
    "Súd zistil, že dlh trvá. Žalovaný uviedol že ho uhradil. Tvrdil že má doklad ktorý nepredložil.",
  );
  await expect(kind).toHaveText("Dictation (auto)");
  await app.button(ACCEPT_ALL).click();
  await expect(app.button(ACCEPT_ALL)).toHaveCount(0);
  await app.append(" súd dospel k záveru že žaloba je dôvodná");
  // A second click so soon would count as a double click.
  await expect(app.button(ACCEPT_ALL)).toBeEnabled();
  await app.button(ACCEPT_ALL).press("Enter");
  await expect(app.editor).toContainText("nepredložil. Súd dospel k záveru, že žaloba je dôvodná.");
  await expect(kind).toHaveText("Dictation (auto)");
});

test("a closed card keeps the space before the words that it changes", async ({ app }) => {
  await app.paste("žalovaný má zaplatiť sumu päťsto eur");
  const before = app.cards("numbers/amount").locator(".before bdi");
  await expect(before).toContainText("sumu");
  const [letter = 0, space = 0] = await before.evaluate(({ firstChild }) => {
    const text = firstChild as Text;
    return [text.length - 2, text.length - 1].map((at) => {
      const character = new Range();
      character.setStart(text, at);
      character.setEnd(text, at + 1);
      return character.getBoundingClientRect().left;
    });
  });
  expect(space).toBeGreaterThan(letter);
});

/** What a judge dictates on three days, what is corrected by hand after the first two, and the ruling that comes of it. */
const SITTINGS = {
  Slovak: {
    said: [
      "odôvodnenie\nsúd zistil\nže žalovaný podľa občianskeho zákonníka dlhuje sto eur bodka nový odsek v zmluve je len bodka a nič viac bodka",
      "\nžalovaný namietal čiarka že dlh uhradil bodka",
      " súd preto žalobe vyhovel podľa paragrafu 517 odsek 2 bodka",
    ],
    corrections: [
      ["Občianskeho", "občianskeho"],
      ["namietal,", "namietal"],
    ],
    doubtful: "bodka",
    ruling:
      "Odôvodnenie\nSúd zistil, že žalovaný podľa občianskeho zákonníka dlhuje 100 eur.\nV zmluve je len bodka a nič viac.\nŽalovaný namietal že dlh uhradil. Súd preto žalobe vyhovel podľa § 517 ods. 2.",
  },
  Japanese: {
    said: [
      "罪となるべき事実改行被告人はてん路上にうずくまる男性から現金三万円を窃取したまる",
      "\n被告人はてんこれを認めているまる改行量刑の理由改行",
      "被害はてん令和五年三月二日に弁償されたまる",
    ],
    corrections: [
      ["窃取", "強取"],
      ["被告人は、これ", "被告人はこれ"],
    ],
    doubtful: "まる",
    ruling:
      "罪となるべき事実\n被告人は、路上にうずくまる男性から現金３万円を強取した。\n被告人はこれを認めている。\n量刑の理由\n被害は、令和５年３月２日に弁償された。",
  },
};

/** Selects some words of one line with the keys, and types over them. */
async function correctByHand(app: App, [wrong = "", right = ""]: readonly string[]) {
  const text = await app.text();
  await app.editor.press("ControlOrMeta+End");
  for (let at = text.length; at > text.indexOf(wrong); at--) {
    const isInWrong = at <= text.indexOf(wrong) + wrong.length;
    await app.page.keyboard.press(isInWrong ? "Shift+ArrowLeft" : "ArrowLeft");
  }
  await app.page.keyboard.insertText(right);
  await app.expectText(text.replace(wrong, right));
}

for (const [language, { said, corrections, doubtful, ruling }] of Object.entries(SITTINGS)) {
  test(`a ${language} ruling is dictated in three sittings, with reloads and corrections between`, async ({
    app,
    page,
  }) => {
    const kind = page.getByLabel("Kind of text").locator(":checked");
    for (const [i, words] of said.entries()) {
      await (i === 0 ? app.paste(words) : app.append(words));
      await app.checked();
      await expect(app.button(ACCEPT_ALL)).toBeEnabled();
      await app.button(ACCEPT_ALL).press("Enter");
      await expect(app.button(ACCEPT_ALL)).toHaveCount(0);
      await page.keyboard.press("ControlOrMeta+z");
      await expect(app.button(ACCEPT_ALL)).toBeEnabled();
      await page.keyboard.press("ControlOrMeta+y");
      await expect(app.button(ACCEPT_ALL)).toHaveCount(0);
      const correction = corrections[i];
      if (correction) await correctByHand(app, correction);
      await app.saved();
      await page.reload();
      await expect(app.cards("spoken/mark")).toContainText(doubtful);
      await app.checked();
      await expect(kind).toHaveText("Dictation (auto)");
      await expect(app.button(ACCEPT_ALL)).toHaveCount(0);
    }
    await app.expectText(ruling);
  });
}

test("what is dictated into a finished ruling is converted, and nothing else", async ({ app, page }) => {
  const finished =
    "Súd zistil, že dlh trvá. Žalovaný uviedol, že ho uhradil, ale doklad, ktorý spomínal, nepredložil.";
  await app.paste(finished);
  await app.checked();
  await app.append(" súd preto uzavrel čiarka že žaloba je dôvodná bodka");
  await app.button(ACCEPT_ALL).click();
  await app.expectText(`${finished} Súd preto uzavrel, že žaloba je dôvodná.`);
  await expect(page.getByLabel("Kind of text").locator(":checked")).toHaveText("Finished ruling (auto)");
});

test("pasted captions come in as their words", async ({ app }) => {
  await app.paste("WEBVTT\n\n00:00.000 --> 00:03.000\n&#x17D;alobca cituje &sect;&#32;12 &lt;b&gt;");
  await app.expectText("Žalobca cituje § 12 <b>");
});

test("a closed card shows the figure that it proposes, however long the words", async ({ app }) => {
  await app.paste(
    "žalovaný má zaplatiť sumu dvestotridsaťštyritisíc päťstošesťdesiatsedem eur a osemdesiatdeväť centov",
  );
  const figure = app.cards("numbers/amount").locator("ins");
  await expect(figure).toHaveText("234 567,89 eur");
  await expect(figure).toBeInViewport({ ratio: 1 });
});
