import { expect } from "@playwright/test";
import { Document, FootnoteReferenceRun, LevelFormat, Packer, Paragraph, SimpleField, TextRun } from "docx";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { encode } from "iconv-lite";
import mammoth from "mammoth";
import { test } from "./support/test.ts";
import { ENGLISH, UNCLOSED } from "./support/texts.ts";

const wordFile = (...paragraphs: Paragraph[]) =>
  Packer.toBuffer(new Document({ sections: [{ children: paragraphs }] }));

const markupOf = (file: Buffer) => strFromU8(unzipSync(file)["word/document.xml"] ?? new Uint8Array());

test("a Word file goes back with accepted and typed edits, tracked or plain", async ({ app, page }) => {
  const sentence = "Žalobca uviedol že dielo odovzdal žalovanému včas a bez akýchkoľvek vád.";
  await app.pickFile(
    "rozsudok.docx",
    await wordFile(new Paragraph({ children: [new TextRun({ text: sentence, bold: true })] })),
  );
  await app.decideAt("uviedol,", "Accept");
  await app.append(" Koniec.");
  await app.saved();
  await page.reload();

  const edited = `${sentence.replace("uviedol", "uviedol,")} Koniec.`;
  for (const [item, insertions] of [
    ["tracked changes", 2],
    ["clean", 0],
  ] as const) {
    const { name, bytes } = await app.export(item);
    expect(name).toBe("rozsudok.docx");
    expect((await mammoth.convertToHtml({ buffer: bytes })).value).toBe(`<p><strong>${edited}</strong></p>`);
    expect(markupOf(bytes).match(/<w:ins /g) ?? []).toHaveLength(insertions);
  }
});

test("a cross-reference that is typed in is saved as plain text, with its place", async ({ app, page }) => {
  const field = new Paragraph({
    children: [new TextRun("See article "), new SimpleField("REF a", "twelve")],
  });
  await app.pickFile("field.docx", await wordFile(new Paragraph(ENGLISH), field));
  await expect(app.editor).toContainText("twelve");
  await app.editor.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("x");
  const { bytes } = await app.export("clean");
  expect((await mammoth.extractRawText({ buffer: bytes })).value).toContain("See article twelvxe");
  expect(markupOf(bytes)).not.toContain("REF");
  await expect(app.alert).toContainText("now plain text");
  await expect(app.alert.getByRole("button", { name: "Paragraph 2" })).toBeVisible();
});

test("a wrong automatic number is saved as it was typed", async ({ app, page }) => {
  const levels = [{ level: 0, format: LevelFormat.DECIMAL, text: "(%1)" }];
  const children = [ENGLISH, "Fees"].map(
    (text) => new Paragraph({ text, numbering: { reference: "list", level: 0 } }),
  );
  const list = new Document({
    numbering: { config: [{ reference: "list", levels }] },
    sections: [{ children }],
  });
  await app.pickFile("list.docx", await Packer.toBuffer(list));
  await expect(app.editor).toContainText("(2)");
  await app.editor.press("ControlOrMeta+End");
  for (const key of ["Home", "ArrowRight", "Delete", "7"]) await page.keyboard.press(key);
  await page.keyboard.press("End");
  await page.keyboard.insertText("\u0007 due");
  await expect(page.getByText("control characters were left out")).toBeVisible();
  const { bytes } = await app.export("clean");
  expect((await mammoth.extractRawText({ buffer: bytes })).value).toContain("(7)\tFees due");
  await expect(app.alert.getByRole("button", { name: "Paragraph 2" })).toBeVisible();
});

test("a text file shows its encoding, reopens in another, and never loses a character", async ({
  app,
  page,
}) => {
  const text = "Žalobca žiadal, aby súd žalovanému uložil povinnosť zaplatiť dlžnú sumu a náhradu trov.";
  const encoding = page.getByLabel("Encoding");
  await app.pickFile("starý.txt", Buffer.from(encode(text, "ISO-8859-2")));
  await expect(encoding).toHaveValue("ISO-8859-2");
  await encoding.selectOption("windows-1250");
  await expect(app.editor).toContainText("ľiadal");
  await encoding.selectOption("ISO-8859-2");
  await app.expectText(text);
  await expect.poll(() => app.stored()).not.toContain("windows-1250");
  expect((await app.export("Text file")).bytes).toEqual(Buffer.from(encode(text, "ISO-8859-2")));

  await app.append(" 法");
  expect((await app.export("Text file")).bytes.toString()).toBe(`\uFEFF${text} 法`);
  await expect(app.alert).toContainText("Saved as UTF-8");
});

test("the user is asked when a file reads two ways", async ({ app }) => {
  await app.pickFile("podpis.txt", Buffer.from(encode("Dátum a podpis: Ľ. Novák", "ISO-8859-2")));
  await expect(app.alert).toContainText(/windows-1250: .*Ą\. Novák.*ISO-8859-2: .*Ľ\. Novák/);
  await app.button("ISO-8859-2", app.alert).click();
  await app.expectText("Dátum a podpis: Ľ. Novák");
});

