import type { Range } from "../../../text/range.ts";
import { cachedByIdentity } from "../cached.ts";
import type { Line } from "../provisions/line.ts";

/** Its range is in the folded text. */
export interface Mention extends Range {
  readonly term: string;
  /** False where it is only a part of a longer word, as 事業 is of 事業者. */
  readonly isWholeWord: boolean;
}

interface Node {
  term?: string;
  readonly next: Map<number, Node>;
}

const SPACE = " ".charCodeAt(0);
const WORD_BEFORE = /(?<!当該|その他|各|同)(?<=[一-鿿ァ-ー々])|(?<=その)他/y;
const WORD_AFTER = /(?![第及又若並等以中附別])[一-鿿ァ-ー々]/y;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

function trieOf(terms: readonly string[]): Node {
  const root: Node = { next: new Map() };
  for (const term of terms) {
    let node = root;
    for (let i = 0; i < term.length; i++) {
      const child = node.next.get(term.charCodeAt(i)) ?? { next: new Map() };
      node.next.set(term.charCodeAt(i), child);
      node = child;
    }
    node.term = term;
  }
  return root;
}

function mentionsIn(text: string, root: Node): Mention[] {
  const mentions: Mention[] = [];
  let covered = 0;
  for (let from = 0; from < text.length; from++) {
    const found: { term: string; to: number }[] = [];
    let node = root.next.get(text.charCodeAt(from));
    for (let to = from + 1; node; to++) {
      if (node.term) found.push({ term: node.term, to });
      // Text copied from a PDF has a space wherever a line was wrapped.
      if (text.charCodeAt(to) === SPACE) to++;
      node = node.next.get(text.charCodeAt(to));
    }
    for (const { term, to } of found.reverse()) {
      const standsAlone =
        to > covered && !matchesAt(WORD_BEFORE, text, from) && !matchesAt(WORD_AFTER, text, to);
      mentions.push({ from, to, term, isWholeWord: standsAlone });
      covered = Math.max(covered, to);
    }
  }
  return mentions;
}

let latest: { key: string; find: (line: Line) => readonly Mention[] } | undefined;

/** Finds all the terms in one pass over a line. What it finds is kept until the terms change. */
export function termFinder(terms: readonly string[]): (line: Line) => readonly Mention[] {
  const key = terms.join("\n");
  if (latest?.key !== key) {
    const root = trieOf(terms);
    latest = { key, find: cachedByIdentity(({ text }: Line) => mentionsIn(text, root)) };
  }
  return latest.find;
}
