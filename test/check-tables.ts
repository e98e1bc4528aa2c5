import { expect, it } from "vitest";
import { backgroundOf } from "../src/checks/background.ts";
import type { Check, DocumentContext } from "../src/checks/check.ts";
import { RUNNERS } from "../src/checks/runners.ts";
import type { Severity, Suggestion } from "../src/checks/suggestion.ts";
import { Law } from "../src/law/index.ts";
import { ModelLibrary } from "../src/models/library.ts";
import { applyEdits } from "../src/text/edit.ts";
import { LOCALES } from "../src/text/locale.ts";
import { loadAssetFromDisk } from "../tools/assets.ts";

const models = new ModelLibrary(loadAssetFromDisk);

const contextOf = ({ text }: Law): DocumentContext => ({
  optional: (loading) => loading,
  profile: {
    language: "ja",
    mode: "draft",
    sensitivity: "normal",
    lacksCommas: false,
    comma: "、",
    background: backgroundOf(text.normalize("NFKC")),
  },
  models,
});

export async function suggest<D>(check: Check<D>, text: string | Law): Promise<Suggestion<D>[]> {
  const law = typeof text === "string" ? new Law(text) : text;
  return (await RUNNERS[check.name].run(law, contextOf(law))).sort((a, b) => a.from - b.from);
}

/** The same text as other keyboards and programs produce it. */
const TYPINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => text.normalize("NFD"),
  (text) => text.replaceAll("　", " ").replaceAll("（", "(").replaceAll("）", ")").replace(/^/gm, "  "),
];

/** Tests that each text, however it is typed, gets no suggestion. */
export function itAccepts<D>(check: Check<D>, cases: Readonly<Record<string, string>>): void {
  it.each(Object.entries(cases))("accepts %s", async (_, text) => {
    for (const type of [...TYPINGS, (plain: string) => plain.replaceAll("、", "，")]) {
      expect(await suggest(check, type(text))).toEqual([]);
    }
  });
}

/** A text with ⟦⟧ around what is underlined, the rule, its severity, and the text after Accept if it changes. */
export type Fault = readonly [marked: string, rule: string, severity: Severity, fixed?: string];

/** Tests that each text, however it is typed, gets just the marked suggestion, with a reason in every locale. */
export function itReports<D>(check: Check<D>, cases: Readonly<Record<string, Fault>>): void {
  it.each(Object.entries(cases))("reports %s", async (_, [marked, rule, severity, fixed]) => {
    for (const type of TYPINGS) {
      const text = type(marked).replace(/[⟦⟧]/g, "");
      const [from, to] = [type(marked).indexOf("⟦"), type(marked).indexOf("⟧") - 1];
      const found = await suggest(check, text);
      expect(found).toMatchObject([{ rule, severity, from, to }]);
      expect(check.rules.map(({ id }) => id)).toContain(rule);
      for (const suggestion of found) {
        const accepted = applyEdits(text, suggestion.edits);
        expect(accepted.normalize("NFC")).toBe((fixed ? type(fixed) : text).normalize("NFC"));
        expect(new Set(LOCALES.map((locale) => check.explain(suggestion, locale).message)).size).toBe(3);
      }
    }
  });
}
