import { isProvision, type Line, type Scan } from "../../law/index.ts";
import { count } from "../../text/count.ts";
import { NUMBER, numeralLike, parseNumber } from "../../text/numerals.ts";
import { type FaultFinder, faultsMatching, type MechanicalFault } from "./fault.ts";

/** The predicates that provisions end in. */
const PREDICATE =
  "(?:ならない|でない|ではない|できない|しない|できる|[とに]する|[一-鿿]する|をいう|による|定める|みなす|置く|行う|負う|努める|ます|ません)";

const UNSTOPPED_END = new RegExp(`${PREDICATE} *$`);
const UNSTOPPED_SENTENCE = new RegExp(`${PREDICATE}(?= ?(?:ただし|この場合において)、)`, "g");

/** Anything shorter may be a heading, such as 第3条 届出をする. */
const SHORTEST_SENTENCE = 12;

const stopAfter = (folded: string, end: number): MechanicalFault => ({
  kind: "stop",
  start: end - 1,
  end,
  right: `${folded[end - 1]}。`,
});

const stopsWithin = ({ folded }: Scan): MechanicalFault[] =>
  Array.from(folded.matchAll(UNSTOPPED_SENTENCE), ({ 0: predicate, index }) =>
    stopAfter(folded, index + predicate.length),
  );

/** Stops that are missing inside a line, and marks that were typed twice. A row of them leads the eye, or leaves a gap. */
export const MARK_FAULTS: readonly FaultFinder[] = [
  stopsWithin,
  // An item that ends in a noun takes no stop, unless the noun is こと or とき.
  faultsMatching("mark", /もの。(?= *$)(?<=^ *\(\d{1,2}\) [^。]*もの。)/g, () => "もの"),
  faultsMatching("mark", /\)。(?<=[くむうじる]\)。)(?=を|において|の規定|に規定)/g, () => "。)"),
  faultsMatching("mark", /(?<=[ぁ-ヺ一-鿿)])(?:、[、。]|。[、。])(?![、。])/g, (marks) =>
    marks[0] === marks[1] ? marks[0] : undefined,
  ),
];

/** The place of a Western full stop that ends a Japanese sentence. */
const dotAtEnd = ({ folded }: Scan) => /(?<=[ぁ-ん])\. *$/.exec(folded)?.index;

/** Sentences that end in . where the text has 。 many times as often. */
export function strayDots(lines: readonly Line[]): [Line, MechanicalFault][] {
  const dots = lines.flatMap((line): [Line, MechanicalFault][] => {
    const start = line.derive(dotAtEnd);
    return start === undefined ? [] : [[line, { kind: "mark", start, end: start + 1, right: "。" }]];
  });
  return 4 * dots.length < lines.filter(({ scan }) => scan.endsSentence).length ? dots : [];
}

const stopAtEnd = ({ folded, endsSentence }: Scan): MechanicalFault | undefined =>
  !endsSentence && UNSTOPPED_END.test(folded.trimEnd().slice(-8))
    ? stopAfter(folded, folded.trimEnd().length)
    : undefined;

/** A whole sentence, with its topic or its duty, and no caption or name of a case. */
const WHOLE_SENTENCE =
  /は、.*(?:する|による)$|(?:ならない|限りでない|ことができる|とする|をいう|ものとします|なりません)$/;

/** A sentence that ends in a predicate and no 。, unless it may run on in the next line. */
export function missingStop(line: Line, next: Line | undefined): MechanicalFault | undefined {
  const fault = line.derive(stopAtEnd);
  if (!fault || fault.end - line.wordsStart < SHORTEST_SENTENCE) return undefined;
  const { holder } = line;
  const isParagraph = isProvision(holder) ? holder.level === "paragraph" : holder.kind === "supplement";
  const runsOn = next?.role === "text" && !next.scan.spacedLabel && !next.label && next.holder === holder;
  if (runsOn || (next?.role === "cell" && /^[ぁ-ん]/.test(next.scan.folded))) return undefined;
  const isSentence =
    (isParagraph && line.isProse) || WHOLE_SENTENCE.test(line.scan.folded.slice(0, fault.end));
  return isSentence ? fault : undefined;
}

const ANNOUNCED = new RegExp(
  `(?<=(?:次|以下|下記|左)の|次に掲げる)${NUMBER}(?=種類?|つ|区分|項目|要件|段階|類型|通り|とおり)(?!.{1,2}以上)`,
  "g",
);

const POINTS_TO_LIST = /次の(?!とおり|通り|各号)|次に掲げる/g;

/** The number of things that a line says will follow, unless the list may be of something else that it names. */
function announcedIn({ folded }: Scan): RegExpExecArray | undefined {
  const [first, second] = folded.matchAll(ANNOUNCED);
  return !first || second || count(folded, POINTS_TO_LIST) > 1 ? undefined : first;
}

/** 次の3種類 before a list of two. */
export function wrongCount(line: Line): MechanicalFault | undefined {
  const announced = line.derive(announcedIn);
  if (!announced) return undefined;
  const { lists, hasLooseLines } = line.holder;
  const list = lists.item ?? lists.subitem;
  if (!list || hasLooseLines || list.isExcerpt || list.isRestarted || list.breaks.length > 0)
    return undefined;
  const items = list.members.filter(
    (item) => !/^削 ?除/.test(item.line.scan.folded.slice(item.line.wordsStart)),
  );
  const { 0: numeral, index: start } = announced;
  const said = parseNumber(numeral);
  // 次の一つに該当する means any one of them.
  if (said === 1 || items.length < 2 || said === items.length || items[0]?.line.index !== line.index + 1)
    return undefined;
  const range = { start, end: start + numeral.length };
  return { kind: "count", ...range, right: numeralLike(line.typed(range), items.length) };
}
