import {
  amendedTitleOf,
  isInstruction,
  type Law,
  type Line,
  NARROWEST_PAGE,
  namesAPlace,
  opensAmendment,
  type Scan,
  type Table,
} from "../law/index.ts";
import { count } from "../text/count.ts";
import type { Edit } from "../text/edit.ts";
import { fold } from "../text/folded.ts";
import type { Range } from "../text/range.ts";
import { RewrittenText } from "../text/rewritten-text.ts";
import { parseInstruction } from "./grammar.ts";
import { stopsIn } from "./locate.ts";

/** A bill with each of its instructions on a line of its own. */
export interface Relined {
  readonly law: Law;
  /** Where a range of `law` stands in the bill as it was typed. */
  origin(range: Range): Range;
}

/** No instruction is looked for over more lines than this. */
const MOST_LINES = 80;

/** Lines that reach a page's margin differ in length by about this much. */
const RAGGEDNESS = 6;

/** So many unfinished lines that are as long as the longest are no coincidence. */
const FEWEST_FULL_LINES = 3;

const BILL_TITLE = /する(?:法律|[政省府]令|条例|規[則程]|要綱)案?$/;

const sentencesIn = (text: string) =>
  [0, ...stopsIn(text)].map((from, i, all) => text.slice(from, all[i + 1]));

function amends(sentence: string): boolean {
  const { text } = fold(sentence);
  if (opensAmendment(text)) return true;
  return isInstruction(text) && parseInstruction(sentence, (range) => range, []).operations.length > 0;
}

const isProse = ({ scan, layout }: Line) =>
  (scan.form === "text" || scan.form === "instruction") && !scan.hasColumns && !layout?.cell;

const isLabelled = ({ scan }: Line) => scan.spacedLabel !== undefined;

const isUnfinished = (line: Line) => isProse(line) && !line.scan.endsSentence;

const widthOf = ({ scan }: Line) => scan.folded.trimEnd().length;

const widestOf = (lines: readonly Line[]) => lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);

const joined = (lines: readonly Line[]) => lines.map(({ text }) => text.trim()).join("");

/** True if a line break inside quotation marks is meant, as it is in a block of headings or of a table's rows. */
function quotesBlock(lines: readonly Line[]): boolean {
  const namesTable = /^[^「]*(?:目次|表|様式|別記)/.test(joined(lines));
  return lines.slice(1).some((line, i) => {
    const [before, above] = [joined(lines.slice(0, i + 1)), lines[i] as Line];
    const hasCells = [above, line].some(({ scan }) => /\S +\S/.test(scan.folded));
    const isQuoted = count(before, /「/g) > count(before, /」/g);
    return isQuoted && (isLabelled(line) || (namesTable && (hasCells || widthOf(above) < NARROWEST_PAGE)));
  });
}

/** The lines of an instruction that begins at `start` and runs on. */
function wrappedInstructionAt(lines: readonly Line[], start: number): Line[] | undefined {
  const first = lines[start] as Line;
  if (!isProse(first) || isLabelled(first) || !namesAPlace(first.scan.folded)) return undefined;
  for (let end = start + 1; end <= Math.min(lines.length, start + MOST_LINES); end++) {
    const own = lines.slice(start, end);
    const last = own.at(-1) as Line;
    if (last.layout?.cell || last.scan.hasColumns) return undefined;
    const text = last.scan.endsSentence ? joined(own) : "";
    // 第4号議案 only looks like a place, and the title and the opening below it do not go on with it.
    if (opensAmendment(fold(sentencesIn(text)[0] ?? "").text)) return undefined;
    if (text && sentencesIn(text).every(amends)) return own.length > 1 && !quotesBlock(own) ? own : undefined;
    if (text.endsWith("。") && count(text, /[「（(]/g) <= count(text, /[」）)]/g)) return undefined;
  }
  return undefined;
}

