import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import type { Suggestion } from "../../checks/suggestion.ts";
import { reportCsv } from "./csv.ts";
import { findingOf } from "./finding.ts";
import { reportRows } from "./rows.ts";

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

describe("reportRows", () => {
  it.each([
    ["第一条　甲とする。\n２　次のとおり。\n一　乙）", DRAFT, "第一条第二項第一号"],
    ["第1条　甲とする。\n2　次のとおり。\n(1)　乙）", DRAFT, "第1条第2項第1号"],
    ["第一条　甲とする。\n附　則\n第一条　乙）とする。", DRAFT, "附則第一条"],
    ["傘条例）\n第一条　甲とする。", DRAFT, "Paragraph 1"],
    ["主文\n１　棄却）する。", { language: "ja", mode: "judgment" }, "Paragraph 2"],
    ["§ 1\nText\nSúd）", { language: "sk", mode: "draft" }, "Paragraph 3"],
  ] as const)("places a finding in %j", (text, profile, place) => {
    expect(reportRows(text, profile, [findingOf(text, strayBracket(text))], "en")[0]?.place).toBe(place);
  });

  it("reports an accepted finding as it was, in the order of the text", () => {
    const before = "第一条　甲）とする。\n第二条　乙）とする。";
    const after = before.replace("）", "");
    const findings = [
      findingOf(after, strayBracket(after), "rejected"),
      findingOf(before, strayBracket(before), "accepted"),
    ];
    const reason = expect.stringContaining("）");
    expect(reportRows(after, DRAFT, findings, "ja")).toEqual([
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

  it("quotes the underlined place of a suggestion that also edits others", () => {
    const text = "甲\n乙）\n丙";
    const stray = strayBracket(text);
    const edits = [{ from: 0, to: 1, insert: "丁" }, ...stray.edits, { from: 5, to: 6, insert: "戊" }];
    expect(findingOf(text, { ...stray, edits })).toMatchObject({ written: "乙【）】", proposed: "乙【】" });
  });

  it("quotes only the start of a long stretch, and no half characters", () => {
    const text = "𠮷".repeat(50_000);
    const { written, proposed } = findingOf(`a${text}`, {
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
