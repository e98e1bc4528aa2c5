import type { JapaneseDictionary } from "../../languages/japanese/tokenizer.ts";
import type { Law } from "../../law/index.ts";
import { logOdds } from "../../models/blend.ts";
import type { DriftModel } from "../../models/drift.ts";
import { type DriftCandidate, isEcho, shareKanji } from "./candidate.ts";
import { driftFeatures } from "./drift-evidence.ts";
import type { NamingFault } from "./finding.ts";
import { SHORTEST_COMPOUND } from "./shapes.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The least log-odds of a slip. The stage `drift` prints how often each is right in towns that were held out. */
export const LEAST_ODDS = {
  warning: logOdds(0.8, 0.2),
  ifLong: logOdds(0.66, 0.34),
  ifBacked: logOdds(0.5, 0.5),
  hint: logOdds(0.4, 0.6),
};

/** Two compounds of this length are seldom so near by chance. */
const LONG_COMPOUND = 7;

/** A defined term that is used this often is the text's settled word. */
const SETTLED_USES = 4;

/** True where the text itself says which word belongs: a settled or echoed term that is only a kanji away. */
function isBacked(candidate: DriftCandidate): boolean {
  const { rare, usual } = candidate;
  const isSettled = usual.places.length >= SETTLED_USES;
  const hasSameEnd = rare.word.at(-1) === usual.word.at(-1);
  if (rare.word.length + 1 === usual.word.length && hasSameEnd && rare.word[0] === usual.word[0])
    return isEcho(candidate) || (isSettled && rare.word.length > SHORTEST_COMPOUND);
  if (!usual.definition || rare.word.length !== usual.word.length || !rare.shape.kanji) return false;
  const differing = [...rare.word].filter((kanji, i) => kanji !== usual.word[i]).length;
  return rare.shape.kanji === usual.shape.kanji
    ? differing === 2
    : differing === 1 && hasSameEnd && isSettled;
}

/** 設備 for the 施設 of a defined compound. */
const blursDefinedTerm = ({ rare, usual, written, meant }: DriftCandidate) =>
  !!usual.definition &&
  rare.word.length > SHORTEST_COMPOUND &&
  shareKanji(written?.text ?? "", meant?.text ?? "");

/** True if a doubt is sure enough for a warning. The trees overrate a short noun that is written more than once. */
export function isSure(candidate: DriftCandidate, odds: number): boolean {
  const { rare, usual, step } = candidate;
  const isSingle = rare.places.length === 1;
  const length =
    step === "lost" && candidate.meant?.position === "inner" ? usual.word.length : rare.word.length;
  return (
    (odds >= LEAST_ODDS.warning && (isSingle || step === "variant")) ||
    (odds >= LEAST_ODDS.ifLong && (length >= LONG_COMPOUND || (isSingle && blursDefinedTerm(candidate)))) ||
    (odds >= LEAST_ODDS.ifBacked && isSingle && isBacked(candidate))
  );
}

interface Doubt {
  readonly rare: string;
  readonly usual: string;
  readonly odds: number;
}

/** Equals go by their words, since the order in which they are found depends on earlier edits. */
const likeliestFirst = (a: Doubt, b: Doubt) => b.odds - a.odds || a.usual.localeCompare(b.usual, "ja");

/** Of the doubts about one text, those to report: one for each rare noun, and none that mends a noun into a doubted one. */
export function likeliestAbove<One extends Doubt>(least: number, doubts: readonly One[]): One[] {
  const byNoun = new Map<string, One>();
  for (const doubt of doubts.filter(({ odds }) => odds > least).sort(likeliestFirst))
    if (!byNoun.has(doubt.rare) && !byNoun.has(doubt.usual)) byNoun.set(doubt.rare, doubt);
  return [...byNoun.values()];
}

function findingsFor({ rare, usual }: DriftCandidate, isHint: boolean): NamingFault[] {
  const { definition } = usual;
  const source = definition?.line ?? usual.places[0]?.line;
  return rare.places.map(({ line, noun }) => {
    const term = line.scan.folded[noun.end] === "等" ? usual.word : (definition?.term ?? usual.word);
    const drift = { written: line.typed(noun), isDefined: !!definition, uses: usual.places.length };
    return {
      kind: "nearMiss",
      ...line.rangeOf(noun),
      term,
      fix: term,
      isHint,
      source: source ?? line,
      drift,
    };
  });
}

/**
 * Rare nouns that are likely slips for a term that the text defines or repeats. National law draws fine distinctions
 * on purpose, so there only a defined term is defended, and only from the surest.
 */
export function nearMisses(
  law: Law,
  dictionary: JapaneseDictionary,
  { compounds, odds: weigh }: DriftModel,
  isNational: boolean,
): NamingFault[] {
  const vocabulary = new Vocabulary(law, dictionary, compounds, isNational);
  const least = isNational ? LEAST_ODDS.warning : LEAST_ODDS.hint;
  const weighed = Array.from(vocabulary.candidates(), (candidate) => ({
    candidate,
    rare: candidate.rare.word,
    usual: candidate.usual.word,
    odds: weigh(driftFeatures(candidate, compounds)),
  }));
  return likeliestAbove(least, weighed).flatMap(({ candidate, odds }) =>
    findingsFor(candidate, !isSure(candidate, odds)),
  );
}
