import { type Literal, literalsMatching } from "./template.ts";

const SIGNS = "甲乙丙丁戊";
const SIGN = `[${SIGNS}]`;

/** Signs that stand alone or after a role, as in 甲は and 被告乙に, unlike those of 装甲, 甲種 and 一丁目. */
const STARTS = "(?<=^|[^\\p{sc=Han}\\d]|[者人告社主])";
const ENDS = "(?=$|[^\\p{sc=Han}\\d]|[又及若並間双両協各宛]|以外|自[ら身]|所[有定]|指定)";

/** 甲及び乙 is one literal, since the model could part the two. */
const PARTIES = new RegExp(
  `${STARTS}${SIGN}(?:(?:、?${SIGN}){0,3}(?:及び|および|並びに|(又は|または|若しくは))${SIGN}|${SIGN}{0,4})側?${ENDS}`,
  "gu",
);

const ALL = new Intl.ListFormat("en", { type: "conjunction" });
const ANY = new Intl.ListFormat("en", { type: "disjunction" });

function writePartyNames([written, or]: RegExpExecArray): string {
  const signs = [...written].filter((sign) => SIGNS.includes(sign));
  return (or ? ANY : ALL).format(signs.map((sign) => `Party ${"ABCDE"[SIGNS.indexOf(sign)]}`));
}

/** 甲 is Party A, 乙 is Party B, and so on. */
export const partyLiterals = (text: string): Literal[] =>
  literalsMatching(text, PARTIES, "sign", writePartyNames).map((literal) => ({ ...literal, isParty: true }));
