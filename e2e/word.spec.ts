import { expect } from "@playwright/test";
import * as docx from "docx";
import mammoth from "mammoth";
import { readAccepted, readComments, rejectAll } from "../test/files/oracle.ts";
import { expectAccessible } from "./support/accessible.ts";
import { App } from "./support/app.ts";
import { test } from "./support/test.ts";

const BODY = [
  "貸し傘条例",
  "第１条　市長は、長傘または日傘を貸し出す。",
  "第２条　傘は、７日以内に返さなければならない。",
];
const FOOTNOTE = "第２条の期間には、土曜日および日曜日を算入しない。";

/** An ordinance with a comment on 返さ, and a footnote after it. */
function ordinance(): Promise<Buffer> {
  const [before = "", after = ""] = BODY[2]?.split("返さ") ?? [];
  const last = [
    new docx.TextRun(before),
    new docx.CommentRangeStart(1),
    new docx.TextRun("返さ"),
    new docx.CommentRangeEnd(1),
    new docx.TextRun({ children: [new docx.CommentReference(1)] }),
    new docx.TextRun(after),
    new docx.FootnoteReferenceRun(1),
  ];
  const children = [
    ...BODY.slice(0, 2).map((text) => new docx.Paragraph(text)),
    new docx.Paragraph({ children: last }),
  ];
  return docx.Packer.toBuffer(
    new docx.Document({
      comments: {
        children: [{ id: 1, author: "総務課", children: [new docx.Paragraph("<b>郵送</b>も可か")] }],
      },
      footnotes: { 1: { children: [new docx.Paragraph(FOOTNOTE)] } },
      sections: [{ children }],
    }),
  );
}

const htmlOf = async (buffer: Buffer) => (await mammoth.convertToHtml({ buffer })).value;

test("a review goes back to the author, by keyboard, with findings and notes as comments", async ({
  app,
  page,
}) => {
  await app.pickFile("条例.docx", await ordinance());
  const remarks = app.editor.getByRole("note");
  await expect(remarks).toHaveText([/総務課返さ<b>郵送<\/b>も可か/]);

  await app.editor.press("ControlOrMeta+Home");
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "ControlOrMeta+Alt+m"])
    await page.keyboard.press(key);
  await expect(app.dialog.getByRole("textbox")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.insertText("「貸傘」では？");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(app.editor).toBeFocused();
  await page.keyboard.press("ControlOrMeta+Home");
  await page.keyboard.insertText("甲市");
  await expect(remarks.first()).toContainText(/貸し傘.*「貸傘」では？/);
  await expectAccessible(page);

  await app.choose("Export", "with comments");
  await page.getByLabel("Your name").fill("法制課");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await app.saved();
  await page.reload();
  await expect(app.cards("spelling").first()).toBeVisible();

  const { bytes } = await app.export("with comments", "My edits", "My notes");
  expect(readComments(bytes)).toEqual([
    { author: "総務課", words: "返さ", text: "<b>郵送</b>も可か" },
    { author: "法制課", words: "貸し傘", text: "「貸傘」では？" },
    { author: "法制課", words: "または", text: expect.stringMatching(/^\[Likely\].*“または” → “又は”/s) },
    { author: "法制課", words: "", text: expect.stringMatching(/^\[1\] “および”.*内閣/s) },
  ]);
  expect((await readAccepted(rejectAll(bytes, "法制課"))).text).toBe(BODY.join("\n"));
});

test("the suggestions on style can be left out of the comments", async ({ app, page }) => {
  await app.paste([...BODY, "第３条　第９条の傘は、市が管理する。"].join("\n"));
  await expect(app.cards("spelling")).toBeVisible();
  await app.choose("Export", "with comments");
  await page.getByRole("switch", { name: "style and punctuation" }).uncheck();
  const { bytes } = await app.download(() => app.button("Save").click());
  expect(readComments(bytes).map(({ words }) => words)).toEqual(["第９条"]);
});

test("a note is added at a selection, edited and deleted with the pointer", async ({ app, page }) => {
  await app.paste("Umbrellas are lent free of charge.");
  await app.pointAt("lent");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.button("Add a note").click();
  await app.dialog.getByRole("textbox").fill("To whom?");
  await app.button("Save").click();
  await app.button("Edit").click();
  await app.dialog.getByRole("textbox").fill("For how long?");
  await app.button("Save").click();
  await page.getByRole("tab", { name: "Notes" }).click();
  await expect(page.getByRole("tabpanel")).toContainText(/lent.*For how long\?/);
  await app.button("Delete").click();
  await expect(app.editor.getByRole("note")).toHaveCount(0);
  await app.button("Undo").click();
  await expect(app.editor.getByRole("note")).toContainText("For how long?");
});

