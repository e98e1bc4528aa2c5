import { sumBy } from "es-toolkit/math";
import { type Body, bodyOf, type Law, type Line, type Scan } from "../../law/index.ts";
import { findQuotes } from "../../text/quotes.ts";
import { type Range, rangeAt, shift } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import type { Convention, Instance } from "./convention.ts";
import { bracketStop, comma, digitWidths, numerals } from "./signs.ts";
import { type SideCounts, verdictOf } from "./verdict.ts";
import type { SpellingDetails } from "./wording.ts";
import { conjunctions, smallTsu } from "./words.ts";

const CONVENTIONS = [conjunctions, smallTsu, comma, ...digitWidths, numerals, bracketStop];

const AUTHORITIES: Partial<Record<Convention["name"], SpellingDetails["authority"]>> = {
  conjunctions: "documents",
  bracketStop: "practice",
};

/** The instances on a line, in its own offsets. What is quoted keeps the spelling of its source. */
function instancesIn(scan: Scan, quotes: readonly Range[], { reads, find }: Convention): Instance[] {
  const instances = find(scan);
  const typed =
    reads === "typed" || scan.folded.length === scan.text.length
      ? instances
      : instances.map((found) => ({ ...found, ...scan.rangeOf({ start: found.from, end: found.to }) }));
  return typed.filter(({ from }) => !rangeAt(quotes, from));
}

/** Two counts for each convention. Only counts are kept, since nearly every instance is right. */
function countsIn(scan: Scan): Uint32Array {
  const { quotes } = findQuotes(scan.text);
  const counts = new Uint32Array(2 * CONVENTIONS.length);
  CONVENTIONS.forEach((convention, i) => {
    const instances = instancesIn(scan, quotes, convention);
    const others = instances.filter(({ side }) => side === 1).length;
    counts.set([instances.length - others, others], 2 * i);
  });
  return counts;
}

const isJudged = (line: Line) => line.role !== "note" && line.role !== "heading";

/** The main provisions, each supplement and each inserted passage have a style of their own. */
function countsByBody({ lines }: Law): Map<Body, Uint32Array> {
  const totals = new Map<Body, Uint32Array>();
  for (const line of lines) {
    if (!isJudged(line)) continue;
    const body = bodyOf(line.holder);
    const total = totals.get(body) ?? new Uint32Array(2 * CONVENTIONS.length);
    totals.set(body, total);
    const counts = line.derive(countsIn);
    for (let i = 0; i < counts.length; i++) total[i] = (total[i] ?? 0) + (counts[i] ?? 0);
  }
  return totals;
}

/** How often a body writes each side of a convention. */
export function tallyOf(law: Law, body: Body, convention: Convention): SideCounts {
  const counts = law.derive(countsByBody).get(body);
  const at = 2 * CONVENTIONS.indexOf(convention);
  return [counts?.[at] ?? 0, counts?.[at + 1] ?? 0];
}

function suggestionsFor(
  law: Law,
  bodies: readonly Body[],
  convention: Convention,
): Suggestion<SpellingDetails>[] {
  const tallies = bodies.map((body) => tallyOf(law, body, convention));
  const total = (side: 0 | 1) => sumBy(tallies, (tally) => tally[side]);
  const verdict = verdictOf(convention, [total(0), total(1)]);
  if (!verdict) return [];
  const { wrong, severity, isGathered } = verdict;
  const at = 2 * CONVENTIONS.indexOf(convention) + wrong;
  const linesOf = (body: Body) =>
    law.lines
      .slice(body.firstLine.index, body.lastLine.index + 1)
      .filter((line) => bodyOf(line.holder) === body);
  const places = bodies
    .flatMap(linesOf)
    .filter((line) => isJudged(line) && line.derive(countsIn)[at])
    .flatMap((line) =>
      instancesIn(line.scan, findQuotes(line.text).quotes, convention)
        .filter(({ side }) => side === wrong)
        .map(({ from, to, other }) => ({
          edit: shift({ from, to, insert: other }, line.from),
          written: line.text.slice(from, to),
        })),
    )
    .sort((a, b) => a.edit.from - b.edit.from);
  const { name } = convention;
  return (isGathered ? places.slice(0, 1) : places).map(({ edit, written }) => ({
    check: "spelling",
    rule: `spelling/${name}`,
    severity,
    from: edit.from,
    to: edit.to,
    edits: isGathered ? places.map((place) => place.edit) : [edit],
    details: {
      name,
      authority: AUTHORITIES[name],
      written,
      choices: [edit.insert],
      gathered: isGathered ? places.length : 1,
    },
  }));
}

/**
 * Where a text breaks a convention that it otherwise keeps, or has a habit that official usage does not. An official
 * rule holds for the whole text. In any other, each body keeps the style of its own day.
 */
export function brokenHabits(law: Law): Suggestion<SpellingDetails>[] {
  const bodies = [...law.derive(countsByBody).keys()];
  return CONVENTIONS.flatMap((convention) =>
    convention.authority === "official"
      ? suggestionsFor(law, bodies, convention)
      : // The cells of a table or a form go their own way.
        bodies.flatMap((body) => (body.kind === "appendix" ? [] : suggestionsFor(law, [body], convention))),
  );
}
