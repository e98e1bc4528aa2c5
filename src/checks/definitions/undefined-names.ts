import { glossaryOf, type Law, type Scan } from "../../law/index.ts";
import type { Finding } from "./finding.ts";
import { isOwnText, type Noun } from "./nouns.ts";

/** A kind of law that stands by itself, and not at the end of a title or after この, 同 or 当該. */
const BARE_KIND =
  /(?<=^|[、。( ]|[はがをに]|及び|又は|並びに|若しくは|から|づき|より|うち|係る)[新旧]?(?:法|[政省府]?令|施行(?:令|規則)|条例|規則|規程|要綱)$/;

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

/** The first mention of each law that is called by a short name, 条例第3条, which the text never gives. */
export function undefinedNames(law: Law): Finding[] {
  const [main, ...others] = law.bodies;
  const articles = main?.lists.article;
  // A fragment may have its definitions in the part that is not here.
  if (!articles || articles.isExcerpt || articles.members[0]?.number[0] !== 1) return [];
  if (articles.members.length < 2 || others.some(({ kind }) => kind === "insertion")) return [];
  const isWhole = others.some(({ kind }) => kind === "supplement");
  const { definitions } = glossaryOf(law);
  const uses: Finding[] = [];
  for (const line of law.lines) {
    if (line.role !== "text" || !isOwnText(line)) continue;
    for (const name of line.derive(bareNamesIn))
      if (!definitions.has(name.word))
        uses.push({ kind: "undefined", ...line.rangeOf(name), term: name.word, source: line });
  }
  return [...new Set(uses.map(({ term }) => term))].flatMap((term) => {
    const [first, ...later] = uses.filter((use) => use.term === term);
    // A definition that is misworded is still a definition.
    const isNamed = law.text.includes(`「${term}」`) || law.text.includes(`以下${term}`);
    // A 要綱 may take the 規則 that it stands under for granted.
    const isHint = (later.length >= MOST_SLIPS && !isWhole) || term === "規則";
    return first && !isNamed ? [{ ...first, isHint }] : [];
  });
}
