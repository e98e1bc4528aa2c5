import { isHeading } from "./level.ts";
import type { Line } from "./line.ts";
import { compareOrdinals } from "./ordinal.ts";

/** The indexes of the first line of a table of contents and of the line after it; equal if there is none. */
export function findContents(lines: readonly Line[]): readonly [start: number, end: number] {
  const start = lines.findIndex(({ role, labels }) => role === "contents" || labels[0]?.isTight === false);
  const isTitled = lines[start]?.role === "contents";
  const entries = lines.slice(start);
  const firstSentence = entries.findIndex(({ endsSentence }) => endsSentence);
  const candidates = firstSentence < 0 ? entries : entries.slice(0, firstSentence + 1);
  const first = candidates.find(({ labels }) => labels.length > 0)?.labels[0];
  if (!first || !(isTitled || isHeading(first.level))) return [0, 0];

  // The law proper begins where the first entry comes again.
  const isLikeFirst = ({ labels: [label] }: Line) =>
    label?.level === first.level && compareOrdinals(label.number, first.number) === 0;
  const again = candidates.findLastIndex(isLikeFirst);
  if (again > candidates.findIndex(isLikeFirst)) return [start, start + again];
  if (!isTitled) return [0, 0];
  const length = entries.findIndex(
    ({ role, labels: [label] }) =>
      role === "caption" || (role === "text" && !(label && isHeading(label.level))),
  );
  return [start, length < 0 ? lines.length : start + length];
}
