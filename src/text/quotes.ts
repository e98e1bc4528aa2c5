import type { Range } from "./range.ts";

export interface Quotes {
  /** The outermost quotations in order, with their marks. */
  readonly quotes: readonly Range[];
  /** Positions of the marks that have no partner. */
  readonly unmatched: readonly number[];
}

const MARK = /[「」｢｣]/g;

const isOpening = (mark: string) => mark === "「" || mark === "｢";

function byNesting(paragraph: string): Quotes {
  const quotes: Range[] = [];
  const open: number[] = [];
  const strayClosers: number[] = [];
  for (const { 0: mark, index } of paragraph.matchAll(MARK)) {
    if (isOpening(mark)) {
      open.push(index);
      continue;
    }
    const from = open.pop();
    if (from === undefined) {
      strayClosers.push(index);
      continue;
    }
    while ((quotes.at(-1)?.from ?? -1) > from) quotes.pop();
    quotes.push({ from, to: index + 1 });
  }
  return { quotes, unmatched: [...strayClosers, ...open] };
}

/** What follows the fragment of another law that an amendment or a read-as clause quotes. */
const AFTER_FRAGMENT =
  /とあ[るり]|と[、，]|と読み替|と[すし]|を[、，「｢]|に[、，]|に改め|の[下上]に|を加え|を削|(?:及び|[、，])[「｢]/y;

/** The formula itself inside a fragment shows that the fragment's own 」 is missing. */
const FORMULA = /(?:とあ(?:るのは|り)|[^。]を|[とに][、，]|の[下上]に)[、，]?[「｢]/;

/** Reads quotations as fragments, which may hold lone marks. Undefined if they are not all fragments. */
function byFormula(paragraph: string): Quotes | undefined {
  const quotes: Range[] = [];
  let from: number | undefined;
  for (const { 0: mark, index } of paragraph.matchAll(MARK)) {
    if (from === undefined && !isOpening(mark)) return undefined;
    from ??= index;
    AFTER_FRAGMENT.lastIndex = index + 1;
    if (isOpening(mark) || !AFTER_FRAGMENT.test(paragraph)) continue;
    if (FORMULA.test(paragraph.slice(from, index))) return undefined;
    quotes.push({ from, to: index + 1 });
    from = undefined;
  }
  return from === undefined && /とあ[るり]|改め|を加え|を削/.test(paragraph)
    ? { quotes, unmatched: [] }
    : undefined;
}

/** Finds the 「」 quotations of a paragraph. They may nest. */
export function findQuotes(paragraph: string): Quotes {
  const nested = byNesting(paragraph);
  return nested.unmatched.length === 0 ? nested : (byFormula(paragraph) ?? nested);
}
