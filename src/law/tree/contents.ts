import { isHeading } from "../level.ts";
import type { Line } from "../line.ts";
import { compareOrdinals } from "../ordinal.ts";

/** A list of articles with no heading is a table of contents only if it is at least this long. */
const FEWEST_ARTICLES_LISTED = 3;

const PREAMBLE = /^ *前 *文 *$/;

/** The indexes of the first line of a table of contents and of the line after it; equal if there is none. */
export function findContents(lines: readonly Line[]): readonly [start: number, end: number] {
  const start = lines.findIndex(({ scan }) => scan.form === "contents" || scan.labels[0]?.isTight === false);
  const isTitled = lines[start]?.scan.form === "contents";
  const entries = lines.slice(start);
  const firstSentence = entries.findIndex(({ scan }) => scan.endsSentence);
  const candidates = (firstSentence < 0 ? entries : entries.slice(0, firstSentence + 1)).map(
    ({ scan }) => scan.labels[0],
  );
  const first = candidates.find((label) => label !== undefined);
  if (!first) return [0, 0];

  // The law proper begins where the first entry comes again.
  const again = candidates.findLastIndex(
    (label) => label?.style === first.style && compareOrdinals(label.number, first.number) === 0,
  );
  const listed = candidates.slice(0, again).filter((label) => label?.style === first.style).length;
  if (listed >= (isTitled || isHeading(first.level) ? 1 : FEWEST_ARTICLES_LISTED)) {
    return [
      start,
      start + again - (entries[again - 1]?.scan.form === "caption" && first.level === "article" ? 1 : 0),
    ];
  }
  if (!isTitled) return [0, 0];
  // A preamble may be listed first, and then follows the last entry.
  const firstLabelled = entries.findIndex(({ scan }) => scan.labels[0] === first);
  const length = entries.findIndex(
    ({ scan: { form, labels, folded } }, i) =>
      !(i < firstLabelled && PREAMBLE.test(folded)) &&
      (form === "caption" || (form === "text" && !(labels[0] && isHeading(labels[0].level)))),
  );
  return [start, length < 0 ? lines.length : start + length];
}
