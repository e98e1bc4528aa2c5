import { sum } from "es-toolkit/math";
import type { WeighedWord } from "../speech.ts";

/** Above this probability, a comma or a stop needs no help. */
const SURE = 0.9;

/** Below this, the models have found no place for the comma, and grammar cannot say where it goes. */
const LEAST_LIKELY = 0.2;

/** The words between two marks. */
interface Stretch {
  /** The index of its first word. */
  readonly from: number;
  readonly words: readonly WeighedWord[];
  readonly endsSentence: boolean;
}

/** The pronoun may follow a preposition: o ktoré sa stará. */
const opensRelativeClause = (words: readonly WeighedWord[], at = 0) =>
  words.slice(at, at + 2).some(({ word }) => /^(?:ktor|čo$)/.test(word.form));

function stretchesOf(words: readonly WeighedWord[]): Stretch[] {
  const stretches: Stretch[] = [];
  let from = 0;
  for (const [i, { comma, stop }] of words.entries()) {
    const isLast = i === words.length - 1;
    if (!isLast && comma + stop <= (opensRelativeClause(words, i + 1) ? 0.5 : SURE)) continue;
    stretches.push({ from, words: words.slice(from, i + 1), endsSentence: isLast || stop > comma });
    from = i + 1;
  }
  return stretches;
}

const verbsOf = (words: readonly WeighedWord[]) =>
  words.filter(({ word }) => word.isFiniteVerb).map(({ word }) => word.form);

/** True of the two parts of a past conditional: by bol mohol. */
const isOneVerb = (first: string, second: string) => /^(?:ne)?bol/.test(first) && /l[aoi]?$/.test(second);

/**
 * A relative clause that comes before the verb of its own clause must be closed: suma, ktorú dlhuje, nebola
 * zaplatená. Courts often leave that comma out, so the models doubt it. Given that there is one, this finds
 * the word that it follows, and how likely that place is among those in the clause.
 */
export function relativeClauseCommas(words: readonly WeighedWord[]): Map<number, number> {
  const found = new Map<number, number>();
  // The models take the last dot of a company's form for a stop, but no sentence opens with ktorý.
  for (const [i, { word }] of words.entries())
    if (word.mark === "dot" && words[i + 1]?.word.form.startsWith("ktor")) found.set(i, 1);
  const stretches = stretchesOf(words);
  for (const [i, clause] of stretches.entries()) {
    const head = stretches[i - 1];
    if (!head || head.endsSentence || verbsOf(head.words).length > 0) continue;
    if (!opensRelativeClause(clause.words)) continue;
    const commas = clause.words.slice(0, -1).map(({ comma }) => comma);
    const likeliest = Math.max(...commas);
    const next = commas.indexOf(likeliest) + 1;
    const [mainVerb] = verbsOf(clause.words.slice(next, next + 1));
    if (likeliest < LEAST_LIKELY || !mainVerb) continue;
    // A lone verb may be the relative clause's own, unless the sentence would then have none.
    const isWholeSentence = clause.endsSentence && (stretches[i - 2]?.endsSentence ?? true);
    const hasOwnVerb = verbsOf(clause.words.slice(0, next)).some((verb) => !isOneVerb(verb, mainVerb));
    if (!isWholeSentence && !hasOwnVerb) continue;
    const total = sum(commas);
    const closing = likeliest / Math.min(1, total);
    found.set(clause.from + next - 1, closing);
    // A clause that is closed must have been opened.
    if (closing > (head.words.at(-1)?.comma ?? 1)) found.set(clause.from - 1, closing);
  }
  return found;
}
