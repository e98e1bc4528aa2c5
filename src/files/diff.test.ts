import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../text/edit.ts";
import { editsBetween } from "./diff.ts";

describe("editsBetween", () => {
  it("gives ordered edits that make the new text and cut no character in half", () => {
    const text = fc.string({
      unit: fc.constantFrom("a", "b", "\n", "𠮷", "𠮟", "\u0301", "、"),
      maxLength: 30,
    });
    fc.assert(
      fc.property(text, text, (before, after) => {
        const edits = editsBetween(before, after);
        expect(applyEdits(before, edits)).toBe(after);
        edits.forEach(({ from, to, insert }, i) => {
          expect(from).toBeGreaterThanOrEqual(edits[i - 1]?.to ?? 0);
          expect(`${before.slice(from, to)} ${insert}`).not.toMatch(/\p{Surrogate}/u);
        });
      }),
      { numRuns: 500 },
    );
  });

  it("keeps a decomposed accent with its letter", () => {
    expect(editsBetween("sud", "su\u0301d")).toEqual([{ from: 1, to: 2, insert: "u\u0301" }]);
  });

  it("finds each comma when every one of many lines has changed and one was added", () => {
    const lines = Array.from({ length: 5_000 }, (_, i) => `Bod ${i}, súd zistil že dôkaz ${i * 7} chýba.`);
    const after = ["Nadpis", ...lines.map((line) => line.replace(" že", ", že"))].join("\n");
    const edits = editsBetween(lines.join("\n"), after);
    expect(edits.filter(({ from, to, insert }) => from === to && insert === ",")).toHaveLength(5_000);
    expect(edits).toHaveLength(5_001);
  });

  it("replaces a huge text that has nothing in common with the new one in one edit", () => {
    expect(editsBetween("あい".repeat(500_000), "いう".repeat(500_000))).toHaveLength(1);
  });
});
