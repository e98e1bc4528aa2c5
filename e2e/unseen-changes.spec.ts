import { expect, type Locator } from "@playwright/test";
import { expectAccessible } from "./support/accessible.ts";
import type { App } from "./support/app.ts";
import { test } from "./support/test.ts";
import { BILL, BRACKETED, ENGLISH, SLOVAK_TRANSCRIPT } from "./support/texts.ts";

/** The whole text as it is saved, whatever the view hides of it. */
const expectSaved = (app: App, text: string) =>
  expect
    .poll(async () => {
      const records: { id?: string; text?: string }[] = JSON.parse(await app.stored());
      // The contents come first, in the order of their summaries.
      return records[records.filter(({ id }) => id).findIndex(({ id }) => app.page.url().endsWith(`#${id}`))]
        ?.text;
    })
    .toBe(text);

const selected = (app: App) => app.page.evaluate(() => getSelection()?.toString());

async function commasIn(app: App): Promise<number> {
  await app.saved();
  return JSON.parse(await app.stored())[0].text.split(",").length - 1;
}

async function centreOf(element: Locator): Promise<[x: number, y: number]> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

test("the rows of a split sentence edit their own text", async ({ app, page, context }) => {
  const row = (mark: string) => app.editor.getByRole("textbox", { name: `［${mark}］` });
  const selectArticle1 = () => app.editor.getByText("第一条").click({ clickCount: 3 });
  async function goToEndOf(mark: string) {
    await row(mark).click({ position: { x: 8, y: 10 } });
    await page.keyboard.press("ControlOrMeta+End");
  }
  let text = BILL;
  function expectChange(from: string, to: string) {
    text = text.replace(from, to);
    return expectSaved(app, text);
  }
  // All of the bill fits, so that nothing scrolls between the halves of a double click.
  await page.setViewportSize({ width: 1280, height: 1500 });
  await app.paste(BILL);
  await app.decide(app.cards("parentheses/tangled"), "Accept");

  await test.step("Delete takes the word that is selected in a row, and not an earlier selection", async () => {
    await selectArticle1();
    await row("3").dblclick({ position: { x: 14, y: 12 } });
    const seen = (await selected(app)) ?? "";
    expect(seen).toMatch(/^利用/);
    await page.keyboard.press("Delete");
    await expectChange(`（${seen}`, "（");
  });

  await test.step("pressing a row's label puts the cursor in the row", async () => {
    await selectArticle1();
    await app.editor.getByText("Short name").click();
    await page.keyboard.press("Delete");
    await expectChange("以下「登録", "下「登録");
  });

  await test.step("a row keeps the focus through typing, checking, undoing and redoing", async () => {
    await goToEndOf("1");
    await page.keyboard.type("abc");
    await app.checked();
    await page.keyboard.press("ControlOrMeta+z");
    await expect(row("1")).not.toContainText("c");
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await page.keyboard.type("d");
    await expect(row("1")).toBeFocused();
    await expectChange("という。）", "という。abcd）");
  });

  await test.step("an arrow leads to the next row, and Backspace stops at its start", async () => {
    for (const key of ["ArrowDown", "Backspace", "e"]) await page.keyboard.press(key);
    await expectChange("（駆動", "（e駆動");
  });

  await test.step("the cursor follows a bracket that is typed", async () => {
    await goToEndOf("3");
    for (const sign of "（注記を除く）等") await page.keyboard.insertText(sign);
    await expectChange("六月に一回", "六月に一回（注記を除く）等");
    await expect(row("3.1")).toHaveText("注記を除く");
  });

  await test.step("an input method is not disturbed", async () => {
    const input = await context.newCDPSession(page);
    await goToEndOf("3");
    for (const text of ["（", "（い", "（いじょう", "（以上）"]) {
      await input.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
      await app.saved();
    }
    await input.send("Input.insertText", { text: "（以上）" });
    await expect(row("3.2")).toHaveText("以上");
    await expectChange("除く）等", "除く）等（以上）");
  });

  await test.step("Select All shows the inner expressions that Delete will take", async () => {
    await goToEndOf("2");
    await page.keyboard.press("ControlOrMeta+a");
    const seen = (await selected(app)) ?? "";
    expect(seen).toMatch(/^e駆動.*道路の勾配.*を除く。$/);
    await page.keyboard.press("Delete");
    await expectChange(seen, "");
  });

  await test.step("the rows are accessible, and are back after a reload", async () => {
    await expectAccessible(page);
    await page.reload();
    await expect(row("1")).toBeVisible();
  });
});