test("typing beside a comment, a note or a footnote's name changes nothing else", async ({ app, page }) => {
  await app.pickFile("条例.docx", await ordinance());
  const lines = [...BODY, FOOTNOTE];
  await app.expectText(lines.join("\n"));
  for (const key of ["ControlOrMeta+Home", "ControlOrMeta+End"]) {
    await app.editor.press(key);
    await page.keyboard.press("ControlOrMeta+Alt+m");
    await app.dialog.getByRole("textbox").fill("?");
    await page.keyboard.press("ControlOrMeta+Enter");
    await expect(app.editor).toBeFocused();
  }
  await app.editor.press("ControlOrMeta+Home");
  for (const _ of lines) for (const key of ["A", "End", "Z", "ArrowRight"]) await page.keyboard.press(key);
  await app.expectText(lines.map((line) => `A${line}Z`).join("\n"));
});

test("typing over a bold label and its space replaces just those, also with an input method", async ({
  app,
  page,
  context,
}) => {
  const text = [...BODY, FOOTNOTE].join("\n");
  const input = await context.newCDPSession(page);
  for (const drafts of [[], ["え", "えん"]]) {
    await app.pickFile("条例.docx", await ordinance());
    await app.expectText(text);
    await app.editor.locator(".cm-articleLabel", { hasText: "第２条" }).click();
    for (const key of ["Home", ...Array(4).fill("Shift+ArrowRight")]) await page.keyboard.press(key);
    for (const text of drafts)
      await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text: "円" });
    await app.expectText(text.replace("第２条　", "円"));
  }
});

test("a footnote is shown and checked, and its correction goes into the file", async ({ app, page }) => {
  await app.pickFile("条例.docx", await ordinance());
  await app.expectText([...BODY, FOOTNOTE].join("\n"));
  await expect(app.editor).toContainText("Footnote 1");
  await expect(app.cards("spelling").first()).toBeVisible();
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.press("Shift+F8");
  await expect(app.currentCard).toContainText("および");
  await page.keyboard.press("ControlOrMeta+Enter");
  const { bytes } = await app.export("clean");
  expect(await htmlOf(bytes)).toMatch(/<li id="footnote-1"><p>[^<]*土曜日及び日曜日/);
});

test("a pasted text exports as Word, clean or with the changes since it was pasted", async ({ app }) => {
  const pasted = "Žalobca uviedol že dielo odovzdal žalovanému včas a bez akýchkoľvek vád.";
  await app.paste(pasted);
  await app.decide(app.cards("commas/missing").filter({ hasText: "uviedol," }), "Accept");
  const clean = await app.export("Word file, clean");
  expect(clean.name).toBe("yomiawase.docx");
  expect(await htmlOf(clean.bytes)).toBe(`<p>${pasted.replace("uviedol", "uviedol,")}</p>`);
  await app.saved();
  await app.page.reload();
  await expect(app.editor).toContainText("uviedol,");
  const { bytes } = await app.export("tracked changes");
  expect((await readAccepted(rejectAll(bytes))).text).toBe(pasted);
});

test("a Word document that the first release stored, without its footnotes, keeps them", async ({
  page,
  host,
}) => {
  const text = BODY.join("\n").replace("７日", "１０日");
  await page.goto(new URL("licences.html", host.url()).href);
  await page.evaluate(
    async ({ text, bytes }) => {
      const request = indexedDB.open(`yomiawase ${new URL(".", location.href).pathname}`, 1);
      request.addEventListener("upgradeneeded", () => {
        const database = request.result;
        const content = { text, preferences: {}, disabledRules: [], rejections: [], acceptances: [] };
        const original = { name: "条例.docx", format: "docx", bytes: new Uint8Array(bytes) };
        const summary = { id: "old", title: original.name, savedAt: 1, revision: 1 };
        database.createObjectStore("summaries", { keyPath: "id" }).put(summary);
        database.createObjectStore("contents").put(content, "old");
        database.createObjectStore("originals").put(original, "old");
        database.createObjectStore("houseSets", { keyPath: "id" });
      });
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    { text, bytes: [...(await ordinance())] },
  );
  const app = await App.open(page, host.url());
  await app.expectText(text);
  const { bytes } = await app.export("tracked changes");
  expect((await readAccepted(bytes)).text).toBe(text);
  expect(await htmlOf(bytes)).toContain(FOOTNOTE);
  expect(readComments(bytes)).toMatchObject([{ author: "総務課", words: "返さ" }]);
});
