import { compareOrdinals, namesForm } from "../../law/index.ts";
import { Declined } from "../fault.ts";
import type { Fresh } from "./face.ts";
import type { Found } from "./find.ts";
import { articleOrAppendixAround, type ColumnLine, type LawLine, standsAlone } from "./lines.ts";

const leadsIn = ({ kind }: Pick<ColumnLine, "kind">) => kind === "caption" || kind === "heading";

const isBareOmission = (fresh: Fresh | undefined) => fresh?.entry.omits?.first === "";

/** Declines if a provision goes, but the table does not show all that it holds. */
function checkNoneLeft(gone: readonly Found[], lines: readonly LawLine[], isShown: readonly boolean[]): void {
  for (const { start, entry } of gone.filter((old) => old.start < old.end && old.entry.label)) {
    const { unit, end } = lines[start] as LawLine;
    const first = lines[start - 1]?.unit === unit ? start - 1 : start;
    const left = lines.slice(first, end).find((_, i) => !isShown[first + i]);
    if (left) throw new Declined("notShown", entry, left.text);
  }
}

/** Where a new provision goes among the lines from `start` to `end`: after the last of its kind with a lower number. */
function placeByNumber(entry: ColumnLine, lines: readonly LawLine[], start: number, end: number): number {
  const above = lines[start - 1];
  const holder = above?.unit.level || above?.unit.isInTable ? articleOrAppendixAround(above) : undefined;
  // Without such a one, an article follows all of the provision above it, and a table comes before the forms.
  let place = start;
  for (let i = start; i < end; i++) {
    const line = lines[i] as LawLine;
    const isInHolder = articleOrAppendixAround(line) === holder;
    if (!standsAlone(entry) && !isInHolder && (holder || standsAlone(line))) break;
    if (
      entry.kind === "article" &&
      (line.kind === "supplement" || line.kind === "appendix") &&
      line.unit.kind !== "contents"
    )
      break;
    const [theirs] = line.unit.kind === "contents" ? [] : line.readings;
    const own = entry.readings.find(({ style }) => style === theirs?.style);
    if (own && theirs && compareOrdinals(own.number, theirs.number) <= 0) return place;
    const isPassed =
      standsAlone(entry) &&
      (isInHolder || (entry.kind === "appendix" && !namesForm(articleOrAppendixAround(line).label?.text)));
    if (own) place = Math.min(end, line.end);
    else if (isPassed || /front|title|contents/.test(line.unit.kind)) place = Math.max(place, i + 1);
  }
  return place;
}

/** Where the new line `fresh[index]` goes, at or after the line `start` of the law. */
function placeOfNew(
  fresh: readonly Fresh[],
  index: number,
  lines: readonly LawLine[],
  start: number,
): number {
  let [lead, anchor] = [index, index];
  while (anchor < fresh.length && !fresh[anchor]?.old) anchor += 1;
  // A caption or a heading stands directly above what follows it.
  while (lead < anchor && leadsIn((fresh[lead] as Fresh).entry)) lead += 1;
  const end = fresh[anchor]?.old?.start ?? lines.length;
  const { entry } = fresh[lead === anchor ? index : lead] as Fresh;
  if (lead === anchor) {
    if (anchor === fresh.length) throw new Declined("whichLine", entry);
    return entry.kind === "heading" && lines[end - 1]?.kind === "caption" ? end - 1 : end;
  }
  // A new first paragraph takes over the label of the article, whose old first paragraph follows it.
  if (
    lines[end]?.kind === "article" &&
    fresh[anchor]?.entry.kind === "other" &&
    entry.label === lines[end].label
  )
    return end;
  if (entry.kind === "supplement") throw new Declined("unsupported", entry);
  if (entry.label && entry.kind !== "row") return placeByNumber(entry, lines, start, end);
  if (index === 0 || (isBareOmission(fresh[index - 1]) && isBareOmission(fresh[anchor])))
    throw new Declined("whichLine", entry);
  return start;
}

/** How many lines of the new column, from the first, end with those of the contents. */
function countContents(fresh: readonly Fresh[]): number {
  const start = fresh.findIndex(({ entry }) => entry.key === "目次");
  const end = fresh.findIndex(({ entry }, i) => i > start && entry.kind !== "heading");
  return start < 0 ? 0 : end < 0 ? fresh.length : end + (fresh[end]?.entry.kind === "supplement" ? 1 : 0);
}

/** The lines of a law with those that the old column shows taken out, and the new column put in. */
export function merge(lines: readonly LawLine[], found: readonly Found[], fresh: readonly Fresh[]): string[] {
  const isShown = lines.map(() => false);
  for (const { start, end } of found) isShown.fill(true, start, end);
  const kept = new Set(fresh.map(({ old }) => old));
  checkNoneLeft(
    found.filter((old) => !kept.has(old)),
    lines,
    isShown,
  );

  const merged: string[] = [];
  let copied = 0;
  const copyTo = (index: number) => {
    for (; copied < index; copied++) if (!isShown[copied]) merged.push(lines[copied]?.text ?? "");
  };
  const afterTitle = lines.findIndex(({ unit }) => unit.kind !== "front" && unit.kind !== "title");
  const contents = countContents(fresh);
  for (const [i, { texts, old }] of fresh.entries()) {
    copyTo(old?.start ?? (i < contents ? afterTitle : placeOfNew(fresh, i, lines, copied)));
    merged.push(...texts);
    copyTo(old?.end ?? 0);
  }
  copyTo(lines.length);
  return merged;
}
