// 前項の申請書 where the paragraph before has only a 届出書.

import {
  enclosing,
  type Law,
  type Line,
  type Provision,
  type Reference,
  type Scan,
  targetsOf,
} from "../../law/index.ts";
import { matchesAt } from "../../text/range.ts";
import { borrowsWords } from "../cited-words.ts";
import type { NamingFault } from "./finding.ts";
import { isOwnText } from "./nouns.ts";

/** What one does towards an office, as a noun, and every form of the word that shows it. */
const ACTS: readonly (readonly [noun: string, forms: RegExp])[] = [
  ["申請", /申請(?!者)/],
  ["届出", /届/],
  ["申込み", /申し?込/],
  ["申出", /申し?出/],
  ["請求", /請求/],
  ["報告", /報告/],
  ["協議", /協議/],
];

const paperOf = (act: string) => `${act.replace("み", "")}書`;

const CITED_ACT = new RegExp(
  `((?:の|に規定する|に定める|の規定による)(?:[一-鿿]{2,4}の)?)(?:(${ACTS.map(([act]) => paperOf(act)).join("|")})|${ACTS.map(([act]) => act).join("|")})(?=[のをにがは、])`,
  "y",
);

/** A form of notice is as often called a 届: 変更届（第3号様式）. */
const namesPaper = (text: string, paper: string) =>
  text.includes(paper) || (paper === "届出書" && /届[(をに]/.test(text));

const wordsOf = ({ lines }: Law, { line, lastLine }: Provision) =>
  lines
    .slice(line.index, lastLine.index + 1)
    .map(({ scan }) => scan.folded)
    .join("");

function misnamed(law: Law, line: Line, reference: Reference): NamingFault[] {
  const { citation, isForeign, isDoubtful, outcome } = reference;
  if (outcome !== "found" || isForeign || isDoubtful || citation.link || citation.quote) return [];
  // An item is one case of what its paragraph names.
  if (citation.steps.at(-1)?.level === "item") return [];
  CITED_ACT.lastIndex = citation.end;
  const [phrase, link = "", paper] = CITED_ACT.exec(line.scan.folded) ?? [];
  const [target, other] = targetsOf(reference);
  if (!phrase || !target || other) return [];
  const written = phrase.slice(link.length);
  if (borrowsWords(law, target)) return [];
  const cited = wordsOf(law, target);
  // An article's caption may name the act that its form is for.
  if (!paper && enclosing(target, "article")?.title.includes(written)) return [];
  const acts = ACTS.filter(([, forms]) => forms.test(cited)).map(([act]) => act);
  const names = paper ? acts.map(paperOf) : acts;
  const [term, another] = names.filter((name) => !paper || namesPaper(cited, name));
  if (!term || another || names.includes(written)) return [];
  const range = line.rangeOf({ start: citation.end + link.length, end: citation.end + phrase.length });
  const drift = { written, isDefined: false, uses: 1 };
  return [{ kind: "paper", ...range, term, fix: term, source: target.line, drift }];
}

const citesForAct = ({ folded, citations }: Scan) =>
  citations.some(({ end }) => matchesAt(CITED_ACT, folded, end));

/** Places that cite a provision for a form or an act, and call it otherwise than that provision does. */
export const misnamedPapers = (law: Law): NamingFault[] =>
  law.lines.flatMap((line) =>
    line.derive(citesForAct) && isOwnText(line)
      ? line.references.flatMap((reference) => misnamed(law, line, reference))
      : [],
  );
