// The numbered items within a cell. They are no units of the working copy, so only their words can be changed.
import { compareOrdinals, type Label, labelsOf, type Part } from "../law/index.ts";
import { fold, unspaced } from "../text/folded.ts";
import { type Span, textOfSpan } from "./passage.ts";

/** Cuts a span before each label. A typed cell has its lines joined by spaces. */
function cutAtLabels(span: Span): { span: Span; labels: Label[] }[] {
  const folded = fold(textOfSpan(span));
  const cuts = [...folded.text.matchAll(/(?<=^| )\S/g)].flatMap(({ index }) => {
    const labels = labelsOf(folded.text, index).filter(
      ({ isTight, style, wordsStart }) =>
        (!isTight || style.includes(")")) && wordsStart < folded.text.length,
    );
    const from = span.from + folded.rangeOf({ start: index, end: index + 1 }).from;
    return labels.length > 0 || index === 0 ? [{ from, labels }] : [];
  });
  return cuts.map(({ from, labels }, i) => ({
    span: { passage: span.passage, from, to: cuts[i + 1]?.from ?? span.to },
    labels,
  }));
}

function isCitedAs(label: Label, { level, number, name }: Part): boolean {
  const isAt = (one: Pick<Label, "number">) => compareOrdinals(one.number, label.number) === 0;
  if (name) return labelsOf(unspaced(name)).some((one) => one.style === label.style && isAt(one));
  return !label.alphabet && isAt({ number }) && (level === "item") !== (label.style === "1");
}

function itemInCell(cell: readonly Span[], part: Part): Span[] {
  const pieces = cell.flatMap(cutAtLabels);
  const [start = -1, other] = pieces.flatMap(({ labels }, i) =>
    labels.some((label) => isCitedAs(label, part)) ? i : [],
  );
  const style = pieces[start]?.labels.find((label) => isCitedAs(label, part))?.style;
  if (!style || other !== undefined) return [];
  // It ends where its own list goes on, or one that began above it.
  const begun = pieces
    .slice(0, start + 1)
    .flatMap(({ labels }) => labels.filter(({ number }) => number[0] === 1));
  const lists = [...new Set(begun.map((label) => label.style))];
  const ending = [style, ...lists.slice(0, Math.max(0, lists.indexOf(style)))];
  const end = pieces.findIndex(
    ({ labels }, i) => i > start && labels.some((one) => ending.includes(one.style)),
  );
  return pieces.slice(start, end < 0 ? undefined : end).map(({ span }) => span);
}

/** The text of 第2号ア in each of the cells that has such an item. */
export function itemsInCells(spans: readonly Span[], path: readonly Part[]): Span[] {
  const cells: Span[][] = [];
  for (const [i, span] of spans.entries()) {
    const [own, above] = [span.passage.cell, spans[i - 1]?.passage.cell];
    if (above && own?.row === above.row && own.column === above.column) cells.at(-1)?.push(span);
    else cells.push([span]);
  }
  return cells.flatMap((cell) => path.reduce(itemInCell, cell));
}
