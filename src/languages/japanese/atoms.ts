import { isHeading, labelsOf, rankOf, runsIn, UNITS } from "../../law/index.ts";
import { TIGHT_ERA_DATE } from "../../text/dates.ts";
import { findAll } from "../../text/find-all.ts";
import { type Folded, fold } from "../../text/folded.ts";
import { byStart, type Range, rangeOfMatch } from "../../text/range.ts";
import { KANA_SPELLINGS, TERMS } from "./term-sets.ts";

/** A stretch that the models read as one word, whatever kuromoji would make of it. */
export interface Atom extends Range {
  readonly tag: string;
  /** What kuromoji sees in its place, so that its neighbours do not depend on how it was written. */
  readonly standIn: string;
  /** An index into `TERMS`, if it is a term. */
  readonly term?: number;
}

const TERM_BY_SPELLING = new Map(
  TERMS.flatMap(({ text }, index) =>
    [text, KANA_SPELLINGS[text] ?? text].map((spelling) => [spelling, index]),
  ),
);

/** Sets overlap (もの in するものとする), so the longest spelling is tried first across all of them. */
const TERM = [...TERM_BY_SPELLING]
  .sort(([a], [b]) => b.length - a.length)
  .map(([spelling, index]) => {
    const { after = "", before = "" } = TERMS[index]?.set ?? {};
    return `${spelling}(?<=(?:${after})${spelling})(?=${before})`;
  })
  .join("|");

const TERM_OR_DATE = new RegExp(`(${TERM})|${TIGHT_ERA_DATE}`, "g");

function termOrDateOf(match: RegExpExecArray): Atom {
  const [text, spelling = ""] = match;
  const { from, to } = rangeOfMatch(match);
  const term = TERM_BY_SPELLING.get(spelling);
  const set = TERMS[term ?? -1]?.set;
  if (set) return { from, to, tag: `<${set.id}>`, standIn: set.terms[0] ?? "", term };
  return { from, to, tag: `<date${text.replace(/[^年月日]/g, "")}>`, standIn: "当日" };
}

/** The numbered part of each citation. 前条 and the like are ordinary words to the models. */
function citedNumbersIn({ text, rangeOf }: Folded): Atom[] {
  return runsIn(text).flatMap(({ steps }) => {
    const atoms: Atom[] = [];
    for (const step of steps) {
      if (step.by !== "number" || step.lacks === "unit" || isHeading(step.level)) continue;
      const { from, to } = rangeOf(step);
      const outer = atoms.at(-1)?.to === from ? atoms.pop() : undefined;
      atoms.push({
        from: outer?.from ?? from,
        to,
        tag: `${outer?.tag.slice(0, -1) ?? "<"}${UNITS[step.level]}>`,
        standIn: "条文",
      });
    }
    return atoms;
  });
}

function labelIn({ text, rangeOf }: Folded): Atom[] {
  const [label] = labelsOf(text, 0);
  if (!label || label.isTight || rankOf(label.level) < rankOf("article") || label.end === text.length)
    return [];
  const isSubitem = label.alphabet !== undefined || label.style === "(一)";
  const { to } = rangeOf({ start: 0, end: label.caption?.start ?? label.wordsStart });
  return [{ from: 0, to, tag: isSubitem ? "<subitem>" : `<${label.level}>`, standIn: "" }];
}

/** The label, terms, dates and references to provisions in a normalised text, in order. */
export function atomsOf(text: string): Atom[] {
  const folded = fold(text);
  const found = [
    ...labelIn(folded),
    ...findAll(text, TERM_OR_DATE).map(termOrDateOf),
    ...citedNumbersIn(folded),
  ];
  const atoms: Atom[] = [];
  for (const atom of found.sort(byStart)) {
    if (atom.from >= (atoms.at(-1)?.to ?? 0)) atoms.push(atom);
  }
  return atoms;
}
