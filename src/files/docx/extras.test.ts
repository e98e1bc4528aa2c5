import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture, opened, saved } from "../../../test/files/files.ts";
import { readAccepted } from "../../../test/files/oracle.ts";
import { REVIEWED_TEXT, reviewedFile, SECRETS, TRACES, unzipped } from "../../../test/files/reviewed.ts";
import { control, earlier, p, row, ruby, run, table, textBox, wordFile } from "../../../test/files/word.ts";
import { EXTRAS } from "../file.ts";
import { takeInventory } from "../inventory.ts";

const CLEAN = { without: EXTRAS, changes: "plain" } as const;

test("the inventory names all that a file gives away, and the words that edits delete", () => {
  const { extras, deleted, unprinted } = takeInventory(
    REVIEWED_TEXT.replace("山田太郎", "甲"),
    reviewedFile(),
  );
  for (const extra of EXTRAS) expect(new Set(extras[extra])).toEqual(new Set(SECRETS[extra]));
  expect([deleted, unprinted]).toEqual([["山田太郎"], []]);
  expect(takeInventory("Žalobca J. N., uviedol", "Žalobca Ján Novák uviedol").deleted).toEqual(["Ján Novák"]);
  expect(takeInventory("Súd: Ján Novák", "súd, ján novák").deleted).toEqual([]);
  expect(takeInventory("Same", "Same").deleted).toBeUndefined();
});

test("a clean file has none of it", async () => {
  const text = REVIEWED_TEXT.replace("山田太郎", "甲");
  const { bytes } = await saved(reviewedFile(), text, CLEAN);
  const all = unzipped(bytes);
  expect([...Object.values(SECRETS).flat(), ...TRACES, "山田"].filter((one) => all.includes(one))).toEqual(
    [],
  );
  expect(all).not.toMatch(/w:author|comment|docProps/);
  expect((await readAccepted(bytes)).text).toBe(text);
});

test("a clean file has no changes that clashed in a shared file", async () => {
  const conflict = (name: string, words: string) =>
    `<w14:${name} xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml" w:id="1" w:author="山田">${run(words)}</w14:${name}>`;
  const file = wordFile(
    `<w:p>${run("申請者は")}${conflict("conflictDel", "鈴木")}${conflict("conflictIns", "甲")}</w:p>`,
  );
  const { text } = await opened(file);
  expect(text).toBe("申請者は甲");
  expect(unzipped((await saved(file, text, CLEAN)).bytes)).not.toMatch(/山田|鈴木|conflict/);
});

const mark = (type: string, inside = "") =>
  `<w:r><w:fldChar w:fldCharType="${type}">${inside}</w:fldChar></w:r>`;
const field = (pieces: string[], form = "") =>
  mark("begin", form) +
  pieces.map((piece) => `<w:r><w:instrText>${piece}</w:instrText></w:r>`).join("") +
  `${mark("separate")}${run("乙")}${mark("end")}`;

test.each([
  ["an index entry", field([' XE "山田" '])],
  ["an address cut into runs", field([" HYPER", 'LINK "file:///山', '田/a.docx"'])],
  [
    "a linked sheet",
    `<w:fldSimple w:instr=' LINK Excel.Sheet.12 "C:/山田.xlsx" '>${run("乙")}</w:fldSimple>`,
  ],
  [
    "a form's default",
    field([" FORMTEXT "], '<w:ffData><w:textInput><w:default w:val="山田"/></w:textInput></w:ffData>'),
  ],
  [
    "a choice not taken",
    '<w:sdt><w:sdtPr><w:comboBox><w:listItem w:displayText="山田"/></w:comboBox></w:sdtPr></w:sdt>',
  ],
  ["a ruby reading", ruby("乙", "山田")],
  ["a reading in a field", field([' EQ \\* jc2 \\* "Font:明朝" \\* hps10 \\o\\ad(\\s\\up 9(山', "田),乙)"])],
  ["a bookmark", '<w:bookmarkStart w:id="1" w:name="山田"/><w:bookmarkEnd w:id="1"/>'],
  ["a watermark", '<w:r><w:pict><shape><textpath string="山田"/></shape></w:pict></w:r>'],
  ["a picture's file", '<w:r><w:drawing><cNvPr name="山田.png"/></w:drawing></w:r>'],
  [
    "a hidden run with a mark",
    '<w:r><w:rPr><w:vanish/></w:rPr><w:t>山田</w:t><w:commentReference w:id="1"/></w:r>',
  ],
])("a name in %s stays in a clean file only if it is listed", async (_, xml) => {
  const file = wordFile(p(run("甲") + xml));
  const { text } = await opened(file);
  const held = unzipped((await saved(file, text, CLEAN)).bytes).replace(/<\/?w:(?:r|instrText)>/g, "");
  const { unprinted, extras } = takeInventory(text, file);
  expect((held.includes("山田") ? unprinted : extras.hiddenText)?.join()).toContain("山田");
});

