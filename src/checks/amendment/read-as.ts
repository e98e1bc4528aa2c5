import {
  BEFORE_QUOTED_WORDS,
  type Citation,
  type Law,
  type Line,
  type Provision,
  type Scan,
  targetsOf,
} from "../../law/index.ts";
import { type FoldedRange, unspaced } from "../../text/folded.ts";

/** The 「甲」 of 第三条中「甲」とあるのは「乙」, with its marks. */
export interface ReadAsQuote extends FoldedRange {
  readonly words: string;
  /** The citation of the provision that is said to have the words. Of several that are listed, the last. */
  readonly host: Citation;
}

/** The words that the read-as clauses (読替え) of a line quote, as far as it is plain whose they are. */
export function readAsQuotes({ folded, quotes, citations, isReadAs }: Scan): ReadAsQuote[] {
  let host: Citation | undefined;
  let end = 0;
  return (isReadAs ? quotes : []).flatMap((quote) => {
    if (/中、?$/.test(folded.slice(end, quote.start))) {
      const last = citations.findLast((citation) => !citation.quote && citation.end <= quote.start);
      const isNamed =
        last && last.end > end && BEFORE_QUOTED_WORDS.test(folded.slice(last.end, quote.start + 1));
      host = isNamed ? last : undefined;
    }
    end = quote.end;
    const words = unspaced(folded.slice(quote.start + 1, quote.end - 1));
    return host && /^とあ(?:るの|り)/.test(folded.slice(end, end + 4)) ? { ...quote, words, host } : [];
  });
}

const wordsOfLine = ({ text }: Scan) => unspaced(text);

/** True if a provision has the words anywhere: in its caption, in what it holds, or in its tables. */
export function hasWords({ lines }: Law, provision: Provision, words: string): boolean {
  const { caption, line, lastLine, level, body } = provision;
  const last: Line = level === "appendix" ? body.lastLine : lastLine;
  const own = lines.slice((caption ?? line).index, last.index + 1);
  return own
    .map((one) => one.derive(wordsOfLine))
    .join("")
    .includes(words);
}

/** The words that a law's read-as clauses quote from its own provisions, and that those do not have. */
export function wordsNotFound(law: Law): { line: Line; words: string }[] {
  return law.lines.flatMap((line) =>
    line.derive(readAsQuotes).flatMap(({ host, words }) => {
      const [target] = targetsOf(line.references.find(({ citation }) => citation === host));
      return target && !hasWords(law, target, words) ? { line, words } : [];
    }),
  );
}
