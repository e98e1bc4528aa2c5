import { describe, expect, it } from "vitest";
import { markedText } from "../../../test/tables.ts";
import { Law, type Source } from "../law.ts";
import { groupsNamed, type RowGroup } from "./names.ts";
import type { Note } from "./notes.ts";
import type { Table } from "./table.ts";
import { tableOfRows, tablesIn } from "./tables.ts";

const lawOf = ({ text, layout }: Source) => new Law(text, { layout });

/** A bar stands for a tab, and a broken bar for a bar. */
const typed = (...lines: string[]) => new Law(lines.join("\n").replaceAll("|", "\t").replaceAll("¦", "|"));
const appendix = (...lines: string[]) =>
  typed("第1条　使用料は、別表による。", "別表（第1条関係）", ...lines);

const rowsOf = (table: Table) => table.rows.map((row) => table.texts(row).join("|"));
const tablesOf = (law: Law) => law.tables.map(rowsOf);
const first = (law: Law) => law.tables[0] as Table;

describe("one table, however it is written", () => {
  const ROWS = ["区分|単位|金額", "大人|1回|300円", "小人|1回|100円"];

  it.each([
    ["tabs", appendix(...ROWS)],
    ["bars", appendix("¦区分¦単位¦金額¦", "¦---¦:-:¦--:¦", "¦ 大人 ¦ 1回 ¦ 300円 ¦", "¦小人¦1回¦100円¦")],
    ["spaces", appendix("区分　単位　金額", "大人　　1回　　300円", "小人  1回  100円")],
    ["file", lawOf(markedText("別表", ROWS))],
  ])("%s", (form, law) => {
    expect(tablesOf(law)).toEqual([ROWS]);
    expect(first(law)).toMatchObject({ form, columns: 3, heading: [{ index: 0 }] });
    for (const { from, to, text } of first(law).rows.flatMap(({ cells }) => cells))
      expect(law.text.slice(from, to)).toBe(text);
  });
});

it.each([
  ["a tab in one line", typed("甲|乙", "以上")],
  ["tabs after labels", typed("第1条|市は、港を置く。", "2|港は、市長が管理する。", "(1)|岸壁", "(2)|桟橋")],
  ["a list in an appendix", appendix("1|火を使わないこと。", "2|犬を放さないこと。")],
  ["a list with wide spaces", appendix("1　体育館　甲市本町", "2　武道場　甲市山手")],
  ["rows of unequal length with spaces", appendix("区分　昼　夜", "大人　300円")],
  ["the blanks of a form", typed("第1条　届は、様式第1号による。", "様式第1号", "年　月　日", "住所　氏名")],
  ["indented lines", typed("|傘を貸す。", "|傘は返す。")],
])("%s is no table", (_, law) => {
  expect(tablesOf(law)).toEqual([]);
});

it.each([
  ["forms", ["様式第1号|登録証", "様式第2号|許可証"]],
  ["numbers", ["番号|器具|金額", "1|得点板|110円", "2|卓球台|1回に限る。"]],
  ["a number and words", ["用途|時期", "1 劇場|毎年とする。", "2 旅館|3年ごととする。"]],
  ["articles", ["規定|字句|読替え", "第2条|市長|指定管理者", "附則|使用料|利用料金"]],
  ["empty cells", ["区分|昼間|夜間", "|700円|", "野球場||"]],
])("rows that open with %s are no provisions", (_, rows) => {
  const law = typed("第1条　次のとおりとする。", ...rows, "第2条　市長が定める。");
  expect(tablesOf(law)).toEqual([rows]);
  expect(law.lines.filter(({ label }) => label).map(({ index }) => index)).toEqual([0, rows.length + 1]);
  expect(tablesIn(law, first(law).holder)).toEqual(law.tables);
});

it("reads one row as the new text of an instruction, or when it is known to be one", () => {
  const law = typed(
    "港条例の一部を次のように改正する。",
    "別表2の項の次に次のように加える。",
    "3|桟橋|330円",
  );
  expect(tablesOf(law)).toEqual([["3|桟橋|330円"]]);
  expect(rowsOf(tableOfRows(["\t夜間\t900円"]))).toEqual(["|夜間|900円"]);
});

