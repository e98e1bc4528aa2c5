import { type Citation, citationsIn } from "../../law/index.ts";
import { type FoldedRange, fold, foldedRangeOfMatch } from "../../text/folded.ts";
import { findQuotes } from "../../text/quotes.ts";
import { rangeAt } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import type { BrokenFormula, FORMULA_TITLES } from "./formula-wording.ts";

interface Paragraph {
  readonly folded: string;
  citations(): readonly Citation[];
}

/** A wording that enacted law all but never has, and that no choice within one term set describes. */
interface Formula {
  readonly rule: keyof typeof FORMULA_TITLES;
  readonly name: BrokenFormula["formula"];
  /** For each place where it is broken, the words at fault. */
  find(paragraph: Paragraph): FoldedRange[][];
  /** What takes the place of each of those words; nothing if the drafter must choose. */
  readonly replacements: readonly string[];
}

/** The citation's own words and what stands on either side of it, so far as any formula looks. */
interface Cited {
  readonly citation: Citation;
  readonly before: string;
  readonly after: string;
  /** The citation that is listed after it. */
  readonly next: Citation | undefined;
}

const REACH = 32;

/** Finds a formula at each citation. Reading citations is slow, so a text that lacks `sign` is passed over. */
const atCitations =
  (sign: RegExp, find: (cited: Cited, text: string) => FoldedRange[] | false) =>
  ({ folded, citations }: Paragraph): FoldedRange[][] =>
    sign.test(folded)
      ? citations().flatMap((citation, i, all) => {
          const { start, end } = citation;
          const [before, after] = [
            folded.slice(Math.max(0, start - REACH), start),
            folded.slice(end, end + REACH),
          ];
          const next = all[i + 1]?.leader === citation ? all[i + 1] : undefined;
          const words = find({ citation, before, after, next }, folded);
          return words ? [words] : [];
        })
      : [];

const atMatches =
  (pattern: RegExp) =>
  ({ folded }: Paragraph): FoldedRange[][] =>
    Array.from(folded.matchAll(pattern), (match) => [foldedRangeOfMatch(match)]);

const wordBefore = ({ start }: Citation, word: string): FoldedRange => ({
  start: start - word.length,
  end: start,
});

/** True if only `word` parts a citation from the one before it in its list. */
const isJoinedBy = (word: string, { leader, start }: Citation, text: string) =>
  !!leader && [word, `まで${word}`].includes(text.slice(leader.end, start));

const BREAKS =
  /^の規定(?:に違反し[た、て](?!いな)|による[^、。をに]{1,8}を(?:せず|しな[いか]|行わ(?:ず|な[いか])|怠))/;
const BREAKS_TWO_LAWS =
  /(?<=法令|条例|規則|規程|要綱)及び(?=[^、。]{0,12}(?:条例|規則|規程|要綱)(?:の規定)?に違反(?:した|する)(?:とき|場合|者|行為))/g;
const ENDS_LIST = /^(?:まで)?の規定(?:は、|にかかわらず|に違反|を[準適]用する|の適用)/;
const LEGAL_ACT =
  "届出|申請|申出|通知|報告|協議|公表|公示|告示|勧告|命令|指導|助言|許可|認可|承認|認定|同意|処分";
const NEEDS_PROVISION = new RegExp(`に(?:よる(?:${LEGAL_ACT})|違反|かかわらず|関わらず)`);

/** A conjunction before その他, or a その他 after もののほか, which says the same. */
const BEFORE_OTHERS =
  /(?<=[\p{sc=Han}\p{sc=Katakana}])(?:及び|又は|並びに|若しくは|および|または)(?=その他(?![の人方端]))|(?<=もののほか、)その他(?!の)/gu;

