import type { Edit } from "../../text/edit.ts";
import type { Range } from "../../text/range.ts";
import { PARTICLE } from "./lexicon.ts";
import { type CountedView, type TypoTables, wordAt } from "./tables.ts";
import { REACH } from "./trace.ts";

/** What went wrong in writing. */
export const SLIPS = [
  "doubled",
  "added",
  "dropped",
  "particle",
  "inflection",
  "swapped",
  "mistaken",
  "homophone",
] as const;

export type TypoKind = (typeof SLIPS)[number];

/** One wording of a place: a range of the words of a reading. */
export interface Wording extends Range {
  readonly reading: CountedView;
}

/** An edit of a view, with the whole words that it changes. */
export interface Candidate extends Edit {
  readonly slip: TypoKind;
  /** Of the two characters if one replaces another, and otherwise -1. */
  readonly likeness: number;
  /** True if it only spells the same word in another way. */
  readonly isRespelling: boolean;
  readonly written: Wording;
  readonly corrected: Wording;
  /** Where the reading of `corrected` begins in the view. */
  readonly offset: number;
}

/** In characters. Only an endless run of katakana makes a few words longer, and reading it for each edit would hang. */
const LONGEST_WINDOW = 100;

/** Reads the words around an edit again with the edit made, and finds those that differ. */
function wordingsOf(
  tables: TypoTables,
  reading: CountedView,
  edit: Edit,
): { written: Wording; corrected: Wording; offset: number } | undefined {
  const { view, starts, words } = reading;
  const first = Math.max(0, wordAt(reading, edit.from - 1) - 1);
  const last = Math.min(words.symbols.length, wordAt(reading, edit.to) + 1 + REACH);
  const text = view.slice(starts[first], edit.from) + edit.insert + view.slice(edit.to, starts[last]);
  if (text.length > LONGEST_WINDOW) return undefined;
  const edited = tables.read(text, { reading, word: first });
  const ids = edited.words.symbols;
  const shorter = Math.min(ids.length, last - first);
  let [start, end] = [0, 0];
  while (
    start < shorter &&
    (starts[first + start + 1] ?? 0) <= edit.from &&
    ids[start] === words.symbols[first + start]
  )
    start++;
  while (
    start + end < shorter &&
    (starts[last - 1 - end] ?? 0) >= edit.to &&
    ids.at(-1 - end) === words.symbols[last - 1 - end]
  )
    end++;
  return {
    written: { reading, from: first + start, to: last - end },
    corrected: { reading: edited, from: start, to: ids.length - end },
    offset: starts[first] ?? 0,
  };
}

/** The level of a wording together with some words before and after it. */
export const levelIn = ({ reading, from, to }: Wording, before: number, after: number) =>
  reading.words.level(from - before, to + after);

const idsOf = ({ reading, from, to }: Wording) => reading.words.symbols.slice(from, to);

/** The only word of a wording, or -1. */
const onlyWord = ({ reading, from, to }: Wording) =>
  to - from === 1 ? (reading.words.symbols[from] ?? -1) : -1;

function slipOf(
  { lexicon }: TypoTables,
  { from, to, insert }: Edit,
  written: Wording,
  corrected: Wording,
): TypoKind {
  const { view } = written.reading;
  const removed = view.slice(from, to);
  if (!insert) return view.endsWith(removed, from) ? "doubled" : "added";
  if (!removed) return "dropped";
  const [a, b] = [onlyWord(written), onlyWord(corrected)];
  if (a >= 0 && b >= 0 && lexicon.sounds[a] === lexicon.sounds[b]) return "homophone";
  if (a >= 0 && b >= 0 && lexicon.stems[a] === lexicon.stems[b]) return "inflection";
  if (removed.length === 2 && insert === removed.charAt(1) + removed.charAt(0)) return "swapped";
  const areParticles =
    [removed, insert].every((text) => lexicon.parts[lexicon.idOf(text)] === PARTICLE) &&
    [written, corrected].every((wording) => idsOf(wording).some((id) => lexicon.parts[id] === PARTICLE));
  return areParticles ? "particle" : "mistaken";
}

/** Reads a view with an edit made, and tells what kind of slip the edit would mend. */
export function candidateFor(tables: TypoTables, reading: CountedView, edit: Edit): Candidate | undefined {
  const wordings = wordingsOf(tables, reading, edit);
  if (!wordings) return undefined;
  const { written, corrected, offset } = wordings;
  const { from, to, insert } = edit;
  const [a, b] = [onlyWord(written), onlyWord(corrected)];
  return {
    from,
    to,
    insert,
    slip: slipOf(tables, edit, written, corrected),
    likeness:
      to - from === 1 && insert.length === 1 ? tables.likeness(reading.view.charAt(from), insert) : -1,
    isRespelling: a >= 0 && b >= 0 && tables.lexicon.areSpellings(a, b),
    written,
    corrected,
    offset,
  };
}
