import type { JapaneseDictionary } from "../../languages/japanese/tokenizer.ts";
import type { Law } from "../../law/index.ts";
import { logOdds } from "../../models/blend.ts";
import type { DriftModel } from "../../models/drift.ts";
import type { Candidate } from "./candidate.ts";
import { featuresOf } from "./drift-evidence.ts";
import type { Finding } from "./finding.ts";
import { Vocabulary } from "./vocabulary.ts";

/** The least log-odds of a slip. The stage `drift` prints how often each is right in towns that were held out. */
export const LEAST_ODDS = { warning: logOdds(0.5, 0.5), hint: logOdds(0.3, 0.7) };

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

function findingsFor({ rare, usual }: Candidate, isHint: boolean): Finding[] {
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
): Finding[] {
  const vocabulary = new Vocabulary(law, dictionary, compounds, isNational);
  const least = isNational ? LEAST_ODDS.warning : LEAST_ODDS.hint;
  const weighed = Array.from(vocabulary.candidates(), (candidate) => ({
    candidate,
    rare: candidate.rare.word,
    usual: candidate.usual.word,
    odds: weigh(featuresOf(candidate, compounds)),
  }));
  return likeliestAbove(least, weighed).flatMap(({ candidate, odds }) =>
    findingsFor(candidate, odds < LEAST_ODDS.warning),
  );
}
