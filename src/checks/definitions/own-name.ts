import { type Law, type Line, type Scan, wordsOf } from "../../law/index.ts";
import type { Drift } from "./drift.ts";
import { isOwnText, type Noun } from "./nouns.ts";

/** 告示 and 訓令 are left out, since they are the forms in which a 要綱 or a 規程 is rightly issued. */
const KINDS = "法律|政令|省令|条例|規則|規程|要綱|要領|細則|規約|会則|定款|約款";

/**
 * 規定 is a provision, except in these phrases, where only the whole text can be meant. The caption of a cited
 * article speaks for its own law.
 */
const OWN_NAME = new RegExp(
  `(?<=この|(?<![一-鿿])本)(?![^()。]{0,30}\\)[のに]規定)(?:(?:${KINDS})(?![一-鿿])|規定(?=に定める(?:もの|事項)のほか|の(?:施行|改廃)|は、?[^、。]{0,20}から施行))`,
  "g",
);

const TITLE_END = new RegExp(`(?:${KINDS})$`);

/** In 規則を定める。この規則は… or 規程を定め、この規程により…, the words point back to another text. */
function ownNamesIn(scan: Scan): Noun[] {
  const { folded } = scan;
  return Array.from(folded.matchAll(OWN_NAME), ({ 0: word, index: start }) => ({
    start,
    end: start + word.length,
    word,
  })).filter(
    ({ start, word }) =>
      !scan.quoteAt(start) &&
      !new RegExp(`(?<!この|本)${word}(?:.*。|を.{0,6}(?:定め|制定|設け))`).test(
        folded.slice(Math.max(0, start - 200), start),
      ),
  );
}

/** Places where a text calls itself by another kind than it mostly does, such as この条例 in a 規則. */
export function wrongOwnNames({ lines, bodies }: Law): Drift[] {
  const mains = bodies.filter(({ kind }) => kind === "main");
  if (mains.length > 1) return [];
  const usages = new Map<string, { count: number; source: Line }>();
  const count = (word: string, line: Line) => {
    const usage = usages.get(word);
    if (usage) usage.count++;
    else usages.set(word, { count: 1, source: line });
  };
  for (const line of lines)
    if (isOwnText(line)) for (const { word } of line.derive(ownNamesIn)) count(word, line);
  if (usages.size < 2) return [];

  // The title counts as only one use, since a ministry's 施行規則 rightly calls itself この省令.
  const title = mains[0]?.heading;
  const titled = title && TITLE_END.exec(wordsOf(title))?.[0];
  const votesOf = (word: string) => (usages.get(word)?.count ?? 0) + (word === titled ? 1 : 0);
  const [usual, { count: uses, source }] = [...usages].reduce((a, b) =>
    votesOf(b[0]) > votesOf(a[0]) ? b : a,
  );
  if (usual === "規定") return [];
  return lines.filter(isOwnText).flatMap((line) =>
    line
      .derive(ownNamesIn)
      .filter(({ word }) => 2 * votesOf(word) <= votesOf(usual))
      .map((range): Drift => ({ kind: "ownName", line, range, usual, source, isDefined: false, uses })),
  );
}
