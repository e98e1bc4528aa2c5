// A rare noun beside a term of the text, and the sieve that leaves most such pairs unweighed.
import { type Definition, enclosing, type Line, targetsOf } from "../../law/index.ts";
import type { Compounds } from "../../models/drift.ts";
import { KANJI_NUMERALS } from "../../text/numerals.ts";
import { countWhile } from "../../text/range.ts";
import { isBorrowed, JOINS, type Noun, nounsIn } from "./nouns.ts";
import { areAffixes, type Cut, SHORTEST_COMPOUND, type Shape } from "./shapes.ts";

/** A compound this long is still recognised after a small change, even if the text has it only once. */
const SHORTEST_LONG_TERM = 5;

const HAS_NUMERAL = new RegExp(`[${KANJI_NUMERALS}]`);

/** The suffixes that only relate a noun to something else: 本サービス上, 開示後. */
const RELATION = /^[上中外前後間用時]$/;

const JOINED = new RegExp(`^等?(?:${JOINS}).{0,8}$`);

export interface NounPlace {
  readonly line: Line;
  readonly noun: Noun;
}

export interface NounUsage {
  readonly word: string;
  readonly shape: Shape;
  /** In the order of the text. */
  readonly places: NounPlace[];
  readonly definition: Definition | undefined;
}

/** How a rare noun differs from a usual one. `bare` is without the 等 of a defined name. */
export const STEPS = ["changed", "lost", "added", "reordered", "variant", "bare"] as const;

/** A rare noun that may be a slip for a usual one. */
export interface DriftCandidate {
  readonly rare: NounUsage;
  readonly usual: NounUsage;
  readonly step: (typeof STEPS)[number];
  /** The part that only the rare noun has, and the part that only the usual one has. */
  readonly written?: Cut | undefined;
  readonly meant?: Cut | undefined;
  /** How many nouns of the text are as near by the same step. */
  readonly family: number;
  /** How many nouns of the text have the morpheme that is `written`. One that it uses elsewhere is likely meant. */
  readonly spread: number;
}

export type Pair = Omit<DriftCandidate, "spread">;

export const shareKanji = (a: string, b: string) => [...a].some((kanji) => b.includes(kanji));

/** True if a noun stands in one list with `word`, which tells the two apart. */
const isListedWith = ({ line, noun }: NounPlace, word: string) =>
  line
    .derive(nounsIn)
    .some(
      (other) =>
        other.word === word &&
        JOINED.test(line.scan.folded.slice(Math.min(noun.end, other.end), Math.max(noun.start, other.start))),
    );

export const isMeant = ({ rare, usual }: Pair) =>
  rare.places.some((place) => isListedWith(place, usual.word) || isBorrowed(place.line, place.noun));

/** What joins a citation to the noun that it takes from the cited provision. */
const TAKES_FROM = /^(?:の|に規定する|に定める|の規定に(?:よる|より|基づく))$/;

/** The lines whose words a noun repeats: a caption's article, the provision cited for it, or after 当該 its own line. */
function linesEchoed({ line, noun }: NounPlace): readonly { readonly line: Line; readonly lastLine: Line }[] {
  const { folded } = line.scan;
  if (folded.endsWith("当該", noun.start)) return [{ line, lastLine: line }];
  // A caption may shorten a short word on purpose: 補助額 for 補助金額.
  const article =
    line.role === "caption" && noun.word.length > SHORTEST_COMPOUND && enclosing(line.holder, "article");
  if (article) return [{ line, lastLine: article.lastLine }];
  const cited = line.references.findLast(({ citation }) => citation.end <= noun.start);
  return cited && !cited.isForeign && TAKES_FROM.test(folded.slice(cited.citation.end, noun.start))
    ? targetsOf(cited)
    : [];
}

/** True if a noun that stands only once should repeat a word nearby, and the usual term stands there. */
export function isEcho({ rare: { places }, usual }: Pair): boolean {
  const [place, another] = places;
  if (!place || another) return false;
  return linesEchoed(place).some(({ line, lastLine }) => {
    const next = usual.places[countWhile(usual.places, (use) => use.line.index < line.index)];
    return !!next && next.line.index <= lastLine.index;
  });
}

/** True of the differences that make another term on purpose. A small one keeps a kanji, or is of only one. */
function namesAnotherThing(
  { rare, usual, step, written, meant }: Pair,
  isSmall: boolean,
  isLike: boolean,
): boolean {
  const [a, b] = [written?.text ?? "", meant?.text ?? ""];
  if (RELATION.test(rare.shape.morphemes.at(-1) ?? "") || (written?.position === "last" && RELATION.test(a)))
    return true;
  switch (step) {
    case "added":
      // A word makes a narrower term, above all within a short one: 指定避難所 and 指定福祉避難所.
      return (
        !isSmall &&
        (!usual.definition || (written?.position === "inner" && usual.word.length <= SHORTEST_LONG_TERM))
      );
    case "reordered": {
      // The last word says what a thing is: 業者登録 and 登録業者.
      const head = rare.shape.morphemes.at(-1) ?? "";
      return HAS_NUMERAL.test(rare.word) || (head.length > 1 && usual.word.startsWith(head));
    }
    case "changed":
      if (areAffixes(a, b) || (written?.position === "last" && !isSmall)) return true;
      if (a.length !== b.length && !(written?.isMorpheme && meant?.isMorpheme)) return true;
      // With only a suffix beside it, as in 使用料, the part that changes is most of the term.
      return !isLike && (rare.word.length - a.length < 2 || !(isSmall || usual.definition));
    default:
      return false;
  }
}

/** Leaves out the pairs that are all but never slips, and are most of them. */
export function isWorthWeighing(pair: Pair, compounds: Compounds): boolean {
  const { rare, usual, written, meant } = pair;
  const [a, b] = [written?.text ?? "", meant?.text ?? ""];
  const [slips, uses] = [rare.places.length, usual.places.length];
  if ((slips > 1 && uses <= slips) || HAS_NUMERAL.test(a + b)) return false;
  const isLike = !!compounds.likeness(a, b);
  const isSmall = shareKanji(a, b) || Math.max(a.length, b.length) <= 1;
  if (namesAnotherThing(pair, isSmall, isLike)) return false;
  const isSettled =
    uses >= 2 * slips ||
    !!usual.definition ||
    (isSmall && rare.word.length + Number(isLike) >= SHORTEST_LONG_TERM) ||
    isEcho(pair);
  return isSettled && !isMeant(pair);
}