/** The lines of 「…の一部を次のように改正する。」 that begins at `start` and runs on. A long title takes up to four. */
function wrappedOpeningAt(lines: readonly Line[], start: number): Line[] | undefined {
  if (!isUnfinished(lines[start] as Line)) return undefined;
  const near = lines.slice(start, start + 4);
  const own = near.slice(0, near.findIndex((line) => !isUnfinished(line)) + 1);
  const [first, last] = [own[0], own.at(-1)];
  if (
    !first ||
    !last ||
    first === last ||
    !opensAmendment(own.map(({ scan }) => scan.folded.trim()).join(""))
  )
    return undefined;
  const title = last.scan.opensAmendment ? amendedTitleOf(last.scan.folded) : "";
  // Words that start in hiragana are the tail of a title, unless the bill's own title has named them, as with さいたま市.
  const namesLaw = /^[^ぁ-ん(]/.test(title) || (title !== "" && first.scan.folded.trim().startsWith(title));
  const reachesMargin = (line: Line) => widthOf(line) >= NARROWEST_PAGE && !BILL_TITLE.test(line.text.trim());
  const runsOn = own.slice(0, namesLaw ? -1 : -2).every(reachesMargin);
  return runsOn && !own.slice(1).some(isLabelled) ? own : undefined;
}

/**
 * Takes out the line breaks inside instructions. If the bill was copied from a printed page, those at the page's
 * margin are taken out of its new text too.
 */
function joinsIn({ lines: all }: Law): Edit[] {
  const lines = all.filter(({ scan }) => scan.hasWords);
  const [wrapped, starts] = [new Set<Line>(), new Set<Line>()];
  for (let start = 0; start < lines.length; ) {
    const own = wrappedInstructionAt(lines, start) ?? wrappedOpeningAt(lines, start) ?? [];
    for (const line of own.slice(0, -1)) wrapped.add(line);
    if (own[0]) starts.add(own[0]);
    start += Math.max(1, own.length);
  }
  const widest = widestOf(lines);
  const isPage =
    lines.filter((line) => isUnfinished(line) && widthOf(line) === widest).length >= FEWEST_FULL_LINES;
  const margin = isPage ? widest : widestOf([...wrapped]);
  const runsOn = (line: Line, next: Line) =>
    margin >= NARROWEST_PAGE &&
    Math.abs(widthOf(line) - margin) <= RAGGEDNESS &&
    isUnfinished(line) &&
    isProse(next) &&
    !(isLabelled(next) || starts.has(next) || amends(next.text));
  return lines.flatMap((line, i) => {
    const next = lines[i + 1];
    if (!next || !(wrapped.has(line) || runsOn(line, next))) return [];
    return {
      from: line.from + line.text.trimEnd().length,
      to: next.from + next.text.search(/\S/),
      insert: "",
    };
  });
}

function stopsBesideInstructions({ text }: Scan): number[] {
  const stops = stopsIn(text);
  const amending = stops.length > 0 ? sentencesIn(text).map(amends) : [];
  return stops.filter((_, i) => amending[i] || amending[i + 1]);
}

/** Puts a line break on either side of an instruction that shares its line. */
function breaksIn({ lines }: Law): Edit[] {
  return lines
    .filter((line) => isProse(line) && line.derive(stopsBesideInstructions).length > 0)
    .flatMap((line) => line.derive(stopsBesideInstructions).map((stop) => line.from + stop))
    .map((at) => ({ from: at, to: at, insert: "\n" }));
}

/** Makes each row of a Word table one line with tabs, as new rows are typed. A bill may also be laid out in a table. */
function rowsIn({ tables }: Law): Edit[] {
  const isLayout = ({ lines, columns }: Table) =>
    columns < 2 || lines.some(({ scan }) => scan.form === "instruction");
  return tables
    .filter((table) => table.form === "file" && !isLayout(table))
    .flatMap((table) =>
      table.rows.map(({ from, to, cells }) => {
        const texts = Array.from({ length: table.columns }, () => "");
        for (const { column, text } of cells) texts[column] = text.trim().replace(/\s*[\n\t]\s*/g, "　");
        return { from, to, insert: texts.join("\t") };
      }),
    );
}

function edited({ law, origin }: Relined, edits: readonly Edit[]): Relined {
  if (edits.length === 0) return { law, origin };
  const rewritten = new RewrittenText(law.text, edits);
  const copy = law.copy();
  copy.update([{ edits }]);
  return { law: copy, origin: (range) => origin(rewritten.origin(range)) };
}

/** Mends the lines of a bill that was copied from a page, or typed with several instructions to a line. `first` is done before all else. */
export function relined(bill: Law, first: readonly Edit[] = []): Relined {
  const start = edited({ law: bill, origin: ({ from, to }) => ({ from, to }) }, first);
  const rows = edited(start, rowsIn(start.law));
  const unwrapped = edited(rows, joinsIn(rows.law));
  return edited(unwrapped, breaksIn(unwrapped.law));
}
