// Citations of the rows of a table, and those that stand in one.
import {
  bodyOf,
  type CitedLaws,
  citesPresentLaw,
  enclosing,
  groupsNamed,
  type Law,
  type Line,
  provisionReached,
  type Reference,
  type RowGroup,
  type Table,
  tablesIn,
  targetsOf,
} from "../../law/index.ts";
import { type FoldedRange, unspaced } from "../../text/folded.ts";
import { NUMBER } from "../../text/numerals.ts";
import { matchesAt } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import { type ReferenceDetails, suggestAt } from "./problem.ts";

/** A name with の項 or の部 after it. It runs over no punctuation, and none of the words that end a citation. */
const ROW =
  /(?:の表)?の?(?:[^、。「」の条]{1,20}の表の?)?((?:(?!に[掲規定おあ]|及び|および|又は|または|から|備考|の欄|の表|[、。「」]|[はをが](?![ぁ-ん])).){1,30}?)の[項部](?![目分署局長屋門品数会員位])/y;

/** Only numbers are followed along a list: a further name may be that of another table. */
const LIST_GOES_ON = new RegExp(
  `(?:まで)?(?:、|及び|および|又は|または|並びに|若しくは|から)(?=${NUMBER}(?:の${NUMBER})*の項)`,
  "y",
);

/** No citation lists more rows. */
const LONGEST_LIST = 100;

const NUMBERED = new RegExp(`^第?${NUMBER}(?:の${NUMBER})*$`);

/** Words that point at a row without naming it. */
const POINTS = /^(?:[各同そこ他前次]|それぞれ|いずれ|当該|該当|対応|中)/;

const hasNumber = (groups: readonly RowGroup[], number: string): boolean =>
  groupsNamed(groups, number).length > 0 ||
  groups.some((group) => group.rows.length > 1 && hasNumber(group.groups, number));

/** False only if it is sure that no row is called so. A number is sought only where rows have numbers. */
function mayHaveRow(tables: readonly Table[], name: string): boolean {
  if (NUMBERED.test(name))
    return (
      tables.some((table) => table.isNamed(name) || hasNumber(table.groups, name)) ||
      !tables.every(({ groups }) => groups.some(({ label }) => label))
    );
  // The name of a table or a number may stand before that of the row, and a long name is cited by its end or start.
  const holds = (text: string) =>
    text !== "" && (text.includes(name) || (text.length > 1 && name.endsWith(text)));
  return (
    POINTS.test(name) ||
    tables.some(({ rows }) => rows.some(({ cells }) => cells.some(({ text }) => holds(unspaced(text)))))
  );
}

/** The tables that a reference leads to, here or in a document of the user's. */
function tablesCited(law: Law, reference: Reference, cited: CitedLaws): readonly Table[] {
  const { line, citation, isForeign, isDoubtful } = reference;
  const place = isForeign ? cited.locate(reference) : undefined;
  const source =
    place && !place.isGuessed && typeof place.law.source !== "string" ? place.law.source : undefined;
  const [target] = source
    ? [provisionReached(source, place?.steps ?? [])]
    : isDoubtful
      ? []
      : targetsOf(reference);
  if (!target || (target.level !== "appendix" && !line.scan.folded.startsWith("の表", citation.end)))
    return [];
  const holder = target.level === "article" ? target.lists.paragraph?.members[0] : target;
  return holder ? tablesIn(source ?? law, holder) : [];
}

/** The first row that is not there, of those that are named from `end` on. The citation of their table begins at `start`. */
function firstAbsent(
  line: Line,
  { start, end }: FoldedRange,
  tables: () => readonly Table[],
  count = 1,
): Suggestion<ReferenceDetails> | undefined {
  const { folded } = line.scan;
  ROW.lastIndex = end;
  const name = ROW.exec(folded)?.[1]?.replaceAll(" ", "");
  const rowEnd = ROW.lastIndex;
  if (!name || tables().length === 0) return undefined;
  if (!mayHaveRow(tables(), name))
    return suggestAt(line, { start, end: rowEnd }, "missing", "warning", { kind: "absentRow", name });
  const next = matchesAt(LIST_GOES_ON, folded, rowEnd) ? LIST_GOES_ON.lastIndex : rowEnd;
  const goesOn = (next > rowEnd || folded[rowEnd - 1] === "部") && count < LONGEST_LIST;
  return goesOn ? firstAbsent(line, { start: next, end: next }, tables, count + 1) : undefined;
}

/** 別表の3の項, or 同表の3の項 after it, where the table has no such row. */
export function absentRow(
  law: Law,
  reference: Reference,
  cited: CitedLaws,
): Suggestion<ReferenceDetails> | undefined {
  const { line, citation } = reference;
  const { folded, mentionsTable } = line.scan;
  const isOfProvision = folded.startsWith("の表", citation.end);
  if (
    !mentionsTable ||
    !(isOfProvision || citation.steps[0].by === "name") ||
    citation.quote ||
    !citesPresentLaw(line)
  )
    return undefined;
  const tables = () => tablesCited(law, reference, cited);
  let fault = firstAbsent(line, citation, tables);
  let at = folded.indexOf("表", citation.end + (isOfProvision ? "の表".length : 0));
  for (; !fault && folded[at - 1] === "同" && !line.scan.quoteAt(at); at = folded.indexOf("表", at + 1))
    fault = firstAbsent(line, { start: at - 1, end: at + 1 }, tables);
  return fault;
}

const USES_PROVISION =
  /^(?:ただし書|本文|[前後]段)?(?:の規定|に(?:規定|掲げ|定め|基づ|よ[りる])|の[一-鿿]{2})/;

/** The appendices and articles in which a bare 第3条 may be another's: they cite another law, or have articles of their own. */
function placesOfOtherArticles({ lines }: Law): Set<unknown> {
  const hasOthers = ({ references, scan, label }: Line) =>
    references.some(({ isForeign }) => isForeign) ||
    (!label && scan.spacedLabel?.level === "article") ||
    scan.isReadAs;
  return new Set(lines.filter(hasOthers).map(({ holder }) => enclosing(holder, "article") ?? bodyOf(holder)));
}

/** True of a citation in a table, its notes or a form that can only mean an article of this law. */
export function citesOwnArticle(law: Law, { line, citation, isDoubtful }: Reference): boolean {
  const [{ by, level }] = citation.steps;
  const body = bodyOf(line.holder);
  const isInTableOrForm = body.kind === "appendix" || (line.role === "cell" && body.kind === "main");
  if (
    !isInTableOrForm ||
    isDoubtful ||
    line.isForeign ||
    (by !== "name" && (by !== "number" || level !== "article"))
  )
    return false;
  return (
    (by === "name" || USES_PROVISION.test(line.scan.folded.slice(citation.end, citation.end + 12))) &&
    !law.derive(placesOfOtherArticles).has(enclosing(line.holder, "article") ?? body)
  );
}
