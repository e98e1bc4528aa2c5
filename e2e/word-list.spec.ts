import { expect } from "@playwright/test";
import { encode } from "iconv-lite";
import { expectAccessible } from "./support/accessible.ts";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const TEXT = "被告は、子供の写真をウエブに載せ、サーバに保存した。";

const openHouseTerms = (app: App) => app.choose("More", "House terms");
const wordCards = (app: App) => app.cards("house/words");

async function addWord(app: App, wrong: string, right: string, note = "") {
  await app.dialog.getByLabel("Wrong").fill(wrong);
  await app.dialog.getByLabel("Right").fill(right);
  await app.dialog.getByLabel("Note").fill(note);
  await app.button("Add", app.dialog).click();
}

test("a typed word is checked at once, outlasts a reload, and can be deleted", async ({ app, page }) => {
  await app.paste(TEXT);
  await openHouseTerms(app);
  await addWord(app, "/(/", "");
  await expect(app.alert).toContainText("regular expression");
  await addWord(app, "子供", "こども", "<b>庁内の申合せ</b>");
  await expect(app.dialog.getByRole("listitem")).toContainText("子供 → こども<b>庁内の申合せ</b>");
  await expectAccessible(page);
  await app.button("Close").click();
  await expect(wordCards(app).locator("ins")).toHaveText("こども");

  await app.saved();
  await page.reload();
  await expect(wordCards(app)).toHaveCount(1);
  await openHouseTerms(app);
  await app.dialog.getByRole("button", { name: /子供/ }).click();
  await app.button("Close").click();
  await expect(wordCards(app)).toHaveCount(0);
});

test("words come from Excel's CSV and from prh, and go to a colleague", async ({ app, browser, host }) => {
  await openHouseTerms(app);
  await addWord(app, "子供", "こども");
  await expect(app.dialog.getByRole("listitem")).toHaveCount(1);
  const csv =
    "誤,正,備考\r\n子供,子ども,常用漢字表にあるが仮名で書く\r\nウエブ,ウェブ,外来語の表記による\r\n";
  await app.pickFiles("Import", { "正誤表.csv": Buffer.from(encode(csv, "Shift_JIS")) });
  await app.button("Import 2 words").click();
  await expect(app.alert).toContainText("New: 1. Corrected: 1. Already listed: 0.");
  await app.pickFiles("Import", { "notes.yml": "title: no rules" });
  await expect(app.alert).toContainText("no usable prh rules");
  await app.button("Cancel").click();
  await app.pickFiles("Import", {
    "prh.yml": "version: 1\nrules:\n  - expected: サーバー\n    pattern: /サーバ(?!ー)/\n",
  });
  await app.button("Import 1 word").click();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(3);
  const { bytes } = await app.download(() => app.button("Export", app.dialog).click());

  const colleague = await App.open(await browser.newPage(), host.url());
  await colleague.paste(TEXT);
  await openHouseTerms(colleague);
  await colleague.pickFiles("Import", { "house.json": bytes });
  await expect(colleague.alert).toContainText("New words: 3.");
  await colleague.button("Close").click();
  await expect(wordCards(colleague)).toHaveCount(3);
  await expect(wordCards(colleague).first().locator("ins")).toHaveText("子ども");
  await colleague.page.close();
});

test("a list is shown before it is stored, where its columns and its encoding can be changed", async ({
  app,
  page,
}) => {
  await openHouseTerms(app);
  const list = { "slová.csv": Buffer.from(encode("A;B\npokoj;kľud\nzostatok;zbytok", "ISO-8859-2")) };
  const cells = app.dialog.getByRole("cell").filter({ hasText: /./ });
  async function look() {
    await app.pickFiles("Import", list);
    await app.dialog.getByLabel("Encoding").selectOption("ISO-8859-2");
    await expect(cells).toHaveText(["A", "B", "pokoj", "kľud", "zostatok", "zbytok"]);
    await app.dialog.getByLabel("First row of words").selectOption("pokoj kľud");
  }
  await look();
  expect(await app.stored()).not.toContain("zbytok");
  await app.button("Import 2 words").click();
  await expect(app.dialog.getByRole("listitem")).toHaveText([/^pokoj → kľud/, /^zostatok → zbytok/]);

  await look();
  await app.button("Swap wrong and right").click();
  await expect(cells).toHaveText(["kľud", "pokoj", "zbytok", "zostatok"]);
  await expectAccessible(page);
  await app.button("Import 2 words").click();
  await expect(app.dialog.getByRole("listitem")).toHaveText([/^kľud → pokoj/, /^zbytok → zostatok/]);
});
