import type { Edit } from "../../text/edit.ts";
import { intersect } from "./character-sets.ts";
import type { TypoModel } from "./model.ts";
import { isHiragana, isKanji, isLetter } from "./view.ts";

/** What went wrong in typing. */
export type Slip = "doubled" | "added" | "dropped" | "mistaken";

/** A change of one character, in the offsets of a view. */
export interface Neighbour extends Edit {
  readonly slip: Slip;
}

/** Any text gains by losing a character that costs this much, which is more likely part of a name than a stray. */
const RARE = 10;

/** The changes worth weighing at one character: putting another before it, removing it, replacing it. */
export function neighboursAt({ fillers, likes, ngrams }: TypoModel, view: string, at: number): Neighbour[] {
  const before = view.charAt(at - 1);
  const written = view.charAt(at);
  const after = view.charAt(at + 1);
  const neighbours: Neighbour[] = [];
  for (const insert of fillers.get(before + written))
    neighbours.push({ from: at, to: at, insert, slip: "dropped" });
  if (!isLetter(written)) return neighbours;
  const slip = written === before ? "doubled" : "added";
  const isRemovable = written !== after && (slip === "doubled" || ngrams.costAt(written, 0) < RARE);
  if (isRemovable) neighbours.push({ from: at, to: at + 1, insert: "", slip });
  for (const insert of intersect(likes.get(written), fillers.get(before + after))) {
    neighbours.push({ from: at, to: at + 1, insert, slip: "mistaken" });
  }
  return neighbours;
}

/** True if it mends a particle or an ending. Between two nouns, 担保供与 and 担保の供与 are both right. */
export function isGrammatical(view: string, { from, to, insert, slip }: Neighbour): boolean {
  const isKanaOnly =
    isHiragana(insert || view.charAt(from)) && (from === to || isHiragana(view.charAt(from)));
  return (
    isKanaOnly && (slip !== "dropped" || isHiragana(view.charAt(from - 1)) || isHiragana(view.charAt(to)))
  );
}

/** は and も add emphasis to a particle, as in 訴えをも. */
const EMPHASIS = /^[にをとでへら][はも]/;

/** Literary style leaves が out before these, as in 事故あるとき and こと明らかである. */
const NEEDS_NO_GA = /^(?:あ[らりるつっ]|な[いきく]|[一-鿿])/;

/** True if the text may be good Japanese as it stands, and only rarer in law than its neighbour. */
export function isDefensible(model: TypoModel, view: string, { from, to, insert, slip }: Neighbour): boolean {
  const [before, written, after] = [view.charAt(from - 1), view.slice(from, to), view.charAt(to)];
  switch (slip) {
    case "doubled":
      return false;
    case "added":
      return (
        isKanji(written) || EMPHASIS.test(before + written) || model.optionalKana.has(before + after, written)
      );
    case "dropped":
      return (
        (insert === "が" && NEEDS_NO_GA.test(view.slice(to, to + 2))) ||
        model.optionalKana.has(before + after, insert)
      );
    case "mistaken":
      return (
        isKanji(written) && (model.wordStarts.has(before, written) || model.wordStarts.has(written, after))
      );
  }
}
