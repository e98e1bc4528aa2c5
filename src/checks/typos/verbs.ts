// Verbs that are no word. The trees know little of a rare kanji, so they often pass 招隼する by.
import type { Law, Line, Scan } from "../../law/index.ts";
import type { ModelLibrary } from "../../models/library.ts";
import { codesOf, type Tables } from "../../models/typos/tables.ts";
import { Trace } from "../../models/typos/trace.ts";
import { findAll } from "../../text/find-all.ts";
import { groupBy } from "../../text/group-by.ts";
import { KANJI_NUMERALS } from "../../text/numerals.ts";
import { overlaps } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import { CLEAR_LEAD } from "./slips.ts";
import { type SlipDetails, slipRule } from "./wording.ts";

/** Two kanji that stand by themselves before a form of する. One that ends a place, as in 帰庁, makes new verbs freely. */
const VERB = new RegExp(
  `[一-鿿]{2}(?=す[るべ]|し[、たてなよ]|さ[れせ])(?<![一-鿿々]..|[${KANJI_NUMERALS}].|[等化庁校団園館所会場室])`,
  "g",
);

/** Characters either side of a verb that another must fit. */
const CONTEXT = { before: 5, after: 2 };

/** In nats: how surprising the likeliest verb may be in the place. A rare verb of some trade stands where no common one would. */
const MOST_COST = { warning: 7.5, hint: 11 };

const traceOf = ({ characters }: Tables, text: string) => new Trace(characters, codesOf(text));

const unseenVerbs = ({ folded }: Scan, tables: Tables) =>
  findAll(folded, VERB).filter(({ 0: verb }) => traceOf(tables, verb).level(0, 2) === 0);

/** The words that are one kanji away, from the one that fits the place best. */
function likeWords(tables: Tables, { 0: written, index, input }: RegExpExecArray) {
  const before = input.slice(Math.max(0, index - CONTEXT.before), index);
  const after = input.slice(index + written.length, index + written.length + CONTEXT.after);
  return tables.lexicon.words
    .filter((word) => word.length === 2 && (word[0] === written[0] || word[1] === written[1]))
    .map((word) => ({ word, cost: traceOf(tables, before + word + after).cost(before.length, Infinity) }))
    .sort((a, b) => a.cost - b.cost);
}

function suggestionsFor(line: Line, match: RegExpExecArray, tables: Tables): Suggestion<SlipDetails>[] {
  const { 0: written, index: start } = match;
  const [best, next] = likeWords(tables, match);
  if (!best || best.cost > MOST_COST.hint) return [];
  const range = line.rangeOf({ start, end: start + written.length });
  const isFixSure = !next || next.cost - best.cost >= CLEAR_LEAD;
  return [
    {
      check: "typos",
      rule: slipRule("mistaken"),
      severity: best.cost <= MOST_COST.warning ? "warning" : "hint",
      ...range,
      edits: isFixSure ? [{ ...range, insert: best.word }] : [],
      details: { slip: "mistaken", isFixSure, written, corrected: best.word },
    },
  ];
}

/**
 * Verbs that neither the corpora nor the dictionary have, and the text only once. Those in `found` are left out.
 * Rulings coin verbs too freely for this.
 */
export async function unknownVerbs(
  law: Law,
  tables: Tables,
  models: ModelLibrary,
  found: readonly Suggestion[],
): Promise<Suggestion<SlipDetails>[]> {
  const unseen = law.lines.flatMap((line) =>
    line.isProse ? line.derive(unseenVerbs, tables).map((match) => ({ line, match })) : [],
  );
  if (unseen.length === 0) return [];
  const dictionary = await models.japaneseDictionary();
  return [...groupBy(unseen, ({ match }) => match[0])]
    .filter(([verb, uses]) => uses.length === 1 && !dictionary.has(verb))
    .flatMap(([, [{ line, match }]]) => suggestionsFor(line, match, tables))
    .filter((suggestion) => !found.some((other) => overlaps(other, suggestion)));
}
