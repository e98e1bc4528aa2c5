// Lists that begin again under each of several names, as the duties of a town's departments do: 総務課の項第1号.
import type { Line } from "../law/index.ts";

const LONGEST_NAME = 30;

const isName = ({ scan: { folded, labels, form, hasWords }, layout }: Line) =>
  form === "text" &&
  hasWords &&
  !layout?.cell &&
  labels.every(({ isTight }) => isTight) &&
  folded.trim().length <= LONGEST_NAME &&
  !/[。、\t=]|^ *(?:\(|備 *考|注 *$)/.test(folded);

const opensList = (line: Line | undefined) =>
  !line?.layout?.cell &&
  line?.scan.labels.some(
    ({ number, isTight, style }) => number.join() === "1" && (!isTight || style.includes(")")),
  );

/** Among some lines, the names with a list right below them, and all the names. None if there are fewer lists than `fewest`. */
export function findHeadedLists(lines: readonly Line[], fewest = 2): { heads: Set<Line>; names: Set<Line> } {
  const heads = lines.filter((line, i) => isName(line) && opensList(lines[i + 1]));
  return heads.length < fewest
    ? { heads: new Set(), names: new Set() }
    : { heads: new Set(heads), names: new Set(lines.filter(isName)) };
}