/** The 又は of 全部又は一部 in one of two clauses that 又は joins, each with an object of its own. */
const WITHIN_A_VERB =
  /又は(?<=全部又は)(?:(?<=を[^、。]{1,6}[しせずめ]、又は(?:(?!とき|場合|[たる]者)[^、。(]){0,40}全部又は)(?=一部)|(?=一部を[^、。]{1,8}、又は(?:既に|その|当該)[^、。]{1,30}を))/g;

/**
 * The 若しくは between two verbs with one object, in a sentence whose only 又は joins the nouns of that object. Verbs that
 * qualify a noun may lie within the 又は: 敷地又はこれに隣接し、若しくは近接する土地.
 */
const ABOVE_NOUNS =
  /若しくは(?<=[ぁ-ん]、若しくは)(?=[一-鿿]{1,2}[ぁ-ん(])(?![^、。(]{1,5}(?:[のをにが]|[たる](?!場合|者)[一-鿿]|ること))(?![^。]{0,300}又は)(?<=(?<!とき|場合|[たるいう]者|もの|、)又は(?:(?!又は)[^、。]){1,16}[をに][^、を]{1,6}、若しくは)(?<!(?:、又|若しく)は[^。]{1,300})/g;

const levels = (lower: string, higher: string): Formula => ({
  rule: "terms/levels",
  name: lower === "及び" ? "andLevels" : "orLevels",
  find: atCitations(new RegExp(`${lower}第.*${higher}`), ({ citation, before, next }, text) => {
    const [{ by, level }, ...parts] = citation.steps;
    if (!next || by !== "number" || level !== "article" || !before.endsWith(lower)) return false;
    const isSibling =
      next.steps[0].by === "number" && parts.some((part) => part.level === next.steps[0].level);
    return (
      isSibling && isJoinedBy(higher, next, text) && [wordBefore(citation, lower), wordBefore(next, higher)]
    );
  }),
  replacements: [higher, lower],
});

/** 第9条第1項、第2項及び第10条, where the parts of the first article have no conjunction of their own. */
const flatLevels = (lower: string, higher: string, written: string): Formula => ({
  ...levels(lower, higher),
  find: atCitations(new RegExp(`[項号]、第.{1,4}[項号]${written}`), ({ citation, next }, text) => {
    const [first, ...parts] = citation.leader?.steps ?? [];
    const isSibling = first?.level === "article" && parts.at(-1)?.level === citation.steps[0].level;
    if (!isSibling || next?.steps[0].level !== "article") return false;
    return (
      isJoinedBy("、", citation, text) &&
      isJoinedBy(written, next, text) && [wordBefore(citation, "、"), wordBefore(next, written)]
    );
  }),
  replacements: written === higher ? [lower] : [lower, higher],
});

const BREACH: Omit<Formula, "find"> = {
  rule: "terms/breach",
  name: "breach",
  replacements: ["又は"],
};

const FORMULAS: readonly Formula[] = [
  flatLevels("及び", "並びに", "及び"),
  flatLevels("若しくは", "又は", "又は"),
  levels("及び", "並びに"),
  levels("若しくは", "又は"),
  {
    rule: "terms/levels",
    name: "withinVerb",
    find: atMatches(WITHIN_A_VERB),
    replacements: ["若しくは"],
  },
  {
    rule: "terms/levels",
    name: "aboveNouns",
    find: atMatches(ABOVE_NOUNS),
    replacements: ["又は"],
  },
  {
    ...BREACH,
    find: atCitations(
      /及び.*の規定に(?:違反|よる.{1,8}を)/,
      ({ citation, before, after }, text) =>
        BREAKS.test(after) &&
        isJoinedBy("及び", citation, text) &&
        !before.includes("並びに") && [wordBefore(citation, "及び")],
    ),
  },
  {
    ...BREACH,
    find: atMatches(BREAKS_TWO_LAWS),
  },
  {
    rule: "terms/provision",
    name: "provision",
    find: atCitations(
      new RegExp(`(?<!規定)${NEEDS_PROVISION.source}`),
      ({ citation: { steps, end }, after }) => {
        const { by, level } = steps.at(-1) ?? steps[0];
        const isProvision = by !== "this" && (level === "article" || level === "paragraph");
        return isProvision && after.search(NEEDS_PROVISION) === 0 && [{ start: end, end: end + "に".length }];
      },
    ),
    replacements: ["の規定に"],
  },
  {
    rule: "terms/others",
    name: "others",
    find: atMatches(BEFORE_OTHERS),
    replacements: [""],
  },
  {
    rule: "terms/list",
    name: "list",
    find: atCitations(/[条項号で]、第.*の規定/, ({ citation, after, next }, text) => {
      const rest = next?.link === "rangeEnd" ? text.slice(next.end, next.end + REACH) : after;
      const isNumbered = citation.steps[0].by === "number" && citation.leader?.steps.at(-1)?.by === "number";
      return (
        isNumbered && ENDS_LIST.test(rest) && isJoinedBy("、", citation, text) && [wordBefore(citation, "、")]
      );
    }),
    replacements: [],
  },
];

export function checkFormulas(typed: string): Suggestion<BrokenFormula>[] {
  const { text: folded, rangeOf } = fold(typed);
  let citations: readonly Citation[] | undefined;
  const paragraph = { folded, citations: () => (citations ??= citationsIn(folded)) };
  return FORMULAS.flatMap(({ rule, name, find, replacements }) =>
    find(paragraph).flatMap((words): Suggestion<BrokenFormula>[] => {
      const faults = words.map(rangeOf);
      const [first] = faults;
      if (!first || rangeAt(findQuotes(typed).quotes, first.from)) return [];
      const edits = faults
        .slice(0, replacements.length)
        .map((range, i) => ({ ...range, insert: replacements[i] ?? "" }));
      return [{ check: "terms", rule, severity: "warning", ...first, edits, details: { formula: name } }];
    }),
  );
}
