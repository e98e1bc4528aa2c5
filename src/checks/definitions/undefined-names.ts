import { bareTitleOf, glossaryOf, type Law, type Scan } from "../../law/index.ts";
import { groupBy } from "../../text/group-by.ts";
import type { NamingFault } from "./finding.ts";
import { isOwnText, type Noun, nounsMatching } from "./nouns.ts";
import { COMMITTEE_KINDS } from "./shapes.ts";

/** Where a name stands by itself, and not at the end of a title or after この, 同 or 当該. */
const ALONE = "(?<=^|[、。( ]|[はがをに]|及び|又は|並びに|若しくは|から|づき|より|うち|係る)";

const BARE_KIND = new RegExp(`${ALONE}[新旧]?(?:法|[政省府]?令|施行(?:令|規則)|条例|規則|規程|要綱)$`);

/** What has the shape of a short name: a party, the subject of a contract, or a kind of body. */
const BARE_TERM = new RegExp(
  `${ALONE}(?:[甲乙丙丁]|本件(?!契約)[一-鿿ァ-ヺー]{2,8}|本[ァ-ヺー]{2,}|(?:${COMMITTEE_KINDS.join("|")})会)(?=[はがをにのとへ]|から|及び|又は)`,
  "g",
);

/** Unless the text runs to its supplement, a name that is cited more often than this is the text's habit, and may be defined in a part that is not here. */
const MOST_SLIPS = 2;

/** Besides a citation, these words after a kind of law show that one law is meant. */
const MEANS_ONE_LAW = /(?:及び|又は)この|の施行に[関つ]/g;

/** The kinds of law that a line uses as names. */
function bareNamesIn(scan: Scan): Noun[] {
  const { folded, citations } = scan;
  const cited = citations.flatMap(({ owner, steps, start }) =>
    owner === "other" && steps[0].level === "article" ? [start] : [],
  );
  return [...cited, ...Array.from(folded.matchAll(MEANS_ONE_LAW), ({ index }) => index)].flatMap((end) => {
    const word = BARE_KIND.exec(folded.slice(Math.max(0, end - 12), end))?.[0];
    return word && !scan.quoteAt(end) ? [{ start: end - word.length, end, word }] : [];
  });
}

const bareTermsIn = (scan: Scan) => nounsMatching(BARE_TERM, scan);

/** True if the rest of a text shows that a word is meant as a short name. */
function needsDefinition(law: Law, word: string): boolean {
  const terms = [...glossaryOf(law).definitions.keys()];
  // Terms of use often list their terms without quotes, each at the head of an item.
  const heads = new RegExp(`^${word}(?:[ :]|$)`);
  if (law.lines.some(({ scan, wordsStart }) => heads.test(scan.folded.slice(wordsStart)))) return false;
  if (word.length === 1) return terms.some((term) => /^[甲乙丙丁]$/.test(term));
  if (word.startsWith("本")) {
    // 本ガイドライン is the text itself, and 本件業務完了 begins with a name.
    const isKnown = bareTitleOf(law)?.includes(word.slice(1)) || terms.some((term) => word.startsWith(term));
    return !isKnown && terms.some((term) => /^[本当]./.test(term));
  }
  // A regulation may take a body's name from its ordinance, but then never spells it out.
  const isSpeltOut = new RegExp(
    `(?:(?!当該)[一-鿿ァ-ヺー]{2}|づくり)${word}(?![^、。]{0,20}(?:法|法律|条例|規則))`,
  );
  return (
    !terms.includes(`${word}等`) &&
    law.lines.some((line) => line.role === "text" && isSpeltOut.test(line.scan.folded))
  );
}

/** The first mention of each short name that the text never gives: the 条例 of 条例第3条, a party 丙, a 本サイト. */
export function undefinedNames(law: Law): NamingFault[] {
  const [main, ...others] = law.bodies;
  const articles = main?.lists.article;
  // A fragment may have its definitions in the part that is not here.
  if (!articles || articles.isExcerpt || articles.members[0]?.number[0] !== 1) return [];
  if (articles.members.length < 2 || others.some(({ kind }) => kind === "insertion")) return [];
  const isWhole = others.some(({ kind }) => kind === "supplement");
  const { definitions } = glossaryOf(law);
  const uses: NamingFault[] = [];
  for (const line of law.lines) {
    if (line.role !== "text" || !isOwnText(line)) continue;
    for (const name of line.derive(bareNamesIn))
      if (!definitions.has(name.word))
        uses.push({ kind: "undefined", ...line.rangeOf(name), term: name.word, source: line });
    for (const name of line.derive(bareTermsIn))
      if (!definitions.has(name.word))
        uses.push({ kind: "undefinedTerm", ...line.rangeOf(name), term: name.word, source: line });
  }
  return [...groupBy(uses, ({ term }) => term)].flatMap(([term, [first, ...later]]) => {
    if (first.kind === "undefinedTerm" && !needsDefinition(law, term)) return [];
    // A definition that is misworded is still a definition.
    const isNamed = law.text.includes(`「${term}」`) || law.text.includes(`以下${term}`);
    // A 要綱 may take the 規則 that it stands under for granted.
    const isHint = (first.kind === "undefined" && later.length >= MOST_SLIPS && !isWhole) || term === "規則";
    return isNamed ? [] : [{ ...first, isHint }];
  });
}
