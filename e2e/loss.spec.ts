// Ways in which work was lost or changed unseen.
import { expect, type Page } from "@playwright/test";
import { p, row, table, wordFile } from "../test/files/word.ts";
import { test } from "./support/test.ts";
import { ENGLISH } from "./support/texts.ts";

test("a note that is being written outlasts a save in another tab", async ({ app, page, openTab }) => {
  await app.paste(`First line.\n${ENGLISH}`);
  await app.saved();
  const other = await openTab();
  await app.editor.press("ControlOrMeta+Alt+m");
  await app.dialog.getByRole("textbox").fill("Half a thought");
  await other.editor.press("ControlOrMeta+Home");
  await other.page.keyboard.insertText("New line.\n");
  await expect(app.editor).toContainText("New line.");
  await expect(app.dialog.getByRole("textbox")).toHaveValue("Half a thought");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(other.editor.getByRole("note")).toContainText(/The court.*Half a thought/);
});

test("a tab that a later release has left behind says so", async ({ app, page }) => {
  await app.append(ENGLISH);
  await app.saved();
  await page.evaluate(async () => {
    const [{ name = "", version = 0 } = {}] = await indexedDB.databases();
    await new Promise((resolve) => indexedDB.open(name, version + 1).addEventListener("success", resolve));
  });
  await app.append(" More.");
  await expect(app.alert).toContainText("A newer version");
  expect((await app.download(() => app.button("Download the text").click())).bytes.toString()).toContain(
    "More.",
  );
});

const INPUTS: Record<string, (page: Page, text: string) => Promise<unknown>> = {
  "an input event": (page, text) => page.keyboard.insertText(text),
  "an add-on's command": (page, text) =>
    page.evaluate((text) => document.execCommand("insertText", false, text), text),
  async "an input method"(page, text) {
    const input = await page.context().newCDPSession(page);
    await input.send("Input.imeSetComposition", { text: "ふそく", selectionStart: 3, selectionEnd: 3 });
    await input.send("Input.insertText", { text });
  },
};

for (const [way, type] of Object.entries(INPUTS)) {
  test(`several lines from ${way} change nothing else`, async ({ app, page }) => {
    // Long enough for only a part of it to be drawn.
    const articles = (first: number) =>
      Array.from(
        { length: 60 },
        (_, i) => p("（管理）") + p(`第${first + i}条　市長は、傘を貸し出す。`),
      ).join("");
    const fees = table(row([p("区分"), p("金額")]), row([p("長傘"), p("百円")]));
    await app.pickFile(
      "条例.docx",
      Buffer.from(wordFile(p("貸し傘条例") + articles(1) + fees + articles(61))),
    );
    await expect(app.editor.locator(".cm-articleLabel").first()).toBeVisible();
    const saved = async () => (await app.export("Text file")).bytes.toString();
    const before = await saved();
    const [opening, ending] = ["議案\n\n", "\n附則\nこの条例は、公布の日から施行する。"];
    await expect(app.dialog).toHaveCount(0);
    await app.editor.press("ControlOrMeta+End");
    await expect(app.editor.getByText("第120条")).toBeInViewport();
    await type(page, ending);
    await page.keyboard.insertText("以上");
    await app.editor.press("ControlOrMeta+Home");
    await expect(app.editor.getByText("貸し傘条例")).toBeInViewport();
    await type(page, opening);
    expect(await saved()).toBe(`${opening}${before}${ending}以上`);
  });

  test(`lines from ${way} leave an empty last line empty`, async ({ app, page }) => {
    let text = "以上";
    await app.append(text);
    for (const lines of ["\n附則", "\n\n別表\n備考", "様式\n注"]) {
      await page.keyboard.press("Enter");
      await type(page, lines);
      text += `\n${lines}`;
      await app.expectText(text);
    }
  });
}

test("a match of Find shows inside tinted brackets", async ({ app, page }) => {
  await app.paste("第１条　市長は、傘（長傘（日傘を除く。）に限る。）を貸し出す。");
  await app.editor.press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("日傘");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  const match = app.editor.locator(".cm-searchMatch-selected");
  await expect(match).toHaveText("日傘");
  await expect(match).toHaveCSS("outline-style", "solid");
  for (const tint of await match.locator(".cm-bracketed").all())
    await expect(tint).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test("a text that is pasted over is kept as a document of its own", async ({ app, page }) => {
  await app.paste(ENGLISH);
  await app.paste(`${ENGLISH} Revised.`);
  await expect(page.getByRole("status").filter({ hasText: "is kept under Documents" })).toBeVisible();
  await app.saved();
  await page.reload();
  await app.expectText(`${ENGLISH} Revised.`);
  await app.button("Documents").click();
  await expect(app.dialog.getByRole("listitem")).toHaveCount(2);
  await app.dialog.locator("li button:not([aria-current=true]):has(.row-title)").click();
  await app.expectText(ENGLISH);
});

test("a file's edits are kept when a text is pasted in their place", async ({ app, page }) => {
  await app.pickFile("ruling.txt", ENGLISH);
  await app.expectText(ENGLISH);
  await app.append(" My own work.");
  await app.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await app.paste(`${ENGLISH} Revised.`);
  await expect(page.getByRole("status").filter({ hasText: "is kept under Documents" })).toBeVisible();
  await app.button("Documents").click();
  await app.dialog.locator("li button:not([aria-current=true]):has(.row-title)").click();
  await app.expectText(`${ENGLISH} My own work.`);
});

test("closing a note that is being written, or its page, asks first", async ({ app, page }) => {
  await app.paste(ENGLISH);
  await app.editor.press("ControlOrMeta+Alt+m");
  await app.dialog.getByRole("textbox").pressSequentially("Half a thought");
  for (const close of [() => page.keyboard.press("Escape"), () => page.close({ runBeforeUnload: true })]) {
    await Promise.all([page.waitForEvent("dialog").then((question) => question.dismiss()), close()]);
    await expect(app.dialog.getByRole("textbox")).toHaveValue("Half a thought");
  }
  page.once("dialog", (question) => question.accept());
  await page.keyboard.press("Escape");
  await expect(app.dialog).toHaveCount(0);
});

test("every kind of line end parts lines, pasted or typed", async ({ app }) => {
  const text = "a\r\nb\rc\vd\fe\u2028f\u2029g";
  await app.paste(text);
  await app.append("\u2028h");
  await app.append(`\v${text}`);
  await app.expectText([..."abcdefghabcdefg"].join("\n"));
});

test("a tab that only looks on saves nothing", async ({ app, page, openTab }) => {
  const law = "傘条例\n第１条　市長は、傘を貸し出す。\n第２条　第１条の傘は、返さなければならない。";
  await app.paste(law);
  await app.checked();
  await app.saved();
  const other = await openTab();
  await other.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error("A write, on purpose");
    };
  });
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n第１条　この条例は、傘について定める。");
  await expect(other.cards("numbering")).toHaveCount(1);
  await app.editor.press("ControlOrMeta+z");
  await other.expectText(law);
  await other.checked();
  await app.append("以上");
  await other.expectText(`${law}以上`);
  await other.checked();
  await other.saved();
  await expect(other.alert).toHaveCount(0);
  await other.editor.press("ControlOrMeta+f");
  await other.page.keyboard.type("1");
  const errors: Error[] = [];
  other.page.on("pageerror", (error) => errors.push(error));
  await app.append("。");
  await other.expectText(`${law}以上。`);
  expect(errors).toEqual([]);
});
