import { type BrowserContext, expect, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./support/accessible.ts";
import type { App } from "./support/app.ts";
import { FEE_PAGE } from "./support/fee-page.ts";
import { test } from "./support/test.ts";

const cell = (app: App, text: string) =>
  app.editor.locator(".cm-tableCell", { hasText: new RegExp(`^${text}$`) }).first();

async function expectRows(app: App, rows: readonly string[]): Promise<void> {
  const drawn = () =>
    app.editor.evaluate((editor) =>
      Array.from(editor.querySelectorAll(".cm-tableRow"), (row) =>
        Array.from(row.querySelectorAll(".cm-tableCell"), ({ textContent }) =>
          textContent.replaceAll("\n", "/"),
        ).join("|"),
      ),
    );
  await expect.poll(drawn).toEqual(rows);
}

const ROWS = [
  "施設|区分|使用料",
  "市内|市外",
  "体育館|昼間|700円|1,400円",
  "夜間|900円|1,800円",
  "武道場/(1面につき)|昼間|450円|900円",
  "夜間|600円|1,200円",
  "会議室|300円|",
];

/** Through the browser's own clipboard, from another tab. */
async function pasteFeePage(app: App, context: BrowserContext): Promise<void> {
  const site = await context.newPage();
  await site.setContent(FEE_PAGE);
  for (const key of ["a", "c"]) await site.keyboard.press(`ControlOrMeta+${key}`);
  await site.close();
  await app.editor.press("ControlOrMeta+v");
  await expectRows(app, ROWS);
}

async function compose(page: Page, reading: string, text: string): Promise<void> {
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: reading, selectionStart: 1, selectionEnd: 1 });
  await input.send("Input.insertText", { text });
}

test("a table that is pasted from a web page keeps its merged cells, and takes rows and a note", async ({
  app,
  page,
  context,
}) => {
  await pasteFeePage(app, context);
  const [day, night, room] = await Promise.all(
    ["昼間", "夜間", "会議室"].map((text) => cell(app, text).boundingBox()),
  );
  expect(night?.x).toBeCloseTo(day?.x ?? 0, 0);
  expect((room?.x ?? 0) + (room?.width ?? 0)).toBeCloseTo((day?.x ?? 0) + (day?.width ?? 0), 0);

  await cell(app, "昼間").click();
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("750円");
  await cell(app, "夜間").click();
  await app.button("Insert row below").click();
  await expectRows(app, ROWS.with(2, "体育館|昼間|750円|1,400円").toSpliced(4, 0, "||"));
  await compose(page, "しゅうじつ", "終日");
  for (const fee of ["5,000円", "9,000円"]) {
    await page.keyboard.press("Tab");
    await compose(page, "え", fee);
  }
  const edited = ROWS.with(2, "体育館|昼間|750円|1,400円").toSpliced(4, 0, "終日|5,000円|9,000円");
  await expectRows(app, edited);
  await app.append("\n3　終日とは、午前9時から午後9時までをいう。");
  await app.saved();
  await page.reload();
  await expectRows(app, edited);
  await cell(app, "終日").click();
  await expectAccessible(page);

  await app.choose("More", "Amendment and comparison table");
  await expect(app.dialog.locator(".amendment-text")).toContainText("「700円」を「750円」に改め");
  await page.keyboard.press("Escape");

  const { bytes } = await app.export("tracked changes");
  const xml = strFromU8(unzipSync(bytes)["word/document.xml"] ?? new Uint8Array());
  expect(xml.match(/<w:trPr><w:ins /g)).toHaveLength(1);
});

test("Enter stays in the last cell, cells are not joined, and rows are cut and pasted", async ({
  app,
  page,
  context,
}) => {
  await pasteFeePage(app, context);
  await app.editor.locator(".cm-tableCell").last().click();
  await page.keyboard.type("a\nb");
  await expectRows(app, ROWS.with(6, "会議室|300円|a/b"));
  for (let i = 0; i < 4; i++) await page.keyboard.press("Backspace");
  await expect(page.getByText("Nothing was changed.")).toBeVisible();
  await expectRows(app, ROWS);

  for (let i = 0; i < 9; i++) await page.keyboard.press("Shift+ArrowLeft");
  await page.keyboard.press("ControlOrMeta+x");
  await expectRows(app, ROWS.slice(0, -1));
  await cell(app, "体育館").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expectRows(app, ROWS.slice(0, -1).toSpliced(4, 0, "会議室|300円|"));
  for (let i = 0; i < 2; i++) await page.keyboard.press("ControlOrMeta+z");
  await expectRows(app, ROWS);
});

test("a table that is typed with tabs takes and loses rows too", async ({ app, page }) => {
  const above = "第1条　使用料は、別表のとおりとする。\n別表（第1条関係）\n区分\t単位\t金額";
  await app.paste(`${above}\n大人\t1回\t300円`);
  await cell(app, "300円").click();
  await page.keyboard.press("Tab");
  await expectRows(app, ["区分|単位|金額", "大人|1回|300円", "||"]);
  for (const text of ["小人", "1回", "100円"]) {
    await compose(page, "あ", text);
    if (text !== "100円") await page.keyboard.press("Tab");
  }
  await cell(app, "1回").click();
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("券");
  await expectRows(app, ["区分|単位|金額", "大人|1回|300円", "小人|1回券|100円"]);
  await page.keyboard.press("Backspace");
  await expectRows(app, ["区分|単位|金額", "大人|1回|300円", "小人|1回|100円"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.insertText("備考　税を含む。");
  await cell(app, "大人").click();
  await app.button("Delete row").click();
  const { bytes } = await app.export("Text file");
  expect(bytes.toString().replace("\uFEFF", "")).toBe(`${above}\n小人\t1回\t100円\n備考　税を含む。`);
});

test("changes to a pasted table give an amendment by rows and a ruled comparison table", async ({
  app,
  page,
  context,
}) => {
  await pasteFeePage(app, context);
  await cell(app, "昼間").click();
  await page.keyboard.press("Tab");
  await page.keyboard.insertText("750円");
  await cell(app, "夜間").click();
  await app.button("Insert row below").click();
  for (const [i, text] of ["終日", "5,000円", "9,000円"].entries()) {
    if (i > 0) await page.keyboard.press("Tab");
    await page.keyboard.insertText(text);
  }
  await app.append("\n3　終日とは、午前9時から午後9時までをいう。");
  await app.choose("More", "Amendment and comparison table");
  await app.dialog.locator(".amendment-text .ruled").waitFor();
  await expect(app.dialog.locator(".amendment-text")).toContainText(
    /体育館の部昼間の項中「700円」を「750円」に改め、同部に次のように加える。\s*終日5,000円9,000円\s*別表.*備考に次のように加える。\s*3/,
  );
  const table = app.dialog.locator(".comparison .ruled").first();
  await expect(table.locator("u")).toHaveText(["750円", "終日", "5,000円", "9,000円"]);
  await expect(table.getByRole("cell", { name: "体育館" })).toHaveAttribute("rowspan", "3");
});
