// Slips of legal grammar that the shape of a sentence shows, whatever its subject.

import type { Scan } from "../../law/index.ts";
import { foldedRangeOfMatch } from "../../text/folded.ts";
import { NOUN } from "../../text/scripts.ts";
import { CLAUSES } from "./clauses.ts";
import { confusedWords } from "./confusions.ts";
import { pastBrackets } from "./past-brackets.ts";
import {
  asManner,
  asTaste,
  type FoldedEdit,
  type FoldedWords,
  type PhrasingSlip,
  type SlipFinder,
  slipsMatching,
} from "./slip.ts";
import { SYNTAX } from "./syntax.ts";

/** With another choice in the line, only the drafter knows which is the larger. */
function plainConjunctions({ folded }: FoldedWords): PhrasingSlip[] {
  const found = Array.from(folded.matchAll(/あるいは|或い?は/g), foldedRangeOfMatch);
  const isOnlyChoice = found.length === 1 && !/又は|または/.test(folded);
  return found.map((range) => ({
    kind: "conjunction",
    ...range,
    edits: isOnlyChoice ? [{ ...range, insert: "又は" }] : [],
  }));
}

const ITEM = `(?:(?!及|又|並|若)${NOUN}|\\d){2,20}`;

/** The comma before the last of three nouns, where what follows shows that the list is whole. */
const LAST_COMMA = `、(?<=(?:[、は]|のうち)${ITEM}、${ITEM}、)(?=${ITEM}(?<![等他])(?:\\(以下(?:この[^「」()]{1,12}において)?「|に区分|に分け|とする。|をいう。|をもって[組構]))`;

/** The same in a list of laws with their numbers. */
const BEFORE_LAST_LAW =
  "、(?<=号(?:。[^()]*)?\\)、)(?=(?:(?!及び|並びに|又は|その他)[^、。()]){2,40}\\([^()]*号(?:。[^()]*)?\\)(?:に定め|の施行|の規定|において使用))";

const CHAIR = new RegExp(
  `(?<=(?:会|会議)は、[^。は]{0,20}?(?<!${NOUN})(${NOUN}{1,6}長)が[^。、]{0,10}招集し、)(?:会議の|その)?議長とな`,
  "g",
);

/** 委員会は、委員長が招集し、会議の議長となる: the last verb falls to the topic. */
function topicsInTheChair({ folded }: FoldedWords): PhrasingSlip[] {
  if (!folded.includes("議長とな")) return [];
  return Array.from(folded.matchAll(CHAIR), (match) => {
    const { start, end } = foldedRangeOfMatch(match);
    const insert = `${match[1]}が`;
    return {
      kind: "subject",
      start,
      end,
      edits: [{ start, end: start, insert }],
      right: `${insert}${match[0]}る`,
    };
  });
}

/** 「A」を「B」に in a sentence that ends 」とする or と読み替える, and amends nothing. */
function readAsLikeAmendment({ folded, quotes }: Scan): PhrasingSlip[] {
  const end = quotes.at(-1)?.end ?? 0;
  if (quotes.length < 2 || !/^と、?(?:それぞれ)?(?:読み替え|する。)/.test(folded.slice(end, end + 12)))
    return [];
  if (folded.includes("改め")) return [];
  const edits = quotes.flatMap(({ end: start }, i): FoldedEdit[] => {
    const next = quotes[i + 1];
    if (!next || folded.slice(start, next.start) !== "を") return [];
    const to = folded[next.end] === "に" ? [{ start: next.end, end: next.end + 1, insert: "と" }] : [];
    return [{ start, end: next.start, insert: "とあるのは" }, ...to];
  });
  const [first] = edits;
  const quoted = first && quotes.find(({ start }) => start === first.end);
  // 「A」を「B」とする can be read in one way only.
  const isHint = edits.length === 1 && !folded.includes("読み替え");
  return quoted ? [{ kind: "readAs", start: first.start, end: quoted.end + 1, edits, isHint }] : [];
}

function itemsNeverNamed({ folded }: FoldedWords): PhrasingSlip[] {
  const start = folded.indexOf("当該各号");
  if (start < 0 || /[次左号]|つぎ|以下|下記|掲げる/.test(folded.slice(0, start))) return [];
  const edit = { start, end: start + "当該".length, insert: "次の" };
  return [{ kind: "items", start, end: start + "当該各号".length, edits: [edit] }];
}

const FINDERS: readonly SlipFinder[] = [
  confusedWords,
  ...SYNTAX,
  ...CLAUSES,
  asManner(plainConjunctions),
  asManner(slipsMatching("list", `${LAST_COMMA}|${BEFORE_LAST_LAW}`)),
  asManner(slipsMatching("word", "定義(?<=用語の..)(?=は、)", "意義")),
  // The one noun of a native verb that is left hanging, since it takes する as it stands.
  slipsMatching("hanging", "出入り(?<=に出入り)、?(?=(?:又は|若しくは)[^。]{0,20}を)", "出入りし、"),
  topicsInTheChair,
  itemsNeverNamed,
  asTaste(
    slipsMatching(
      "items",
      "次に(?=掲げる(?:用語の意義は|[^、。]{0,20}区分に応じ)、(?:それぞれ)?当該各号)(?<!号[^。]{0,200})",
      "次の各号に",
    ),
  ),
];

const slipsOfWords = pastBrackets((words) => FINDERS.flatMap((find) => find(words)));

export const grammarSlips = (scan: Scan): PhrasingSlip[] => [
  ...slipsOfWords(scan),
  ...readAsLikeAmendment(scan),
];
