import fc from "fast-check";
import { expect, it } from "vitest";
import { fixture, opened, saved } from "../../../test/files/files.ts";
import {
  ARTICLES,
  control,
  field,
  fieldMark,
  instruction,
  note,
  noteMark,
  numbered,
  p,
  row,
  ruby,
  run,
  table,
  textBox,
  wordFile,
} from "../../../test/files/word.ts";
import { EMPTY_CONTENT } from "../../storage/content.ts";
import { documentState } from "../document-state.ts";
import { sourceOf } from "../law-link.ts";
import { guardingEdits } from "./guard.ts";

const bookmarked = (content: string) =>
  `<w:bookmarkStart w:id="7" w:name="a"/>${content}<w:bookmarkEnd w:id="7"/>`;
const simple = (code: string, result: string) =>
  `<w:fldSimple w:instr="${code}">${run(result)}</w:fldSimple>`;
const drawn = fieldMark("begin") + instruction("AUTONUM") + fieldMark("end");
const chosen = (content: string) => control(content, "<w:dropDownList/>");

const FILES = {
  "numbers and fields": wordFile(
    [
      p(run("傘を") + ruby("貸", "か") + run("す。"), numbered(0)),
      p("長傘", numbered(1)),
      p(run("日傘") + noteMark("footnote", 1), numbered(1)),
      p(bookmarked(run("傘は返す。")), numbered(0)),
      p(field("REF a \\r", "第二条") + run("及び") + simple("REF a", "傘は返す。"), numbered(0)),
      ...["1", "2", "3"].map((number) => p(run("別表第") + field("SEQ 表", number))),
      ...["甲", "乙", "丙"].map((name) => p(drawn + run(` ${name}`))),
      p(field("DATE", "四月一日") + run("から") + field("HYPERLINK x", "市の規則")),
    ].join(""),
    { numbering: ARTICLES, footnotes: note("footnote", 1, "白に限る。") },
  ),
  "controls and tables": wordFile(
    [
      p(run("氏名") + control(run("甲野太郎")) + run("区分") + chosen(run("市内"))),
      control(p("申請の理由") + p("その他")),
      p("別表", "<w:sectPr/>"),
      table(row([p("区分"), p("金額")]), row([p("長傘", numbered(1)), p("百円") + p(simple("PAGE", "12"))])),
      p(run("備考") + textBox(p("取扱注意"))),
      chosen(p("承認する")),
      p("以上"),
    ].join(""),
    { numbering: ARTICLES },
  ),
  "a table in a cell": wordFile(
    p("別表") +
      table(
        row([p("長傘"), p("内訳") + table(row([p("昼"), p("百円")]), row([p("夜"), p("二百円")])) + p("")]),
        row([p("日傘"), p("三百円")]),
      ) +
      p("以上"),
  ),
  "a bill from LibreOffice": fixture("bill.docx"),
};

const edit = fc.record({
  place: fc.noBias(fc.nat(1000)),
  length: fc.constantFrom(0, 0, 1, 1, 2, 5, 12, 30),
  insert: fc.constantFrom("", "", "\n", "傘", "2", "三", "前条", "\n第三条 杖を貸す。", "(1) "),
});

/** Word spaces an automatic label in its own way, and an emptied note or text box is not shown again. */
const wordsOf = (text: string) => text.replace(/[^\S\n]/g, "").match(/.+/g);

it.each(Object.entries(FILES))("can save every edit that it lets through, in %s", async (_, original) => {
  const start = documentState(
    { ...EMPTY_CONTENT, ...(await opened(original)) },
    guardingEdits(() => {}),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (edits, isTracked) => {
        const { text, layout } = sourceOf(
          edits.reduce((state, { place, length, insert }) => {
            const from = place % (state.doc.length + 1);
            const changes = { from, to: Math.min(from + length, state.doc.length), insert };
            return state.update({ changes, userEvent: "input.type" }).state;
          }, start),
        );
        const { bytes } = await saved(original, text, { layout, changes: isTracked ? "tracked" : "plain" });
        expect(wordsOf((await opened(bytes)).text)).toEqual(wordsOf(text));
      },
    ),
    { numRuns: 100 },
  );
});

it("lets the words of a link and of a form field be changed", async () => {
  const file = await opened(wordFile(p(field("HYPERLINK x", "規則") + field("FORMTEXT", "氏名"))));
  const state = documentState(
    { ...EMPTY_CONTENT, ...file },
    guardingEdits(() => {}),
  );
  const changes = [
    { from: 1, insert: "、" },
    { from: 3, insert: "、" },
  ];
  expect(state.update({ changes }).newDoc.toString()).toBe("規、則氏、名");
});