test("with brackets folded, a key changes only what is seen", async ({ app, page }) => {
  await page.getByRole("switch", { name: "Fold brackets" }).check();

  for (const [name, keys] of Object.entries({
    "from inside a bracket to the end": ["ArrowRight", "Shift+ControlOrMeta+End"],
    "from inside a bracket to the start": ["ArrowRight", "ArrowRight", "Shift+Home"],
    "over whole brackets": ["Home", "ArrowRight", "Shift+End"],
  })) {
    await test.step(`a selection ${name} shows all that Delete takes`, async () => {
      await app.paste(BRACKETED);
      await app.editor.getByText("(…)").first().click();
      for (const key of keys) await page.keyboard.press(key);
      const seen = (await selected(app)) ?? "";
      expect(seen).not.toMatch(/^$|…/);
      await page.keyboard.press("Delete");
      await expectSaved(app, BRACKETED.replace(seen, ""));
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.press("Delete");
      await expectSaved(app, "");
    });
  }

  for (const key of ["Backspace", "ControlOrMeta+Backspace"]) {
    await test.step(`${key} after a bracket opens it, and deletes nothing yet`, async () => {
      await app.paste("Úrok (okrem úroku (§ 517))");
      await app.expectText("Úrok (…)");
      await page.keyboard.press(key);
      await app.expectText("Úrok (okrem úroku (§ 517))");
    });
  }
});

test.describe(() => {
  // In a low list, each next card comes to the very place of the last.
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test("one act accepts one card, and only a card in sight", async ({ app, page }) => {
    const pressAccept = () => page.keyboard.press("ControlOrMeta+Enter");
    async function acceptsOne(name: string, act: () => Promise<unknown>) {
      await test.step(name, async () => {
        await app.checked();
        await expect(app.currentCard.locator(".card-summary .excerpt")).toBeInViewport();
        const before = await commasIn(app);
        await act();
        await expect.poll(() => commasIn(app)).toBe(before + 1);
      });
    }
    await app.paste(SLOVAK_TRANSCRIPT);
    await app.cards().first().click();

    await acceptsOne("a double click", () => app.button("Accept").dblclick({ delay: 60 }));

    await acceptsOne("a key that is held down", async () => {
      await page.keyboard.down("ControlOrMeta");
      for (let i = 0; i < 4; i++) await page.keyboard.down("Enter");
      for (const key of ["Enter", "ControlOrMeta"]) await page.keyboard.up(key);
    });

    for (const [name, hide] of Object.entries({
      "behind another tab": () => page.getByRole("tab", { name: "Sentence" }).click(),
      "scrolled away": () => page.locator(".finding-list").evaluate((list) => list.scrollTo(0, 9999)),
    })) {
      await acceptsOne(`two presses, of which the first brings up a card that is ${name}`, async () => {
        await hide();
        await app.editor.focus();
        await pressAccept();
        await expect(app.currentCard.locator(".card-summary .excerpt")).toBeInViewport({ ratio: 1 });
        await pressAccept();
      });
    }

    await acceptsOne("the key after a click on a tab", async () => {
      await page.getByRole("tab", { name: "Suggestions" }).click();
      await pressAccept();
    });

    await acceptsOne("the key after a dialog has closed", async () => {
      await app.choose("More", "Keyboard");
      await app.button("Close").click();
      await expect(app.button("More")).toBeFocused();
      await pressAccept();
    });

    await acceptsOne("a double tap", async () => {
      const place = await centreOf(app.button("Accept"));
      await Promise.all([page.touchscreen.tap(...place), page.touchscreen.tap(...place)]);
    });
  });
});

test("a rejection hides one of two like places, also after a reload, and is listed with its spaces", async ({
  app,
  page,
}) => {
  const sentence = "Súd po vykonanom dokazovaní zistil že žalovaný faktúru včas neuhradil.";
  await app.paste(`${sentence}\n${sentence}`);
  await app.cards("commas/missing").click();
  await app.currentCard.getByRole("list", { name: "2 places" }).getByRole("button").last().click();
  await app.button("Reject", app.currentCard).click();
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.insertText("1. ");
  await app.saved();
  await page.reload();
  await expect(
    app.editor.locator(".cm-line").first().locator(".cm-lintRange", { hasText: "zistil" }),
  ).toBeVisible();
  await app.checked();
  await expect(page.getByText("1 of 2 left")).toBeVisible();
  await app.choose("More", "Rejected suggestions");
  await expect(app.dialog).toContainText("dokazovaní zistil že žalovaný");
});

test("printing from the browser prints the whole of a long text, and leaves the editor where it was", async ({
  app,
  page,
}) => {
  const textOf = (paragraphs: number) =>
    Array.from({ length: paragraphs }, (_, i) => `${i + 1}. ${ENGLISH} ${ENGLISH}`).join("\n");
  const pagesOf = async (paragraphs: number) => {
    await app.paste(textOf(paragraphs));
    await app.saved();
    return (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
  };
  const [short, long] = [await pagesOf(100), await pagesOf(400)];
  expect(long).toBeGreaterThan(4 * (short - 1));
  await expect(app.editor.getByText("400. The court")).toBeInViewport();

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  expect((await page.locator("body").innerText()).trim()).toBe(textOf(400));
});
