import { bodyOf, glossaryOf, isProvision, type Law, type Line, type Scan, wordsOf } from "../../law/index.ts";
import { groupBy } from "../../text/group-by.ts";
import type { NamingFault } from "./finding.ts";
import { isOwnText, type Noun, nounsMatching } from "./nouns.ts";

const KINDS = "法律|政令|省令|条例|規則|規程|要綱|要項|要領|細則|規約|会則|定款|約款";

/** The forms in which a 要綱 or a 規程 is issued. Its supplement rightly calls it so. */
const FORMS = "告示|訓令";

/**
 * 規定 is a provision, except in these phrases, where only the whole text can be meant. The caption of a cited
 * article speaks for its own law.
 */
const OWN_NAME = new RegExp(
  `(?<=この|(?<![一-鿿])本|、改正[前後]の)(?![^()。]{0,30}\\)[のに]規定)(?:(?:${KINDS}|${FORMS})(?![一-鿿])|規定(?=に定める(?:もの|事項)のほか|の(?:施行|改廃)|は、?[^、。]{0,20}から施行))`,
  "g",
);

const TITLE_END = new RegExp(`(?:${KINDS})$`);

/** In 規則を定める。この規則は… or 規程を定め、この規程により…, the words point back to another text. */
function ownNamesIn(scan: Scan): Noun[] {
  const { folded } = scan;
  return nounsMatching(OWN_NAME, scan).filter(
    ({ start, word }) =>
      !new RegExp(`(?<!この|本)${word}(?:.*。(?![^(]*\\))|を.{0,6}(?:定め|制定|設け))`).test(
        folded.slice(Math.max(0, start - 200), start),
      ),
  );
}

/** How a text speaks of itself at one place: the range has the kind, or else the この or 本 before it. */
interface Naming extends Noun {
  readonly line: Line;
}

function namingsIn(line: Line): Naming[] {
  if (!isOwnText(line)) return [];
  const isSupplement = bodyOf(line.holder).kind === "supplement";
  return line
    .derive(ownNamesIn)
    .filter(({ word }) => !(isSupplement && FORMS.includes(word)))
    .map((noun) => ({ ...noun, line }));
}

const isPreamble = ({ holder }: Line) => !isProvision(holder) && holder.kind === "main";

/** The same place with its pointer, if it has one: この条例 or 本条例. */
function withPointer({ line, start, end }: Naming): Naming[] {
  const word = ["この", "本"].find((pointer) => line.scan.folded.endsWith(pointer, start));
  return word ? [{ line, start: start - word.length, end, word }] : [];
}

/** The namings that have another word than most do. `titled` has one vote more. */
function departures(namings: readonly Naming[], titled?: string) {
  const byWord = groupBy(namings, ({ word }) => word);
  const votesOf = (word: string) => (byWord.get(word)?.length ?? 0) + (word === titled ? 1 : 0);
  const [usual = []] = [...byWord].sort(([a], [b]) => votesOf(b) - votesOf(a)).map(([, same]) => same);
  const [first] = usual;
  if (!first || first.word === "規定") return [];
  return namings
    .filter(({ word }) => 2 * votesOf(word) <= votesOf(first.word))
    .map((naming) => ({ naming, first, uses: usual.length }));
}

function findingAt(naming: Naming, term: string, source: Line, uses: number): NamingFault {
  const drift = { written: naming.line.typed(naming), isDefined: false, uses };
  // A 細則 is made as a 規則, and a ministry's 規則 as a 省令. Many go by both names.
  const isHint = ["細則,規則", "省令,規則"].includes([naming.word, term].sort().join());
  return { kind: "ownName", ...naming.line.rangeOf(naming), term, fix: term, source, drift, isHint };
}

/** An ordinance is amended only by an ordinance, and a 規則 by a 規則. Other kinds may be amended in other forms. */
const ORDINANCE_OR_RULE = /^(?:条例|規則)$/;

/** An amending supplement speaks of its own act, and so is compared only with itself and the number in its heading. */
const departuresInExtracts = ({ lines, bodies }: Law) =>
  bodies
    .filter(({ kind, isExtract }) => kind === "supplement" && isExtract)
    .flatMap(({ firstLine, lastLine }) => {
      const namings = lines
        .slice(firstLine.index, lastLine.index + 1)
        .filter(({ role }) => role === "text")
        .flatMap((line) => line.derive(ownNamesIn).map((noun) => ({ ...noun, line })))
        .filter(({ line, start }) => line.scan.folded.endsWith("この", start));
      const [number] = firstLine.scan.lawNumbers;
      const word = number?.kind.slice(-2) ?? "";
      if (
        !number ||
        ![word, ...namings.map((naming) => naming.word)].every((kind) => ORDINANCE_OR_RULE.test(kind))
      )
        return departures(namings);
      const first = { ...number, word, line: firstLine };
      return namings.filter((naming) => naming.word !== word).map((naming) => ({ naming, first, uses: 1 }));
    });

/** Places where a text calls itself otherwise than it mostly does: この条例 in a 規則, 本条例 among この条例. */
export function wrongOwnNames(law: Law): NamingFault[] {
  const { lines, bodies } = law;
  const mains = bodies.filter(({ kind }) => kind === "main");
  if (mains.length > 1) return [];
  // 改正後の条例 is the text itself, unless it is the short name of another.
  const isShortName = ({ line, start, end }: Naming) =>
    glossaryOf(law).definitions.has(line.scan.folded.slice(start - "改正後の".length, end));
  const namings = lines.flatMap(namingsIn).filter((naming) => !isShortName(naming));
  // The title counts as only one use, since a ministry's 施行規則 rightly calls itself この省令.
  const title = mains[0]?.heading;
  const ofKind = departures(namings, title && TITLE_END.exec(wordsOf(title))?.[0]);
  const wrong = new Set(ofKind.map(({ naming }) => naming));
  // A preamble is prose, and may say 本条例.
  const others = namings.filter((naming) => !wrong.has(naming) && !isPreamble(naming.line));
  return [
    ...[...ofKind, ...departuresInExtracts(law)].map(({ naming, first, uses }) =>
      findingAt(naming, first.word, first.line, uses),
    ),
    ...departures(others.flatMap(withPointer)).map(({ naming, first, uses }) => {
      const kind = naming.line.typed({ start: naming.start + naming.word.length, end: naming.end });
      return findingAt(naming, first.word + kind, first.line, uses);
    }),
  ];
}
