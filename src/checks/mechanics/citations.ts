import { type Citation, rankOf, type Scan } from "../../law/index.ts";
import { ERA_YEAR } from "../../text/dates.ts";
import { ERA } from "../../text/eras.ts";
import { NUMBER, NUMERAL } from "../../text/numerals.ts";
import { type FaultFinder, faultsMatching, type MechanicalFault } from "./fault.ts";

const IN_OTHER_NUMBER = new RegExp(`(?:\\d、|${NUMERAL}・|${ERA})$`);

/** The end of a list of things that go by number: 区画道路六号、九号及び. */
const NUMBERED_THINGS = new RegExp(
  `(?<![第条項法例則令]|${NUMERAL})(?<=[一-鿿])(?:${NUMBER}号(?:、|及び|又は))+$`,
);

function shortSteps({ steps, before, start: first, end: last }: Citation, folded: string): MechanicalFault[] {
  if (steps[0].level === "item" && NUMBERED_THINGS.test(folded.slice(Math.max(0, first - 60), first)))
    return [];
  // 1条を加える counts articles, 三条市 is a town, and 平成31条 is a year. 第1,455号 is one number, as is 第一〇・〇一号.
  if (/^(?:を加え|[市町村])/.test(folded.slice(last, last + 3)) || IN_OTHER_NUMBER.test(before)) return [];
  return steps.flatMap((step, i): MechanicalFault[] => {
    if (step.by !== "number") return [];
    const { start, end, text, lacks } = step;
    if (lacks === "prefix") return [{ kind: "omitted", start, end, right: `第${text}` }];
    // Notices and guidelines number their provisions 第1, 第2. In a law, a paragraph after it shows that 条 is missing.
    const lacksUnit = lacks === "unit" && steps[i + 1]?.level === "paragraph" && /[法律令例則]$/.test(before);
    return lacksUnit ? [{ kind: "omitted", start, end, right: text.replace(/(?=の|$)/, "条") }] : [];
  });
}