describe("merged cells", () => {
  const ROWS = ["施設|区分|金額|<", "^|^|市内|市外", "体育館|昼/午後|700円|", "^|夜間|900円|<"];

  it.each([false, true])("have their spans, where a line stays under each merge: %s", (keepsCovered) => {
    const table = first(lawOf(markedText("別表", ROWS, { keepsCovered })));
    expect(rowsOf(table)).toEqual(["施設|区分|金額|", "||市内|市外", "体育館|昼午後|700円|", "|夜間|900円|"]);
    expect(table.grid().map((row) => row.map((cell) => cell?.text).join("|"))).toEqual([
      "施設|区分|金額|金額",
      "施設|区分|市内|市外",
      "体育館|昼\n午後|700円|",
      "体育館|夜間|900円|900円",
    ]);
    expect(table.heading).toHaveLength(2);
    expect(
      ["上欄", "中欄", "第二欄", "市外の欄", "下欄", "第五欄"].map((name) => table.columnNamed(name)),
    ).toEqual([0, -1, 1, 3, 3, -1]);
  });
});

describe("the parts of a table", () => {
  const tree = (groups: readonly RowGroup[]): string =>
    groups.map(({ name, rows, groups }) => (rows.length > 1 ? `${name}(${tree(groups)})` : name)).join(" ");

  it("are its rows under one first cell, or under a cell across it", () => {
    expect(tree(first(appendix("体育館|昼|700円", "|夜|900円", "2　武道場|昼|650円")).groups)).toBe(
      "体育館(昼 夜) 2",
    );
    expect(tree(first(lawOf(markedText("別表", ["屋内|<", "昼|700円", "屋外|<", "夜|400円"]))).groups)).toBe(
      "屋内(昼) 屋外(夜)",
    );
  });

  it.each([
    ["3", ["三"]],
    ["会議室", ["三"]],
    ["三の二", ["三の二"]],
    ["4の2", ["4の2"]],
    ["五", []],
    ["五、〇五五円", ["五、〇五五円"]],
  ])("answer to %s", (cited, names) => {
    const { groups } = first(
      appendix("区分|金額", "三　会議室|百円", "三の二|二百円", "4の2 和室|百円", "五、〇五五円|三百円"),
    );
    expect(groupsNamed(groups, cited).map(({ name }) => name)).toEqual(names);
  });

  it("has captions, and notes that end at the next caption", () => {
    const fees = ["区分|金額", "昼|700円"];
    const law = appendix(
      ...[
        "1　体育館",
        "(1)　専用",
        "（単位：円）",
        ...fees,
        "備考",
        "1　次の者は、半額とする。",
        "(1)　高校生",
        "2　準備を含む。",
      ],
      ...["(2)　個人", ...fees, "2　武道場", ...fees, "備考　1　税を含む。", "2|端数は、切り捨てる。"],
    );
    const outline = (notes: readonly Note[] = []): unknown[] =>
      notes.flatMap(({ label, items }) => [label.style, ...outline(items)]);
    expect(
      law.tables.map(({ captions, notes }) => [captions.map(({ words }) => words), outline(notes?.items)]),
    ).toEqual([
      [
        ["体育館", "専用"],
        ["1", "(1)", "1"],
      ],
      [["体育館", "個人"], []],
      [["武道場"], ["1", "1"]],
    ]);
    expect(["2武道場", "武道場", "2", "1"].map((name) => law.tables[2]?.isNamed(name))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  it("has notes in its last row, or below it in an article, where they are no paragraphs", () => {
    const inside = first(lawOf(markedText("別表", ["昼|700円", "備考/1　税を含む。/2　準備を含む。|<"])));
    expect([inside.rows[1]?.kind, inside.notes?.items.length]).toEqual(["notes", 2]);
    const { text, layout } = markedText("第1条　次のとおりとする。", ["昼|700円"]);
    const law = new Law(`${text}\n備考\n1　税を含む。\n2　準備を含む。\n2　前項の額は、前納する。`, {
      layout,
    });
    expect(first(law).notes?.items).toHaveLength(2);
    expect(law.lines.at(-1)?.label?.number).toEqual([2]);
  });
});
