import { findAll } from "./find-all.ts";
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
  for (const { 0: mark, index } of findAll(paragraph, MARK)) {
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

/**
 * How a sentence that quotes fragments of another law goes on after each of them. Every pattern is matched against
 * a link: the words from a 」 to the next mark, with that mark.
 */
interface Grammar {
  /** The role of the first fragment is `old`, unless the words before it are a link that leads to another. */
  readonly links: readonly (readonly [after: Role, link: RegExp, next: Role])[];
  /** Words of the sentence itself. Inside a fragment they show that the fragment's own 」 is missing. */
  readonly ownWords: RegExp;
}

/** What a fragment is to its sentence: the words to look for, those that replace them, or those put beside them. */
type Role = "old" | "new" | "added";

/** An instruction may break off at the end of a line, where a table or a block of headings is quoted. */
const AMENDMENT: Grammar = {
  links: [
    ["old", /^を、?「?$/, "new"],
    ["old", /^の[下上次前]に、?「?$/, "added"],
    ["old", /^(?:(?:及び|並びに)[^」]*)?を(?:削[りる]|付[しす])[^」]*$/, "old"],
    ["new", /^に(?:、?$|、(?:[^」]*中、?)?「$|、?(?:それぞれ)?改め[^」]*$)/, "old"],
    ["added", /^を(?:、?$|、「$|、?(?:それぞれ)?加え[^」]*$)/, "old"],
  ],
  ownWords: /(?:に改め|を削り|を加え)、(?:同[条項号表][^「」]*中)?「/,
};

const READ_AS: Grammar = {
  links: [
    ["old", /^とあるの[はを]、?「$/, "new"],
    ["old", /^とあ(?:り|るの)、[^」]*$/, "old"],
    ["new", /^と(?:、|(?:それぞれ)?読み替え|する|し)[^」]*$/, "old"],
  ],
  ownWords: /とあるのは、?「/,
};

const IS_AMENDMENT = /[」｣]\s*(?:に改め|を加え|を削|に[、，,][「｢]|(?:を|に[、，,]?|の[下上次前]に)\s*$)/;

const IS_READ_AS = /[」｣]とあ[るり]/;

/** Between two fragments that are treated alike: 「甲」及び「乙」を削る. */
const LIST_LINK = /^(?:、|、?(?:及び|並びに|又は)(?:[^」]*中)?)「$/;

/** What a quoted law has after a 」 of its own: 」という, 」とあるのは, 」及び. */
const AFTER_INNER_CLOSER = /^(?:[と」、]|及び|並びに|又は)/;

const plain = (words: string) =>
  words
    .replace(/\s/g, "")
    .replace(/[，,､]/g, "、")
    .replaceAll("｢", "「")
    .replaceAll("｣", "」")
    .normalize("NFC");

/** Reads quotations as fragments, which may hold lone marks. Undefined if the paragraph breaks the grammar. */
function byGrammar(paragraph: string, { links, ownWords }: Grammar): Quotes | undefined {
  const marks = findAll(paragraph, MARK).map(({ index }) => index);
  const wordsAfter = (i: number) =>
    plain(paragraph.slice((marks[i] ?? -1) + 1, (marks[i + 1] ?? Infinity) + 1));
  const quotes: Range[] = [];
  let role: Role = links.find(([, link]) => link.test(wordsAfter(-1)))?.[2] ?? "old";
  let first: number | undefined;
  let innerDepth = 0;
  for (const [i, at] of marks.entries()) {
    if (isOpening(paragraph.charAt(at))) {
      innerDepth = first === undefined ? 0 : innerDepth + 1;
      first ??= i;
      continue;
    }
    if (first === undefined) return undefined;
    const words = wordsAfter(i);
    const fitting = links.filter(([, link]) => link.test(words));
    const isListed = role === "old" && innerDepth === 0 && LIST_LINK.test(words);
    const isShortName = /^と(?:いう|総称)/.test(words) && /以下[^、]{0,30}「$/.test(wordsAfter(first - 1));
    const next: Role | undefined =
      isListed || isShortName ? role : fitting.find(([after]) => after === role)?.[2];
    if (next) {
      const from = marks[first] ?? 0;
      if (ownWords.test(plain(paragraph.slice(from, at)))) return undefined;
      quotes.push({ from, to: at + 1 });
      [role, first] = [next, undefined];
    } else if (fitting.length > 0 || (innerDepth === 0 && !AFTER_INNER_CLOSER.test(words))) {
      return undefined;
    } else {
      innerDepth = Math.max(0, innerDepth - 1);
    }
  }
  return first === undefined ? { quotes, unmatched: [] } : undefined;
}

/**
 * Finds the 「」 quotations of a paragraph. Most nest. But the fragments that an amendment or a read-as clause
 * quotes may hold lone marks, and then only the words after a 」 tell whether it ends the fragment.
 */
export function findQuotes(paragraph: string): Quotes {
  const nested = byNesting(paragraph);
  const amending = IS_AMENDMENT.test(paragraph) ? byGrammar(paragraph, AMENDMENT) : undefined;
  const needsGrammar = nested.unmatched.length > 0 && IS_READ_AS.test(paragraph);
  return amending ?? (needsGrammar ? byGrammar(paragraph, READ_AS) : undefined) ?? nested;
}
