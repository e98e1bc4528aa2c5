import { type FactMention, readRuling } from "../checks/facts/ruling.ts";
import { placesInProse } from "../files/report/prose-places.ts";
import type { Fact } from "../languages/facts.ts";
import type { LanguageCode } from "../languages/language.ts";
import type { Law } from "../law/index.ts";
import type { Locale } from "../text/locale.ts";
import type { Range } from "../text/range.ts";

export interface FactPlace extends Range {
  /** As a card names it. */
  readonly name: string;
  readonly section: FactMention["section"];
}

/** One amount, date or file mark, however often and in whatever form it is written. */
export interface FactRow {
  readonly group: "order" | Fact["kind"];
  /** As it is first written, with the words that tell what it is. */
  readonly before: string;
  readonly written: string;
  readonly after: string;
  readonly places: readonly [FactPlace, ...FactPlace[]];
}

const GROUPS: readonly FactRow["group"][] = ["order", "amount", "date", "fileMark"];

/** Characters shown on each side of a fact. */
const CONTEXT: Readonly<Record<LanguageCode, number>> = { ja: 12, sk: 36 };

/** What may have been cut in two at either edge: a Slovak word, or a Japanese number. */
const CUT: Readonly<Record<LanguageCode, readonly [atStart: RegExp, atEnd: RegExp]>> = {
  ja: [/^[\p{Nd}万億円年月日]+/u, /[\p{Nd}万億]+$/u],
  sk: [/^\S*\s/, /\s\S*$/],
};

function wordsAround({ line, fact }: FactMention, language: LanguageCode) {
  const { from, to } = line.scan.rangeOf(fact);
  const [start, end] = [from - CONTEXT[language], to + CONTEXT[language]];
  const [before, after] = [line.text.slice(Math.max(0, start), from), line.text.slice(to, end)];
  const [atStart, atEnd] = CUT[language];
  return {
    before: start > 0 ? `…${before.replace(atStart, "")}` : before,
    written: line.typed(fact),
    after: end < line.text.length ? `${after.replace(atEnd, "")}…` : after,
  };
}

/** The facts of the order as it gives them, then the others by kind and by value, so that like ones are neighbours. */
export function factSheet({ lines }: Law, language: LanguageCode, locale: Locale): FactRow[] {
  const names = placesInProse(lines, language, locale);
  const placeOf = ({ line, fact, section }: FactMention): FactPlace => ({
    ...line.rangeOf(fact),
    name: names[line.index]?.name ?? "",
    section,
  });
  const rows = Array.from(readRuling(lines, language).byKey, ([key, mentions]) => {
    const shown = mentions.find(({ section }) => section === "order") ?? mentions[0];
    const row: FactRow = {
      group: shown.section === "order" ? "order" : shown.fact.kind,
      ...wordsAround(shown, language),
      places: [placeOf(shown), ...mentions.filter((other) => other !== shown).map(placeOf)],
    };
    return { key, row, rank: GROUPS.indexOf(row.group) };
  });
  return rows
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        (a.rank === 0 ? a.row.places[0].from - b.row.places[0].from : a.key < b.key ? -1 : 1),
    )
    .map(({ row }) => row);
}
