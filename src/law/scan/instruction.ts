import { NUMBER, parseNumber } from "../../text/numerals.ts";
import { type Level, levelOfUnit } from "../level.ts";
import { BRANCHES } from "../ordinal.ts";

// These tell an instruction by how it begins and ends, which is all that the tree needs. What it says is read in
// amendment/grammar.ts. They take faulty instructions too, so that the faults can be reported.

/** The provisions that an instruction says will follow it. */
export interface Announcement {
  readonly level: Level;
  readonly count: number;
}

const TAIL_LENGTH = 60;

const PLACE = "第|同[編章節款条項号表]|目次|題名|本則|[附付]則|別表|別記|様式|前文";
const NAMES_A_PLACE = new RegExp(`^ *(?:${PLACE}|「第${NUMBER}[編章節款目])`);
const RESUMES = /^[ 」]*(?:に改め|を加え|を削)/;

const LAST_CLAUSES = [
  "(?:」[にをと]、?(?:それぞれ)?|[次左]の(?:ように|とおり))(?:改め|加え)る",
  "(?:」|[次左]の[^、。]{1,30})を(?:加える|付する?)",
  "を削る",
  "繰り?[上下]げる",
  "項を(?:同条|[附付]則)とする",
  "の[部款項目表]とする",
  "を別[表記紙図]とする",
  `を[^、。「」]{0,8}様式[^、。「」]{0,10}(?:その${NUMBER}\\)?|\\([^()]{1,4}\\))とする`,
  `を[^、。「」]{0,12}備考(?:の?${NUMBER})?とする`,
  `(?:備考|中|、)${NUMBER}を[^、。「」]{0,6}${NUMBER}とする`,
  `を(?:(?:${PLACE})[^、。「」]{0,24})?(?:[編章節款目条項号]${BRANCHES}|第${NUMBER}|様式|(?<![ァ-ー])[ア-ン]|\\(\\w{1,4}\\))(?:まで)?とする`,
];
const GIVES_AN_ORDER = new RegExp(`(?:${LAST_CLAUSES.join("|")})。?$`);

const AS_FOLLOWS = "、?(?:次の(?:表の)?よう|左のよう|次のとおり)に?";
const OPENS_AMENDMENT = new RegExp(
  `(?:(?:の?一部を|を|中)?${AS_FOLLOWS}改正する|(?<=[法律令例則程綱示)])の一部を${AS_FOLLOWS}改める)。$`,
);

const ADDS = new RegExp(`[次左]の(?:[^、。]*?)(${NUMBER})([編章節款目条項号])[^、。]*を加える。$`);
const REPLACES = new RegExp(`([編章節款目条項号])${BRANCHES}(まで)?を[次左]のように改める。$`);

const tailOf = (line: string) => line.trimEnd().slice(-TAIL_LENGTH);

/** True of 「…法の一部を次のように改正する。」, after which the text speaks of that other law. */
export const opensAmendment = (line: string) => OPENS_AMENDMENT.test(tailOf(line));

/** The title in such a line, without the law's number. */
export const amendedTitleOf = (words: string) =>
  words
    .trim()
    .replace(OPENS_AMENDMENT, "")
    .replace(/\([^()]*(?:号|以下「)[^()]*\)$/, "");

export const namesAPlace = (line: string) => NAMES_A_PLACE.test(line);

export const endsInstruction = (line: string) =>
  GIVES_AN_ORDER.test(tailOf(line)) || /^[ 」]*(?:に改め|を加え)る。/.test(line);

/** True of a line that stops where part of a table or of the contents is about to be quoted. */
export const breaksOff = (line: string) =>
  /(?:[項表次欄部款目号考]中|(?:別表|別記|様式)[^「。]{0,30}中|」(?:を|に、|の[下次]に)|に改め、.*中)「?$/.test(
    tailOf(line),
  ) ||
  (/^ *目次中「/.test(line) && line.lastIndexOf("「") > line.lastIndexOf("」"));

/** True of an instruction (改め文) such as 「第三条中「甲」を「乙」に改める。」, or of the first or last line of one. */
export const isInstruction = (line: string) =>
  (namesAPlace(line) || RESUMES.test(line)) && (endsInstruction(line) || breaksOff(line));

export function announcementOf(instruction: string): Announcement | undefined {
  const tail = tailOf(instruction);
  const [, count, added] = ADDS.exec(tail) ?? [];
  if (count && added) return { level: levelOfUnit(added), count: parseNumber(count) };
  const [, replaced, isRange] = REPLACES.exec(tail) ?? [];
  if (!replaced) return undefined;
  const lastClause = tail.slice(tail.lastIndexOf("、") + 1);
  return { level: levelOfUnit(replaced), count: isRange ? Infinity : lastClause.split("及び").length };
}
