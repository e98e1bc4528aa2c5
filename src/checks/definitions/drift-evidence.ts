// Describes a candidate by numbers, for training and for use. After any change here, train the stage `drift` again.
import { sumBy } from "es-toolkit/math";
import { enclosing } from "../../law/index.ts";
import type { Compounds } from "../../models/drift.ts";
import { countWhile } from "../../text/range.ts";
import { type DriftCandidate, isEcho, type NounPlace, STEPS, shareKanji } from "./candidate.ts";
import { JOINS } from "./nouns.ts";

/** How many uses of the usual term are compared on each side of a place, and how far around each. */
const [USES_COMPARED, REACH] = [10, 6];

/** How far the words that qualify a noun are looked for. */
const SURROUNDINGS = 14;

/** The `together` of two morphemes of which nothing is known: between synonyms and opposites. */
const UNKNOWN_TOGETHER = 300;

/** What may stand before a noun, and what after it. */
const BEFORE = [
  new RegExp(`(?:[一-鿿](?:${JOINS})|及び|又は)$`),
  /(?:当該|その|前[項条号]の)$/,
  /(?:規定する|による|定める)$/,
  /の$/,
  /\d$/,
  // Text copied from a PDF has a space wherever a line was wrapped.
  /.{8}[一-鿿ぁ-ん] $/,
];
const AFTER = [new RegExp(`^等?(?:${JOINS})`), /^[しすさ]/, /^[内 いえきけみめらり]/];

/** How many characters two places have in common, going one way from their nouns. */
function sharedContext(a: NounPlace, b: NounPlace, way: 1 | -1, skipped: number): number {
  const [from, to] = way > 0 ? [a.noun.end, b.noun.end + skipped] : [a.noun.start - 1, b.noun.start - 1];
  let length = 0;
  for (; length < REACH; length++) {
    const character = a.line.scan.folded[from + way * length];
    if (!character || character !== b.line.scan.folded[to + way * length]) break;
  }
  return length;
}

function evidenceAt(place: NounPlace, { usual, step }: DriftCandidate): (number | boolean)[] {
  const { line, noun } = place;
  const { folded } = line.scan;
  const next = countWhile(usual.places, (use) => use.line.index < line.index);
  const uses = usual.places.slice(Math.max(0, next - USES_COMPARED), next + USES_COMPARED);
  const distance = Math.min(...uses.map((use) => Math.abs(use.line.index - line.index)));
  const before = folded.slice(Math.max(0, noun.start - SURROUNDINGS), noun.start);
  const after = folded.slice(noun.end, noun.end + SURROUNDINGS);
  const skipped = step === "bare" ? "等".length : 0;
  return [
    distance === 0,
    Math.log2(1 + distance),
    Math.max(...uses.map((use) => sharedContext(place, use, -1, 0))),
    Math.max(...uses.map((use) => sharedContext(place, use, 1, skipped))),
    line.index <= (usual.definition?.line.index ?? -1),
    line.role === "caption",
    !!enclosing(line.holder, "item"),
    (before + after).includes("様式"),
    ...BEFORE.map((pattern) => pattern.test(before)),
    ...AFTER.map((pattern) => pattern.test(after)),
  ];
}

/** How the two nouns differ, and what the laws say of them. */
function evidenceOfWords(candidate: DriftCandidate, compounds: Compounds): (number | boolean)[] {
  const { rare, usual, step, written, meant } = candidate;
  const [a, b] = [written?.text ?? "", meant?.text ?? ""];
  const [similarity, together] = compounds.likeness(a, b) ?? [0, UNKNOWN_TOGETHER];
  const position = (written ?? meant)?.position;
  return [
    ...STEPS.map((one) => one === step),
    position === "first",
    position === "last",
    Math.log2(1 + rare.word.length - a.length),
    step === "reordered" ? [...rare.word].filter((kanji, i) => kanji !== usual.word[i]).length : 0,
    Math.max(a.length, b.length),
    shareKanji(a, b),
    written?.isMorpheme !== false && meant?.isMorpheme !== false,
    Math.log2(1 + similarity),
    together,
    Math.log2(1 + similarity) * (1 - together / 1000) ** 2,
    compounds.frequency(rare.word),
    compounds.frequency(usual.word),
    rare.shape.oddities - usual.shape.oddities,
    rare.shape.morphemes.length - usual.shape.morphemes.length,
  ];
}

/** How the text uses the two nouns. */
function evidenceOfUse(candidate: DriftCandidate): (number | boolean)[] {
  const { rare, usual, family, spread } = candidate;
  const { definition } = usual;
  return [
    Math.log2(rare.places.length),
    Math.log2(usual.places.length),
    Math.log2(family),
    Math.log2(spread),
    !!definition,
    !!definition?.isShortName,
    !!definition?.line.scan.folded.replace(`「${usual.word}`, "").includes(rare.word),
    isEcho(candidate),
    usual.places.every(({ line }) => line.role === "caption"),
  ];
}

/** The row of features for a candidate. What is known of each of its places is averaged. */
export function driftFeatures(candidate: DriftCandidate, compounds: Compounds): number[] {
  const rows = candidate.rare.places.map((place) => evidenceAt(place, candidate));
  const means = rows[0]?.map((_, i) => sumBy(rows, (row) => Number(row[i])) / rows.length);
  return [...evidenceOfWords(candidate, compounds), ...evidenceOfUse(candidate), ...(means ?? [])].map(
    Number,
  );
}
