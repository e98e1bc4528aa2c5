// Mistakes in any legal text that, in a draft, the checks `terms` and `spelling` tell. Private rules get neither
// check, since most of what those report is official style.
import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { asHint, type PhrasingSlip, replacing, type SlipFinder, slipsMatching } from "./slip.ts";

/** A stop inside brackets ends no sentence. */
const SENTENCE = /(?:\([^()]*\)|[^。])+/g;

/** Finds a conjunction in the sentences that lack its partner. */
function withoutPartner(conjunction: string, partner: string, anyPartner: RegExp): SlipFinder {
  // After one kanji, 並び is a noun: 横並びに.
  const pattern = new RegExp(`(?<![歯横縦])${conjunction}`, "g");
  return ({ folded }) =>
    folded.includes(conjunction)
      ? findAll(folded, SENTENCE)
          .filter(([sentence]) => !anyPartner.test(sentence))
          .flatMap(({ 0: sentence, index: offset }) =>
            findAll(sentence, pattern).map(({ index }) => {
              const start = offset + index;
              return replacing("partner", { start, end: start + conjunction.length }, partner);
            }),
          )
      : [];
}

const ANY_OR = /又は|または|あるいは|或い?は/;

const FINDERS: readonly SlipFinder[] = [
  withoutPartner("若しくは", "又は", ANY_OR),
  // Everyday prose joins two things by もしくは alone, and formal prose by 並びに.
  asHint(withoutPartner("もしくは", "または", ANY_OR)),
  asHint(withoutPartner("並びに", "及び", /及び|および/)),
  asHint(withoutPartner("ならびに", "および", /及び|および/)),
  // 関わらず is "not concerning". It can stand for "whatever the amount", but not for "in spite of".
  slipsMatching("word", "[関係]わらず(?<=(?:にも|(?:[条項号]|規[定程]|定め)に).{4})", "かかわらず"),
  // Only the Diet and troops are 召集, only buildings 施工, and a 規程 is a whole text.
  slipsMatching("word", "召集(?<!(?:国会|軍隊?)[のをが]?..)", "招集"),
  slipsMatching(
    "word",
    "施工(?<=(?:[条項章]|規[約則程]|会則|定款)の..|(?:規[約則程]|会則|定款)は、[^。]{0,20}(?:から|より)、?..)",
    "施行",
  ),
  slipsMatching("word", "規程(?<=[条項号]の..)", "規定"),
];

export const slipsOfPrivateRules = (scan: Scan): PhrasingSlip[] => FINDERS.flatMap((find) => find(scan));
