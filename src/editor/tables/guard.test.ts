import type { EditorState, StateCommand } from "@codemirror/state";
import fc from "fast-check";
import { expect, it } from "vitest";
import { fixture, opened, saved } from "../../../test/files/files.ts";
import {
  ARTICLES,
  control,
  field,
  fieldMark,
  instruction,
  mainPartOf,
  note,
  noteMark,
  numbered,
  p,
  partOf,
  row,
  ruby,
  run,
  table,
  textBox,
  wordFile,
} from "../../../test/files/word.ts";
import { Law, type Source } from "../../law/index.ts";
import { EMPTY_CONTENT } from "../../storage/content.ts";
import { documentState } from "../document-state.ts";
import { sourceOf } from "../law-link.ts";
import { addLineBelow, addRowAbove, addRowBelow, deleteRows, placeInTable } from "./commands.ts";
import { guardingEdits } from "./guard.ts";

const bookmarked = (content: string) =>
  `<w:bookmarkStart w:id="7" w:name="a"/>${content}<w:bookmarkEnd w:id="7"/>`;
const simple = (code: string, result: string) =>
  `<w:fldSimple w:instr="${code}">${run(result)}</w:fldSimple>`;
const drawn = fieldMark("begin") + instruction("AUTONUM") + fieldMark("end");
const chosen = (content: string) => control(content, "<w:dropDownList/>");

const inner = table(row([p("昼"), p("百円")]), row([p("夜"), p("二百円")]));
const merge = (way: "v" | "h", value = "continue") => `<w:tcPr><w:${way}Merge w:val="${value}"/></w:tcPr>`;
const sectionBreak = p("", "<w:sectPr/>");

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
    p("別表") + table(row([p("長傘"), p("内訳") + inner + p("")]), row([p("日傘"), p("三百円")])) + p("以上"),
  ),
  "tables that open cells": wordFile(
    table(row([inner + p(""), p("長傘")]), row([inner + p(""), p("三百円")])) + p("以上"),
  ),
  "a form in a frame": wordFile(
    p("様式") + table(row([p("申請書") + inner + p("注") + inner + p("")])) + p(""),
  ),
  "merged cells": wordFile(
    p("別表") +
      table(
        row([merge("h", "restart") + p("区分"), merge("h") + p(""), p("金額")]),
        row([merge("v", "restart") + p("体育館"), p("昼"), p("700円")]),
        row([merge("v") + p(""), p("夜"), merge("v", "restart") + p("900円")]),
        row([p("和室"), p("昼"), merge("v") + p("")]),
      ) +
      p("以上"),
  ),
  "sections, and rows in controls": wordFile(
    p("この規則は、公布の日から施行する。この規則の施行の際現に貸している傘は、なお従前の例による。") +
      [sectionBreak, p("別表"), inner, sectionBreak, p("様式")].join("") +
      table(control(row([p("甲"), p("乙")])), row([p("丙"), p("丁")])) +
      p("以上"),
  ),
  "a bill from LibreOffice": fixture("bill.docx"),
};

const edit = fc.record({
  place: fc.noBias(fc.nat(1000)),
  length: fc.constantFrom(0, 0, 1, 1, 2, 5, 12, 30),
  insert: fc.constantFrom("", "", "\n", "傘", "2", "三", "前条", "\n第三条 杖を貸す。", "(1) "),
  command: fc.constantFrom(
    undefined,
    undefined,
    undefined,
    addRowAbove,
    addRowBelow,
    deleteRows,
    addLineBelow,
  ),
});

const stateOf = async (file: Uint8Array) =>
  documentState(
    { ...EMPTY_CONTENT, ...(await opened(file)) },
    guardingEdits(() => {}),
  );

function after(command: StateCommand, start: EditorState, anchor: number): EditorState {
  let { state } = start.update({ selection: { anchor } });
  command({
    state,
    dispatch(transaction) {
      state = transaction.state;
    },
  });
  return state;
}