function shortLawNumbers({ lawNumbers, folded }: Scan): MechanicalFault[] {
  return lawNumbers.flatMap(({ start, end, kind, number }): MechanicalFault[] => {
    const serial = folded.indexOf(kind, start) + kind.length;
    const written = folded.slice(serial, end);
    // The history notes of a municipal code, 一部改正〔平成28年規則31号〕, are short by custom.
    return number === undefined || written.includes("第") || /[〔[]/.test(folded.charAt(start - 1))
      ? []
      : [{ kind: "omitted", start: serial, end, right: `第${written.trimStart()}` }];
  });
}

/**
 * 第12条第5条 or 第1項第3項. The scan ends a citation at a step that does not go deeper, so such a step opens a
 * second one that touches the first. Whether its unit is wrong or a comma is missing, only the drafter can tell.
 */
function stepsOutOfOrder({ citations, lawNumbers, mentionsTable }: Scan): MechanicalFault[] {
  return citations.flatMap(({ steps: [step] }, i): MechanicalFault[] => {
    const above = citations[i - 1]?.steps.at(-1);
    if (above?.end !== step.start || step.by !== "number" || step.lacks) return [];
    if (above.by === "name" || above.by === "sign" || rankOf(step.level) > rankOf(above.level)) return [];
    // A law's number ends in 号, and the rows of a table are called 項 and 号 in any order.
    if (above.level === "item" && (mentionsTable || !citations[i - 1]?.steps[1])) return [];
    if (lawNumbers.some(({ end }) => end === step.start)) return [];
    return [{ kind: "level", start: step.start, end: step.end }];
  });
}

/** What a law number calls its law, with whoever made it: 法律, 厚生省令, 甲市条例. */
const KIND = "[^ぁ-ん\\d、。()年月]{0,16}(?:法律|[政省府]令|条例|規則|告示|訓令)";

/** After these a number counts something else than provisions, or goes on as a citation may. */
const NO_JUNK =
  "[のノ、・,.~〜―ー万号条項章節編款目種類級次回期年月日版表面欄部者及又並若乃別様 -]|から|ない|また|およ";

/** What follows the unit of a citation, and no word that merely begins with 条, 項 or 号. */
const CITES = "第|の規定|に規定|に掲げ|ただし書|各[項号]|\\)|及び|又は|$";

const GARBLED = [
  `第${NUMERAL}{1,6}(?!${NO_JUNK})(?:(?!${NUMERAL})[ぁ-ヺ一-鿿]){1,3}(?<![第前同次本各の])${NUMERAL}{0,4}[条項号](?=${CITES}|の${NUMERAL})`,
  `第\\d{1,3} \\d{1,3}[条項号]`,
  "第[①-⑳][条項号]",
  `(?:第|${ERA}|[年月])${NUMERAL}{1,3}_${NUMERAL}{1,3}[年月日条項号]`,
  `条(?:の${NUMBER})*の(?![第前同次本各表])[一-鿿](?<!${NUMERAL})${NUMERAL}{0,3}(?=第${NUMBER}[項号])`,
  `(?<=[法例則令]第)${NUMBER}(?!${NUMERAL}|${NO_JUNK})[一-鿿](?=第${NUMBER}項)`,
  `${ERA}${NUMERAL}{1,3}(?!${NUMERAL}|${NO_JUNK})[ぁ-ヺ一-鿿]${NUMERAL}?年(?=${NUMBER}月|${KIND}第)`,
];

const garbledNumbers = faultsMatching("garbled", new RegExp(GARBLED.join("|"), "g"));

/** Faults in a law's number. Unlike a citation, it is not abbreviated even in a table. */
export const LAW_NUMBER_FAULTS: readonly FaultFinder[] = [
  faultsMatching("mark", new RegExp(`号。(?=\\))(?<=\\(${ERA_YEAR}${KIND}第${NUMBER}号。)`, "g"), () => "号"),
  shortLawNumbers,
  faultsMatching(
    "omitted",
    new RegExp(`${ERA}${NUMBER}(?!${NUMERAL})(?=${KIND}第)`, "g"),
    (year) => `${year}年`,
  ),
  faultsMatching("omitted", new RegExp(`法(?=第${NUMBER}号)(?<=\\(${ERA_YEAR}法)`, "g"), () => "法律"),
  faultsMatching(
    "omitted",
    new RegExp(`第${NUMBER}(?=[)。])(?<=\\(${ERA_YEAR}${KIND}第${NUMBER})`, "g"),
    (serial) => `${serial}号`,
  ),
  faultsMatching(
    "level",
    new RegExp(`[条項](?=[)。])(?<=\\(${ERA_YEAR}${KIND}第${NUMBER}.)`, "g"),
    () => "号",
  ),
];

/** Citations that lack a word of their form. */
export const incompleteCitations: FaultFinder = (scan) => {
  const faults = scan.citations.flatMap((citation) => shortSteps(citation, scan.folded));
  // What follows the junk in 第三排二条 only seems to lack its 第.
  const garbled = faults.length > 0 ? garbledNumbers(scan) : [];
  return faults.filter(({ start }) => !garbled.some((junk) => junk.start < start && start < junk.end));
};

/** Citations that cannot be read as they stand. */
export const MISSHAPEN_CITATIONS: readonly FaultFinder[] = [
  stepsOutOfOrder,
  faultsMatching(
    "level",
    new RegExp(`条(?=(?:の${NUMBER})?様式[)(、にをの])(?<=(?:別記|\\()第${NUMBER}条)`, "g"),
    () => "号",
  ),
  // A law that has a short name has articles, so one is lost from 法第1項第3号.
  faultsMatching("level", new RegExp(`第(?<=(?<![一-鿿る])(?:法|条例)第)${NUMBER}項(?=第${NUMBER}号)`, "g")),
  garbledNumbers,
];