test("Word's own fields and bookmarks are not listed", () => {
  const file = wordFile(
    p(`<w:bookmarkStart w:id="1" w:name="_Ref1"/>${field([" REF _Ref1 \\h"])}${field(["PAGE"])}`),
  );
  expect(takeInventory("", file).unprinted).toEqual([]);
});

test.each(EXTRAS)("leaving out the %s keeps the other extras", async (extra) => {
  const { bytes } = await saved(reviewedFile(), REVIEWED_TEXT, { without: [extra] });
  expect(Object.keys(takeInventory(REVIEWED_TEXT, bytes).extras).sort()).toEqual(
    EXTRAS.filter((other) => other !== extra).sort(),
  );
});

test("a file from a word processor keeps its text, footnotes and numbering when cleaned", async () => {
  const { text, layout } = await opened(fixture("bill.docx"));
  const { bytes } = await saved(fixture("bill.docx"), text, CLEAN);
  expect(await opened(bytes)).toMatchObject({ text, layout, changes: [] });
  expect(takeInventory(text, bytes).extras).toEqual({});
});

test("accepting any tracked changes leaves the text that the editor showed", async () => {
  const inline = fc.constantFrom(
    run("甲"),
    earlier("ins", run("乙")),
    earlier("del", "<w:r><w:delText>秘</w:delText></w:r>"),
    earlier("moveFrom", run("秘")),
    earlier("moveTo", run("丙")),
    run("秘", "<w:vanish/>"),
    textBox(p(run("丁") + earlier("moveFrom", run("秘")))),
  );
  const mark = fc.constantFrom("", ...["del", "ins"].map((name) => `<w:rPr>${earlier(name)}</w:rPr>`));
  const paragraph = fc
    .tuple(fc.array(inline, { maxLength: 3 }), mark)
    .map(([runs, one]) => p(runs.join(""), one));
  const cell = fc.array(paragraph, { minLength: 1, maxLength: 2 }).map((some) => some.join(""));
  const rows = fc
    .tuple(cell, fc.constantFrom("", `<w:trPr>${earlier("del")}</w:trPr>`))
    .map(([one, properties]) => row([one], properties));
  const block = fc.oneof(
    paragraph,
    fc.array(rows, { minLength: 1, maxLength: 2 }).map((some) => table(...some)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 4 }), async (blocks) => {
      const file = wordFile(blocks.join("") + p("末"));
      const { text } = await opened(file);
      expect(takeInventory(text, file).deleted).toBeUndefined();
      expect(unzipped((await saved(file, text, CLEAN)).bytes)).not.toMatch(/秘|Drafter/);
    }),
  );
});

test("a reply shows who changed what, and which comments are resolved", async () => {
  const { text, changes = [], comments } = await opened(reviewedFile());
  expect(
    changes.map((one) => [one.author, one.change, one.text, text.slice(one.from, one.from + 2)]),
  ).toEqual([
    ["佐藤係長", "deleted", "十四", "１０"],
    ["佐藤係長", "inserted", "", "１０"],
    ["佐藤係長", "deleted", "廃案の条¶", "第３"],
    ["佐藤係長", "deleted", "雨合羽¶", "長傘"],
  ]);
  expect(comments.map(({ author, isResolved }) => [author, isResolved])).toEqual([
    ["財政課", true],
    ["総務課", undefined],
  ]);
});

test("the names that a person gave to styles, shapes and controls are listed, and Word's own are not", () => {
  const style = (name: string, type: string, more = "") =>
    `<w:style w:type="${type}" w:customStyle="1"><w:name w:val="${name}"/>${more}</w:style>`;
  const shape = (name: string) => `<w:r><w:drawing><w:docPr name="${name}"/></w:drawing></w:r>`;
  const styles =
    style("山田案", "paragraph") +
    style("ヘッダー (文字)", "character", '<w:link w:val="a"/>') +
    style("ListLabel 1", "character") +
    style("山田表", "table").replace(' w:customStyle="1"', "");
  const file = wordFile(p(shape("図 1") + shape("山田邸2") + control(run("甲"), '<w:tag w:val="山田欄"/>')), {
    styles,
  });
  expect(takeInventory("甲", file).unprinted).toEqual(["山田邸2", "山田欄", "山田案", "山田表"]);
});