test("a new article joins Word's numbering, and a template stays a template", async ({ app, page }) => {
  const levels = [{ level: 0, format: LevelFormat.DECIMAL_FULL_WIDTH, text: "第%1条" }];
  const bodies = [
    "この条例は、貸し傘について定める。",
    "傘は、七日以内に返さなければならない。",
    "この条例の施行に関し必要な事項は、規則で定める。",
  ];
  const children = bodies.map((text) => new Paragraph({ text, numbering: { reference: "a", level: 0 } }));
  const parts = unzipSync(
    await Packer.toBuffer(
      new Document({ numbering: { config: [{ reference: "a", levels }] }, sections: [{ children }] }),
    ),
  );
  const types = strFromU8(parts["[Content_Types].xml"] ?? new Uint8Array()).replace(
    "document.main",
    "template.main",
  );
  await app.pickFile(
    "条例.dotx",
    Buffer.from(zipSync({ ...parts, "[Content_Types].xml": Buffer.from(types) })),
  );
  await expect(app.editor).toContainText("第３条");
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.press("End");
  await page.keyboard.insertText("\n第２条 傘は、無料で貸し出すものとする。");
  await app.decide(app.cards("numbering/sequence").first(), "Accept");
  await expect(app.editor).toContainText("第４条");

  const { name, bytes } = await app.export("tracked changes");
  expect(name).toBe("条例.dotx");
  const items = bodies.toSpliced(1, 0, "傘は、無料で貸し出すものとする。").map((body) => `<li>${body}</li>`);
  expect((await mammoth.convertToHtml({ buffer: bytes })).value).toBe(`<ol>${items.join("")}</ol>`);
});

test("the user is told where the footnote of a deleted paragraph went", async ({ app, page }) => {
  const noted = new Paragraph({ children: [new TextRun("Gone."), new FootnoteReferenceRun(1)] });
  const footnotes = { 1: { children: [new Paragraph("A note.")] } };
  const sections = [{ children: [noted, new Paragraph(ENGLISH)] }];
  await app.pickFile("note.docx", await Packer.toBuffer(new Document({ footnotes, sections })));
  await expect(app.editor).toContainText("A note.");
  await app.editor.press("ControlOrMeta+Home");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Delete");
  await app.export("tracked changes");
  await expect(app.alert).toContainText(/deleted held footnotes.*Paragraph 1/);
});

test("a dropped or pasted file opens as a document of its own", async ({ app }) => {
  await app.append(ENGLISH);
  for (const type of ["drop", "paste"]) {
    await app.editor.evaluate((editor, type) => {
      const data = new DataTransfer();
      data.items.add(new File([`Came by ${type}`], `${type}.txt`));
      const init = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      editor.dispatchEvent(type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    }, type);
    await app.expectText(`Came by ${type}`);
  }
  await app.button("Documents").click();
  await expect(app.dialog.getByRole("listitem")).toHaveText([/^paste\.txt/, /^drop\.txt/, /^The court/]);
});

test("what cannot be opened is named, and the open document is untouched", async ({ app }) => {
  await app.append(ENGLISH);
  await app.pickFile("ruling.pdf", "%PDF-1.7\n");
  await expect(app.alert).toContainText("This is a PDF");
  await app.pickFile("cut.docx", (await wordFile(new Paragraph(ENGLISH))).subarray(0, 2000));
  await expect(app.alert).toContainText("damaged");
  const swollen = { ...unzipSync(await wordFile()), "word/document.xml": new Uint8Array(100_000_001) };
  await app.pickFile("swollen.docx", Buffer.from(zipSync(swollen, { level: 1 })));
  await expect(app.alert).toContainText("100 MB");
  await app.paste("word ".repeat(600_001));
  await expect(app.alert).toContainText(/3,000,000|3 million/);
  await app.paste(`${"(word ".repeat(101)}${")".repeat(101)}`);
  await expect(app.alert).toContainText(/brackets/i);
  await app.expectText(ENGLISH);
});

test("one paragraph of a million characters can be edited and saved", async ({ app }) => {
  await app.paste("word ".repeat(200_000));
  await app.append("end");
  await app.saved();
  await app.page.reload();
  await expect(app.statusBar).toContainText("1,000,003 characters");
});

test("lines wrapped by a PDF are rejoined in one step", async ({ app, page }) => {
  const lines = [
    "Žalobca sa domáhal, aby súd uložil žalovanému povinnosť",
    "zaplatiť mu cenu za opravu strechy, ktorú vykonal na jar",
    "minulého roka.",
  ];
  await app.paste(lines.join("\n"));
  await app.choose("More", "Rejoin lines");
  await app.expectText(lines.join(" "));
  await app.button("Undo", page.getByRole("status")).click();
  await app.expectText(lines.join("\n"));
});

test("the report tells each decision, as CSV and on paper, and its text stays text", async ({
  app,
  page,
}) => {
  await app.paste(`=1+1 <b>uviedol že dielo odovzdal včas</b>\n${UNCLOSED.replaceAll(",", "")}`);
  await app.decideAt("zistil,", "Accept");
  await app.decide(app.cards("parentheses/unbalanced"), "Reject");
  await app.checked();

  const csv = (await app.export("Report as CSV", "decided")).bytes.toString();
  expect(csv).toMatch(/^\uFEFF"Place"/);
  expect(csv).toMatch(/^"Paragraph 1","'=1\+1 .*"Undecided"\r$/m);
  expect(csv).toMatch(/^"Paragraph 2",.*zistil,.*"Accepted"\r$/m);
  expect(csv).toMatch(/^"Paragraph 2",.*never closed.*"Rejected"\r$/m);

  await page.evaluate(() => {
    window.print = () => document.body.setAttribute("data-printed", "");
  });
  await app.confirmExport("Print the report");
  await expect(page.locator("body[data-printed]")).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row", { name: /Paragraph 1 =1\+1 <b>/ }).first()).toBeVisible();
  await expect(app.editor).toBeHidden();
});
