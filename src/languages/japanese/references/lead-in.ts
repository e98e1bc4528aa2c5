import { cachedByIdentity } from "../cached.ts";
import type { Line } from "../provisions/line.ts";
import type { PlacedLine } from "../provisions/structure.ts";
import { type Citation, citationsOf } from "./citations.ts";
import { lawNamedBy } from "./law.ts";

const LISTS_PROVISIONS = /(?:各号|次)に掲げる([^、。]{1,30})の規定/;

/** Whether a paragraph says that its items list provisions of another law, or how to read them. */
const leadInOf = cachedByIdentity((line: Line) => {
  const [, owner = ""] = LISTS_PROVISIONS.exec(line.text) ?? [];
  const citesOtherLaw = citationsOf(line).some(({ law }) => law === "foreign");
  return { listsOtherLaw: lawNamedBy(owner) === "foreign" || (citesOtherLaw && /読み?替え/.test(line.text)) };
});

/** True of an article that opens a column of an item, under a paragraph such as 次の各号に掲げる同法の規定. */
export function isListedFromOtherLaw(
  { from, law, steps: [step] }: Citation,
  { line, wordsFrom }: PlacedLine,
  leadIn: Line,
): boolean {
  const isBareArticle = law === "unsaid" && step.by === "number" && step.level === "article";
  const opensColumn = from === wordsFrom || line.text.charAt(from - 1) === " ";
  return isBareArticle && opensColumn && leadInOf(leadIn).listsOtherLaw;
}
