import type { Line } from "../law/index.ts";
import { unspaced } from "../text/folded.ts";
import { type Range, shift } from "../text/range.ts";
import { parseInstruction } from "./grammar.ts";
import type { Amendment } from "./parse.ts";
import type { Relined } from "./reline.ts";

/** The words before 中 in the one instruction for many laws, whose items then name each law and its provisions. */
const MANY_LAWS = /^ *次(?:の各号)?に掲げる[^「]*規定(?=中、?「.*(?:改め|加え|削)る。 *$)/;

/** A title, with its number if it has one, up to the first provision. */
const TITLE = /^(.+?)(?: *\([^()]*号[^()]*\)|(?=第[^第]{1,6}[章条]|別[表記]|様式|[附付本]則|題名|目次)|$) */;

export const amendsMany = ({ scan, wordsStart }: Line) => MANY_LAWS.test(scan.folded.slice(wordsStart));

/** What 「次に掲げる条例の規定中…」 does to each law in `items`. A line that is no such item is a fault of them all. */
export function listedAmendments(lead: Line, items: readonly Line[], { origin }: Relined): Amendment[] {
  const opening = MANY_LAWS.exec(lead.scan.folded.slice(lead.wordsStart))?.[0].length ?? 0;
  const change = lead.rangeOf({ start: lead.wordsStart + opening, end: lead.scan.folded.length });
  const unread = (line: Line): Amendment => {
    const at = origin(line);
    return {
      opening: at,
      title: undefined,
      instructions: [{ ...at, end: at.to, operations: [], faults: [{ cause: "unreadable", at }] }],
    };
  };
  if (items.length === 0) return [unread(lead)];
  return items.map((item) => {
    const { folded, spacedLabel } = item.scan;
    const [named = "", title] = TITLE.exec(folded.slice(spacedLabel?.wordsStart)) ?? [];
    if (!title || spacedLabel?.level !== "item") return unread(item);
    const places = item.rangeOf({
      start: spacedLabel.wordsStart + named.length,
      end: folded.trimEnd().length,
    });
    const cited = item.text.slice(places.from - item.from, places.to - item.from);
    const inBill = (range: Range) =>
      range.from < cited.length
        ? { from: places.from + range.from, to: Math.min(places.to, places.from + range.to) }
        : shift(range, change.from - cited.length);
    const at = origin(item);
    const { operations, faults } = cited
      ? parseInstruction(
          cited + lead.text.slice(change.from - lead.from),
          (range) => origin(inBill(range)),
          [],
        )
      : { operations: [], faults: [{ cause: "unsupported", at } as const] };
    return {
      opening: at,
      title: unspaced(title),
      isListed: true,
      instructions: [{ ...at, end: at.to, operations, faults }],
    };
  });
}
