import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import type { Suggestion } from "../../checks/suggestion.ts";
import { printCsv } from "./csv.ts";
import { entryOf } from "./entry.ts";
import { reportRows } from "./rows.ts";
import { tableOf } from "./table.ts";
import { COLUMNS } from "./wording.ts";

const reportCsv = (rows, locale) => printCsv(tableOf(COLUMNS, rows, locale), locale);

/** A suggestion to delete the text's stray bracket. */
function strayBracket(text: string): Suggestion {
  const range = { from: text.indexOf("）"), to: text.indexOf("）") + 1 };
  const edits = [{ ...range, insert: "" }];
  return {
    check: "parentheses",
    rule: "parentheses/unbalanced",
    severity: "error",
    ...range,
    edits,
    details: { mark: "）" },
  };
}

const DRAFT = { language: "ja", mode: "draft" } as const;
const JAPANESE = { language: "ja", mode: "judgment" } as const;
const SLOVAK = { language: "sk", mode: "judgment" } as const;

describe("reportRows", () => {
  it.each([
    ["第一条　甲とする。\n２　次のとおり。\n一　乙）", DRAFT, "第一条第二項第一号"],
    ["第1条　甲とする。\n2　次のとおり。\n(1)　乙）", DRAFT, "第1条第2項第1号"],
    ["第一条　甲とする。\n附　則\n第一条　乙）とする。", DRAFT, "附則第一条"],
    ["傘条例）\n第一条　甲とする。", DRAFT, "Line 1"],
    ["主文\n１　棄却）する。", JAPANESE, "主文 1"],
    [
      "主文\n１　棄却する。\n理　由\n第２　判断\n１　事実\n(1)　甲\nア　乙\n（２）\n丙）",
      JAPANESE,
      "理由 第2 1 (2)",
    ],
    ["理由\n第一　申立て\n一　原告\n(一)甲\n二、被告）", JAPANESE, "理由 第一 二"],
    ["§ 1\nText\nSúd）", { language: "sk", mode: "draft" }, "§ 1"],
    [
      "§ 1\n(1) Text.\n§ 2a\n(1) Text:\na) jeden,\nb) dva）",
      { language: "sk", mode: "draft" },
      "§ 2a (1) b)",
    ],
    ["Rozsudok\n\nI. Žalobu zamieta.\n\nOdôvodnenie:\n1. Prvý.\n2. Druhý）", SLOVAK, "Paragraph 2"],
    ["I. Priebeh\n1. Prvý.\nII. Posúdenie\n2. Druhý\na jeho pokračovanie）", SLOVAK, "Paragraph 2"],
    ["14. Predložil:\n1. zmluvu,\n2. faktúru）", SLOVAK, "Paragraph 14 2"],
    ["14. Predložil:\n1. zmluvu,\n2. faktúru.\n15. Súd）", SLOVAK, "Paragraph 15"],
    ["3. Stalo sa to\n2. mája 2020 a\n4. 5. 2020）", SLOVAK, "Paragraph 3"],
    ["Rozsudok\nI. Žalobu zamieta）.\nOdôvodnenie\n1. Prvý.", SLOVAK, "I"],
    ["1. Prvý.\nPoučenie:\nOdvolanie）", SLOVAK, "Poučenie · Paragraph 1"],
    ["Rozsudok\nOkresný súd）\n1. Prvý.\n2. Druhý.", SLOVAK, "Line 2"],
    ["Prvý.\n\nDruhý）", SLOVAK, "Paragraph 2"],
    ["Odôvodnenie\nPrvý）", SLOVAK, "Odôvodnenie · Paragraph 1"],
    ["U Z N E S E N I E\n\nPrvý.\nDruhý）", SLOVAK, "Paragraph 2"],
    ["Rozsudok v mene Slovenskej republiky\nRozsudok bol doručený）", SLOVAK, "Paragraph 1"],
    ["TRESTNÝ ROZKAZ V MENE\nSLOVENSKEJ REPUBLIKY\nPrvý）", SLOVAK, "Paragraph 1"],
    ["判決\n主文\n棄却する。\n理由\n甲である。\n乙）", JAPANESE, "理由 · Paragraph 2"],
  ] as const)("places a finding in %j", (text, profile, place) => {
    expect(reportRows({ text }, profile, [entryOf(text, strayBracket(text))], "en")[0]?.place).toBe(place);
  });

  const FOOTNOTE = { aside: { kind: "footnote", number: 1 } } as const;
  it.each([
    ["第一条　甲とする。\n乙）", DRAFT, { line: 1, ...FOOTNOTE }, "脚注1"],
    ["第一条　次の表による。\n２　乙）", DRAFT, { line: 1, cell: { table: 0, row: 0, column: 0 } }, "第一条"],
    ["1. Prvý.\n2. vydanie）", SLOVAK, { line: 1, ...FOOTNOTE }, "Footnote 1"],
    ["Skutkový stav\nPrvý）", SLOVAK, { line: 0, heading: 1 }, "Paragraph 1"],
  ] as const)("places a finding in %j by what its file says of the lines", (text, profile, marks, place) => {
    const entries = [entryOf(text, strayBracket(text))];
    expect(reportRows({ text, layout: [marks] }, profile, entries, "en")[0]?.place).toBe(place);
  });

  it("reports an accepted finding as it was, in the order of the text", () => {
    const before = "第一条　甲）とする。\n第二条　乙）とする。";
    const after = before.replace("）", "");
    const findings = [
      entryOf(after, strayBracket(after), "rejected"),
      entryOf(before, strayBracket(before), "accepted"),
    ];
    const reason = expect.stringContaining("）");
    expect(reportRows({ text: after }, DRAFT, findings, "ja")).toEqual([
      {
        place: "第一条",
        text: "第一条　甲【）】とする。",
        suggestion: "第一条　甲【】とする。",
        reason,
        decision: "採用",
      },
      {
        place: "第二条",
        text: "第二条　乙【）】とする。",
        suggestion: "第二条　乙【】とする。",
        reason,
        decision: "却下",
      },
    ]);
  });

  it("gives a word one row, whatever was said about it", () => {
    const text = "甲）";
    const stray = strayBracket(text);
    const entries = [entryOf(text, stray, "rejected"), entryOf(text, { ...stray, edits: [] })];
    expect(reportRows({ text }, DRAFT, entries, "en")).toMatchObject([
      { text: "甲【）】", suggestion: "1. 甲【】\n2. —", decision: "1. Rejected\n2. Undecided" },
    ]);
  });

  it("quotes the underlined place of a suggestion that also edits others", () => {
    const text = "甲\n乙）\n丙";
    const stray = strayBracket(text);
    const edits = [{ from: 0, to: 1, insert: "丁" }, ...stray.edits, { from: 5, to: 6, insert: "戊" }];
    expect(entryOf(text, { ...stray, edits })).toMatchObject({ written: "乙【）】", proposed: "乙【】" });
  });

  it("quotes only the start of a long stretch, and no half characters", () => {
    const text = "𠮷".repeat(50_000);
    const { written, proposed } = entryOf(`a${text}`, {
      ...strayBracket(""),
      from: 0,
      to: 90_001,
      edits: [],
    });
    expect(written).toBe(`【a${"𠮷".repeat(99)}…】${"𠮷".repeat(10)}`);
    expect(proposed).toBe("");
  });
});

describe("reportCsv", () => {
  const row = (text: string) => ({ place: "p", text, suggestion: "", reason: "r", decision: "d" });
  const cellFor = (text: string) => Papa.parse<string[]>(reportCsv([row(text)], "en")).data[1]?.[1];

  it("is marked as UTF-8 and separated as Excel expects in each language", () => {
    expect(reportCsv([row("a")], "ja")).toBe(
      '\uFEFF"箇所","原文","修正案","理由","判断"\r\n"p","a","","r","d"\r\n',
    );
    expect(reportCsv([], "sk")).toBe('\uFEFF"Miesto";"Text";"Návrh";"Dôvod";"Rozhodnutie"\r\n');
  });

  it.each(["=1+1", "+1", "-1", "@A1", "＝1", " =1", "\t1", "=1\n2"])("keeps %j from running", (text) => {
    expect(cellFor(text)).toBe(`'${text}`);
  });

  it.each(['a,"b";c', "a\n=1", "300,- eur"])("keeps %j as it is", (text) => {
    expect(cellFor(text)).toBe(text);
  });
});
