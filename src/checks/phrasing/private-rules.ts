// Mistakes in any legal text that, in a draft, the checks `terms` and `spelling` tell. Private rules get neither
// check, since most of what those report is official style.
import { KANA_SPELLINGS, TERMS } from "../../languages/japanese/term-sets.ts";
import type { Scan } from "../../law/index.ts";
import { findAll } from "../../text/find-all.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { byPattern, type Finder, replacing, type Slip } from "./slip.ts";

/** 若しくは and 並びに, in kanji and in kana, each with its partner in the same script and with any that will do. */
const PAIRS = new Map(
  TERMS.flatMap(({ text, set }) => {
    const partner = set.usage?.[text]?.partner;
    if (!partner) return [];
    const [kana = text, kanaPartner = partner] = [KANA_SPELLINGS[text], KANA_SPELLINGS[partner]];
    const anyPartner = new RegExp(`${partner}|${kanaPartner}${partner === "又は" ? "|あるいは|或" : ""}`);
    return [
      [text, { partner, anyPartner }],
      [kana, { partner: kanaPartner, anyPartner }],
    ] as const;
  }),
);

/** After one kanji, 並び is a noun: 横並びに. */
const NEEDS_PARTNER = new RegExp(`(?:${[...PAIRS.keys()].join("|")})(?<![歯横縦]並びに)`, "g");

/** A stop inside brackets ends no sentence. */
const SENTENCE = /(?:\([^()]*\)|[^。])+/g;

function lonePartners({ folded }: Scan): Slip[] {
  if (folded.search(NEEDS_PARTNER) < 0) return [];
  return findAll(folded, SENTENCE).flatMap(({ 0: sentence, index }) =>
    findAll(sentence, NEEDS_PARTNER).flatMap((match) => {
      const pair = PAIRS.get(match[0]);
      if (!pair || pair.anyPartner.test(sentence)) return [];
      const { start, end } = foldedRangeOfMatch(match);
      const slip = replacing("partner", { start: index + start, end: index + end }, pair.partner);
      // Formal prose joins two things by 並びに alone.
      return [{ ...slip, isHint: match[0].endsWith("に") }];
    }),
  );
}

const FINDERS: readonly Finder[] = [
  lonePartners,
  // 関わらず is "not concerning". It can stand for "whatever the amount", but not for "in spite of".
  byPattern("word", "[関係]わらず(?<=(?:にも|(?:[条項号]|規[定程]|定め)に).{4})", "かかわらず"),
  // Only the Diet and troops are 召集, only buildings 施工, and a 規程 is a whole text.
  byPattern("word", "召集(?<!(?:国会|軍隊?)[のをが]?..)", "招集"),
  byPattern(
    "word",
    "施工(?<=(?:[条項章]|規[約則程]|会則|定款)の..|(?:規[約則程]|会則|定款)は、[^。]{0,20}(?:から|より)、?..)",
    "施行",
  ),
  byPattern("word", "規程(?<=[条項号]の..)", "規定"),
];

export const slipsOfPrivateRules = (scan: Scan): Slip[] => FINDERS.flatMap((find) => find(scan));
