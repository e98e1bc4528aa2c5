import type { Effect, Target } from "../../amendment/index.ts";
import {
  addInTurn,
  covers,
  type Operation,
  operationsBetween,
  placesOf,
  printOperations,
} from "../../amendment/index.ts";
import {
  citedPathOf,
  type Law,
  type Line,
  type Provision,
  partOf,
  placeOf,
  placeOfLine,
} from "../../law/index.ts";
import type { Edit } from "../../text/edit.ts";
import { unspaced } from "../../text/folded.ts";
import { withoutNumbers } from "../../text/numerals.ts";
import { overlaps, type Range, shift } from "../../text/range.ts";
import type { DocumentContext } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { type AmendmentDetails, suggest } from "./details.ts";
import { wordsNotFound } from "./read-as.ts";
import { RESULT_RUNNERS } from "./result-checks.ts";

async function alarmsOf(law: Law, context: DocumentContext): Promise<Suggestion[]> {
  const found = await Promise.all(RESULT_RUNNERS.map((check) => check.run(law, context)));
  return found.flat().filter(({ severity }) => severity !== "hint");
}

/** What tells one alarm from another. It has no numbers, so that an old alarm is known again after a renumbering. */
const keyOf = (rule: string, words: string) => rule + withoutNumbers(words);

/** The alarms of the law as amended that the old law did not have already. */
function withoutOld(
  alarms: readonly Suggestion[],
  text: string,
  olds: readonly Suggestion[],
  oldText: string,
): Suggestion[] {
  const keys = olds.map(({ rule, from, to }) => keyOf(rule, oldText.slice(from, to)));
  return alarms.filter(({ rule, from, to }) => {
    const index = keys.indexOf(keyOf(rule, text.slice(from, to)));
    if (index >= 0) keys.splice(index, 1);
    return index < 0;
  });
}

/** Where an offset of the law as amended stood before. New text stands where it was put in. */
function oldOffsetOf(offset: number, edits: readonly Edit[]): number {
  let growth = 0;
  for (const { from, to, insert } of edits) {
    if (offset < from + growth) break;
    if (offset < from + growth + insert.length) return from;
    growth += insert.length - (to - from);
  }
  return offset - growth;
}

const distanceTo = (offset: number, { touched }: Effect) =>
  touched.reduce((least, { from, to }) => Math.min(least, Math.max(0, from - offset, offset - to)), Infinity);

const restructures = ({ instruction }: Effect) =>
  instruction.operations.some(({ kind }) => kind !== "reword");

/** A law that has been amended in place, so that its references still know what they meant before. */
class AmendedLaw {
  readonly law: Law;
  readonly #target: Target;
  readonly #edits: readonly Edit[];
  /** Where each line of the old law ended. */
  readonly #past: ReadonlyMap<Line, number>;

  constructor(target: Target, edits: readonly Edit[]) {
    this.law = target.law.copy();
    this.#past = new Map(this.law.lines.map((line) => [line, line.to]));
    this.law.update([{ edits }]);
    this.#target = target;
    this.#edits = edits;
  }

