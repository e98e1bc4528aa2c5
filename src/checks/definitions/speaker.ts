// 弊社 in terms that have named their author 当社.
import { glossaryOf, type Law, type Scan } from "../../law/index.ts";
import { groupBy } from "../../text/group-by.ts";
import type { NamingFault } from "./finding.ts";
import { isOwnText, nounsMatching } from "./nouns.ts";

const SPEAKERS = ["弊社", ..."社 法人 協会 財団 学会 組合 団体".split(" ").map((body) => `当${body}`)];

/** Other kanji make another word of it: 担当社員, 当法人格. */
const SPEAKER = new RegExp(`(?<![一-鿿])(?:${SPEAKERS.join("|")})(?![一-鿿])`, "g");

/** A word that stands this often is the text's second name for its author, and gets one hint. */
const HABIT = 10;

const speakersIn = (scan: Scan) => nounsMatching(SPEAKER, scan);

/** Places where the author of private rules speaks of itself by another word than the one that it has defined. */
export function misnamedSpeaker(law: Law): NamingFault[] {
  const { definitions } = glossaryOf(law);
  const [definition, second] = SPEAKERS.flatMap((word) => definitions.get(word)?.[0] ?? []);
  // Two bodies may each have a name of this kind.
  if (!definition || second) return [];
  const { term, line: source } = definition;
  const places = law.lines
    .filter(isOwnText)
    .flatMap((line) => line.derive(speakersIn).map((noun) => ({ line, noun })));
  const byWord = groupBy(places, ({ noun }) => noun.word);
  const uses = byWord.get(term)?.length ?? 0;
  byWord.delete(term);
  return [...byWord.values()].flatMap((same) => {
    const isHint = same.length >= HABIT;
    return (isHint ? same.slice(0, 1) : same).map(({ line, noun }): NamingFault => {
      const drift = { written: line.typed(noun), isDefined: true, uses };
      return { kind: "nearMiss", ...line.rangeOf(noun), term, fix: term, source, drift, isHint };
    });
  });
}
