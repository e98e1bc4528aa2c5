import {
  inDocument,
  type PlacedLine,
  type Structure,
  structureOf,
} from "../../languages/japanese/provisions/structure.ts";
import { glossaryOf } from "../../languages/japanese/references/glossary.ts";
import { type Correction, NEAR_MISS } from "../../models/typos/corrections.ts";
import { decodeTypoModel, TYPO_MODEL, type TypoModel } from "../../models/typos/model.ts";
import { applyEdits } from "../../text/edit.ts";
import { type Range, shift } from "../../text/range.ts";
import type { DocumentCheck } from "../check.ts";
import { severityOf } from "../confidence.ts";
import { MODES, type Sensitivity } from "../profile.ts";
import type { Suggestion } from "../suggestion.ts";
import { impossibleYears } from "./eras.ts";
import { slipFinder } from "./slips.ts";
import {
  type EraDetails,
  eraMessage,
  RULES,
  type SlipDetails,
  slipMessage,
  slipRule,
  TITLE,
} from "./wording.ts";

/** Characters shown either side of a slip on its card. */
const SHOWN = 3;

/** Wording that a text uses this often is meant. A slip in grammar may be copied once before it is noticed. */
const USES_OF_MEANT_WORDING = { grammar: 3, word: 2 };

interface Found {
  readonly line: PlacedLine;
  readonly slip: Correction;
}

function around(text: string, { from, to }: Range, distance: number): Range {
  return { from: Math.max(0, from - distance), to: Math.min(text.length, to + distance) };
}

function wordingOf({ line: { line }, slip }: Found): string {
  const { from, to } = around(line.text, slip, slip.isGrammatical ? 2 : 1);
  return line.text.slice(from, to);
}

function withoutRepeated(found: readonly Found[]): Found[] {
  const uses = new Map<string, number>();
  for (const wording of found.map(wordingOf)) uses.set(wording, (uses.get(wording) ?? 0) + 1);
  return found.filter(
    (one) =>
      (uses.get(wordingOf(one)) ?? 0) < USES_OF_MEANT_WORDING[one.slip.isGrammatical ? "grammar" : "word"],
  );
}

function outsideDefinedTerms(
  structure: Structure,
  line: PlacedLine,
  slips: readonly Correction[],
): readonly Correction[] {
  if (slips.length === 0) return slips;
  const isInTerm = new Uint8Array(line.line.text.length + 1);
  for (const { from, to } of glossaryOf(structure).mentionsIn(line)) isInTerm.fill(1, from, to);
  // A term does not license a kana added to or dropped from the grammar that it begins or ends.
  return slips.filter(({ from, to, isGrammatical }) =>
    isGrammatical
      ? !(isInTerm[from] && isInTerm[from - 1])
      : !(isInTerm[from] || (from === to && isInTerm[from - 1])),
  );
}

/** The model has read both あつて and あって. A dropped one is put back as this text writes it. */
function withOwnTsu(found: readonly Found[], { lines }: Structure): readonly Found[] {
  const lacksTsu = ({ line, slip }: Found) =>
    /^[つっ][てた]$/.test(slip.insert + line.line.text.charAt(slip.to));
  if (!found.some(lacksTsu)) return found;
  const insert = lines.some(({ line }) => /[あよな]つ[てた]/.test(line.text)) ? "つ" : "っ";
  return found.map((one) => (lacksTsu(one) ? { ...one, slip: { ...one.slip, insert } } : one));
}

function suggestionFor({ line, slip }: Found, sensitivity: Sensitivity): Suggestion<SlipDetails>[] {
  const severity = severityOf(slip.margin + NEAR_MISS, NEAR_MISS, sensitivity);
  if (!severity) return [];
  const { text } = line.line;
  const shown = around(text, slip, SHOWN);
  const written = text.slice(shown.from, shown.to);
  const corrected = applyEdits(written, [shift(slip, -shown.from)]);
  const underlined =
    slip.slip === "doubled"
      ? { from: slip.from - 1, to: slip.to }
      : around(text, slip, slip.slip === "dropped" ? 1 : 0);
  return [
    {
      check: "typos",
      rule: slipRule(slip.slip),
      severity: slip.isDoubtful ? "hint" : severity,
      ...inDocument(line, underlined),
      edits: [{ ...inDocument(line, slip), insert: slip.insert }],
      details: { slip: slip.slip, written, corrected, digits: Math.floor(slip.gain / Math.LN10) },
    },
  ];
}

function slipsOf(
  structure: Structure,
  model: TypoModel,
  sensitivity: Sensitivity,
): Suggestion<SlipDetails>[] {
  const slipsIn = slipFinder(model);
  const found = structure.lines.flatMap((line) =>
    outsideDefinedTerms(structure, line, slipsIn(line.line)).map((slip) => ({ line, slip })),
  );
  return withOwnTsu(withoutRepeated(found), structure).flatMap((one) => suggestionFor(one, sensitivity));
}

/** Sees the whole document because only that tells which odd words are its own names and terms. */
export const typos: DocumentCheck<SlipDetails | EraDetails> = {
  name: "typos",
  title: TITLE,
  scope: "document",
  languages: ["ja"],
  modes: MODES,
  rules: RULES,
  async run(paragraphs, { models, profile }) {
    const model = await models.file(TYPO_MODEL, decodeTypoModel);
    const structure = structureOf(paragraphs);
    return [
      ...slipsOf(structure, model, profile.sensitivity),
      ...impossibleYears(structure.lines, profile.mode),
    ];
  },
  explain: ({ details }, locale) =>
    "era" in details ? eraMessage(details, locale) : slipMessage(details, locale),
};