  /** The instruction to blame: for a reference the one that moved or removed its target, else the nearest. */
  causeOf(alarm: Range): Effect | undefined {
    const { effects } = this.#target;
    const line = this.law.lineAt(alarm.from);
    const meant = line.bindings
      .filter((binding) => overlaps(shift(binding, line.from), alarm))
      .flatMap(({ targets }) => targets.flatMap(({ lines }) => lines.slice(0, 1)))
      .flatMap((target) => this.#past.get(target) ?? []);
    const mover = effects.find(
      (effect) => restructures(effect) && meant.some((end) => distanceTo(end, effect) === 0),
    );
    const offset = oldOffsetOf(alarm.from, this.#edits);
    return mover ?? effects.toSorted((a, b) => distanceTo(offset, a) - distanceTo(offset, b))[0];
  }
}

const articleAt = (law: Law, { from }: Range) => citedPathOf(law.lineAt(from).holder)[0];

/** Looks up, by article, the changes of wording that make some edits in a law. It finds none where more is needed. */
function rewordings(law: Law, edits: readonly Edit[]): (article: Provision | undefined) => Operation[] {
  let all: Operation[] | undefined;
  return (article) => {
    if (!article) return [];
    if (!all) {
      const mended = law.copy();
      mended.update([{ edits }]);
      all = operationsBetween(law, mended);
    }
    const body = article.body.kind === "supplement" ? "supplement" : "main";
    const own = all.filter((one) =>
      placesOf(one).every((place) => covers({ body, path: [partOf(article)] }, place)),
    );
    return own.every(({ kind }) => kind === "reword") ? own : [];
  };
}

/** For each article with references that the amendment left behind, the instruction that mends them. */
function forgottenIn(amended: AmendedLaw, stale: readonly Suggestion[], target: Target, bill: Law) {
  const { law } = amended;
  const { edits = [], effects, amendments } = target;
  const last = effects.at(-1)?.instruction;
  // The items of 次に掲げる条例の規定中 have no room for another instruction, and nor has a table.
  const isFull = amendments.some(
    ({ isListed, instructions }) => isListed || instructions.some(({ table }) => table),
  );
  if (!last || isFull) return [];
  const inOldText = (mend: Edit) => {
    const old = shift(mend, oldOffsetOf(mend.from, edits) - mend.from);
    return edits.some(({ from, to }) => from <= old.from && old.from < Math.max(to, from + 1)) ? [] : [old];
  };
  const mends = stale.flatMap((alarm) => alarm.edits);
  const [byOldNumber, byNewNumber] = [
    rewordings(target.law, mends.flatMap(inOldText)),
    rewordings(law, mends),
  ];
  return [...new Set(stale.flatMap((alarm) => articleAt(law, alarm) ?? []))].flatMap((article) => {
    const alarms = stale.filter((alarm) => articleAt(law, alarm) === article);
    const cause = alarms[0] && amended.causeOf(alarms[0])?.instruction;
    const own = alarms.flatMap((alarm) => alarm.edits);
    const olds = own.flatMap(inOldText);
    const old = olds[0] && olds.length === own.length ? articleAt(target.law, olds[0]) : undefined;
    const inTurn = old && addInTurn(bill, target, old, byOldNumber(old));
    // What the amendment itself brings in or quotes can only be mended after it, under the new number.
    const instruction = printOperations(inTurn ? byOldNumber(old) : byNewNumber(article), law.scheme)
      .join("")
      .trim();
    if (!cause || !instruction) return [];
    const indent = /^\s*/.exec(bill.lineAt(last.from).text)?.[0] ?? "";
    const edit = inTurn ?? { from: last.end, to: last.end, insert: `\n${indent}${instruction}` };
    const cited = [...new Set(alarms.map(({ from, to }) => law.text.slice(from, to)))].join("、");
    const details = { kind: "forgotten", place: placeOf(article, law.scheme), cited, instruction } as const;
    return [{ alarms, suggestion: suggest("forgotten", "warning", cause, details, [edit]) }];
  });
}

/** The instructions that take away words which one of the law's read-as clauses goes on quoting. */
function stillQuoted({ law, effects }: Target, amended: Law): Suggestion<AmendmentDetails>[] {
  const lost = wordsNotFound(amended);
  const known = new Set(lost.length > 0 ? wordsNotFound(law).map(({ words }) => words) : []);
  return lost.flatMap(({ line, words }) => {
    const cause = known.has(words)
      ? undefined
      : effects.find(({ before }) => unspaced(before.join("")).includes(words));
    const details = { kind: "stillQuoted", place: placeOfLine(line, amended.scheme), words } as const;
    return cause ? suggest("caused", "warning", cause.instruction, details) : [];
  });
}

const LONGEST_WORDS = 30;

/** Runs the checks on a law as amended, and reports what is new there at the instruction that caused it. */
export async function consequencesOf(
  target: Target,
  bill: Law,
  context: DocumentContext,
): Promise<Suggestion<AmendmentDetails>[]> {
  if (!target.edits) return [];
  const amended = new AmendedLaw(target, target.edits);
  const { law } = amended;
  const { text } = law;
  const olds = await alarmsOf(target.law, context);
  const alarms = withoutOld(await alarmsOf(law, context), text, olds, target.law.text);
  const stale = alarms.filter(({ rule, edits }) => rule === "references/stale" && edits.length > 0);
  const forgotten = stale.length > 0 ? forgottenIn(amended, stale, target, bill) : [];
  const said = new Set(forgotten.flatMap((one) => one.alarms));
  const others = alarms.flatMap((alarm) => {
    const { from, to, check, rule, details } = alarm;
    const cause = said.has(alarm) ? undefined : amended.causeOf(alarm);
    const place = placeOfLine(law.lineAt(from), law.scheme);
    const words = text.slice(from, Math.min(to, from + LONGEST_WORDS));
    const finding = { check, rule, details };
    return cause
      ? [suggest("caused", "warning", cause.instruction, { kind: "caused", place, words, finding })]
      : [];
  });
  return [...forgotten.map(({ suggestion }) => suggestion), ...others, ...stillQuoted(target, law)];
}
