import type { Scan } from "../law/index.ts";
import type { Split } from "../text/split.ts";
import type { OfficialTerm, Piece, UnverifiedWords } from "./draft.ts";
import { placeInnerExpressions } from "./placement.ts";
import { type EnglishStretch, joinStretches } from "./stretches.ts";

/** The English of some text, with what was noticed in translating it. */
export interface Rendering {
  readonly stretches: readonly EnglishStretch[];
  readonly terms: readonly OfficialTerm[];
  readonly doubts: readonly UnverifiedWords[];
}

/** The rendering of an outer text, and those of its inner expressions in turn. */
export interface TranslatedSplit extends Rendering {
  readonly split: Split;
  readonly inner: readonly TranslatedSplit[];
}

export const plainly = (text: string): Rendering => ({ stretches: [{ text }], terms: [], doubts: [] });

export function joinRenderings(renderings: readonly Rendering[], separator = ""): Rendering {
  const stretches: EnglishStretch[] = [];
  const terms = new Set<OfficialTerm>();
  const doubts: UnverifiedWords[] = [];
  for (const rendering of renderings) {
    if (separator && stretches.length > 0 && rendering.stretches.length > 0)
      stretches.push({ text: separator });
    for (const stretch of rendering.stretches) if (stretch.text !== "") stretches.push(stretch);
    for (const term of rendering.terms) terms.add(term);
    for (const doubt of rendering.doubts) doubts.push(doubt);
  }
  return { stretches, terms: [...terms], doubts };
}

/** Puts each inner expression back, in brackets, after the translation of the phrase that it followed. */
export function assembled(translated: TranslatedSplit): Rendering {
  const inner = translated.inner.map(assembled);
  const slots = [[], ...translated.stretches.map((stretch) => [stretch])];
  placeInnerExpressions(translated.stretches, translated.split).forEach((place, i) => {
    const [before, after] = place > 0 ? [" ", ""] : ["", slots.length > 1 ? " " : ""];
    const bracketed = [{ text: `${before}(` }, ...(inner[i]?.stretches ?? []), { text: `)${after}` }];
    for (const stretch of bracketed) slots[place]?.push(stretch);
  });
  return { ...joinRenderings([translated, ...inner]), stretches: slots.flat() };
}

/** The outer text of a split of `line.folded`, as it stands in the paragraph. */
function typedOuter({ from, to, inner }: Split, line: Scan): string {
  return [...inner.map((expression) => expression.from - 1), to]
    .map((end, i) => line.rangeOf({ start: (inner[i - 1]?.to ?? from - 1) + 1, end }))
    .map((range) => line.text.slice(range.from, range.to))
    .join("")
    .trim();
}

/** A sentence as a list of pieces. A caption has no outer text, so its inner expression takes that place. */
export function piecesOf(sentence: TranslatedSplit, line: Scan): Piece[] {
  function list(translated: TranslatedSplit, place: Pick<Piece, "depth" | "at">): Piece[] {
    const { stretches, terms, doubts, split, inner } = translated;
    const source = typedOuter(split, line);
    if (source === "") return inner.flatMap((expression) => list(expression, place));
    const offsets = [0];
    for (const { text } of stretches) offsets.push((offsets.at(-1) ?? 0) + text.length);
    const places = placeInnerExpressions(stretches, split).map((count) => offsets[count]);
    const nested = inner.flatMap((expression, i) =>
      list(expression, { depth: place.depth + 1, at: places[i] }),
    );
    return [{ ...place, source, ...joinStretches(stretches), terms, doubts }, ...nested];
  }
  return list(sentence, { depth: 0 });
}