/** Word spaces an automatic label in its own way, and an emptied note or text box is not shown again. */
const wordsOf = (text: string) => text.replace(/[^\S\n]/g, "").match(/.+/g);

const cellsOf = ({ text, layout }: Source) =>
  new Law(text, { layout }).tables.map((one) =>
    one.grid().map((cells) => cells.map((cell) => wordsOf(cell?.text ?? ""))),
  );

it.each(Object.entries(FILES))("can save every edit that it lets through, in %s", async (_, original) => {
  const start = await stateOf(original);
  await fc.assert(
    fc.asyncProperty(
      fc.array(edit, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (edits, isTracked) => {
        const { text, layout } = sourceOf(
          edits.reduce((state, { place, length, insert, command }) => {
            const from = place % (state.doc.length + 1);
            if (command && placeInTable(state, from)) return after(command, state, from);
            const changes = { from, to: Math.min(from + length, state.doc.length), insert };
            return state.update({ changes, userEvent: "input.type" }).state;
          }, start),
        );
        const { bytes } = await saved(original, text, { layout, changes: isTracked ? "tracked" : "plain" });
        const again = await opened(bytes);
        expect([wordsOf(again.text), cellsOf(again)]).toEqual([wordsOf(text), cellsOf({ text, layout })]);
      },
    ),
    { numRuns: 100 },
  );
});

it("lets the words of a link and of a form field be changed", async () => {
  const state = await stateOf(wordFile(p(field("HYPERLINK x", "規則") + field("FORMTEXT", "氏名"))));
  const changes = [
    { from: 1, insert: "、" },
    { from: 3, insert: "、" },
  ];
  expect(state.update({ changes }).newDoc.toString()).toBe("規、則氏、名");
});

it.each(["tracked", "plain"] as const)("deletes a form in a frame whole (%s)", async (changes) => {
  const original = wordFile(p("様式一") + table(row([p("申請書") + inner + p("注")])) + p("様式二"));
  const start = await stateOf(original);
  const { state } = start.update({ changes: { from: 0, to: start.doc.length - "様式二".length } });
  const { text, layout } = sourceOf(state);
  const again = await opened((await saved(original, text, { layout, changes })).bytes);
  expect([text, again.text, again.layout]).toEqual(["様式二", "様式二", []]);
});

it.each(["tracked", "plain"] as const)("lets notes and boxes go with their row (%s)", async (changes) => {
  const original = wordFile(
    table(
      row([p(run("甲") + noteMark("footnote", 1)), p(run("印") + textBox(p("受付")))]),
      row([p(run("乙") + noteMark("footnote", 2)), p(textBox(p("")))]),
    ) + p("以上"),
    { footnotes: note("footnote", 1, "甲の注") + note("footnote", 2, "乙の注") },
  );
  const { text, layout } = sourceOf(after(deleteRows, await stateOf(original), 0));
  const { bytes, sideEffects } = await saved(original, text, { layout, changes });
  expect((await opened(bytes)).text).toBe("乙\n\n以上\n乙の注");
  expect(sideEffects).toMatchObject([
    { kind: "notes", isRemoved: true },
    { kind: "textBoxes", isRemoved: true },
  ]);
  expect(partOf(bytes, "word/footnotes.xml").includes("甲の注")).toBe(changes === "tracked");
});

it("changes the rows of a table in a text box, in both of Word's copies", async () => {
  const original = wordFile(p(run("様式") + textBox(inner + p(""))));
  const start = await stateOf(original);
  const { text, layout } = sourceOf(after(addRowBelow, after(deleteRows, start, 3), 3));
  const { bytes } = await saved(original, text, { layout, changes: "plain" });
  expect(cellsOf(await opened(bytes))).toEqual(cellsOf({ text, layout }));
  expect(mainPartOf(bytes)).not.toContain("昼");
});
