import type { Effect, Target } from "../../amendment/index.ts";
import { operationsBetween, placesOf, printOperations } from "../../amendment/index.ts";
import {
  addressOf,
  citedPathOf,
  compareOrdinals,
  Law,
  type Line,
  type Provision,
  placeOf,
  placeOfLine,
} from "../../law/index.ts";
import { applyEdits, type Edit } from "../../text/edit.ts";
import { withoutNumbers } from "../../text/numerals.ts";
import { overlaps, type Range, shift } from "../../text/range.ts";
import type { DocumentContext } from "../check.ts";
import type { Suggestion } from "../suggestion.ts";
import { type Details, suggest } from "./details.ts";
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
  /** Each line of the old law: where it ended, and the name of the article that it stood in. */
  readonly #past: ReadonlyMap<Line, { readonly end: number; readonly article: string }>;

  constructor(target: Target, edits: readonly Edit[]) {
    this.law = target.law.copy();
    this.#past = new Map(
      this.law.lines.map((line) => [line, { end: line.to, article: this.#articleOf(line) }]),
    );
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
      .flatMap((target) => this.#past.get(target)?.end ?? []);
    const mover = effects.find(
      (effect) => restructures(effect) && meant.some((end) => distanceTo(end, effect) === 0),
    );
    const offset = oldOffsetOf(alarm.from, this.#edits);
    return mover ?? effects.toSorted((a, b) => distanceTo(offset, a) - distanceTo(offset, b))[0];
  }

  /**
   * The instruction before which one for an article belongs. Undefined if it must come last, as it must
   * where the amendment changes that article too.
   */
  successorOf(article: Provision): Effect | undefined {
    const { effects } = this.#target;
    const [first, last] = [this.#past.get(article.line), this.#past.get(article.lastLine)];
    if (!first || !last || first.article !== this.#articleOf(article.line)) return undefined;
    const isTouched = effects.some(({ touched }) =>
      touched.some((range) => overlaps(range, { from: first.end - 1, to: last.end })),
    );
    return isTouched ? undefined : effects.find(({ touched }) => touched.some(({ from }) => from > last.end));
  }

  #articleOf({ holder }: Line): string {
    const [article] = citedPathOf(holder);
    return article ? placeOf(article, this.law.scheme) : "";
  }
}

/** For each article with references that the amendment left behind, the instruction that mends them. */
function forgottenIn(amended: AmendedLaw, stale: readonly Suggestion[], target: Target, bill: Law) {
  const { law } = amended;
  const { text } = law;
  const articleOf = ({ from }: Range) => citedPathOf(law.lineAt(from).holder)[0];
  const mended = new Law(
    applyEdits(
      text,
      stale.flatMap(({ edits }) => edits),
    ),
  );
  const operations = operationsBetween(new Law(text), mended);
  const last = target.effects.at(-1)?.instruction;
  return [...new Set(stale.flatMap((alarm) => articleOf(alarm) ?? []))].flatMap((article) => {
    const alarms = stale.filter((alarm) => articleOf(alarm) === article);
    const own = operations.filter((operation) =>
      placesOf(operation).every(
        ({ body, path: [part] }) =>
          part?.level === article.level &&
          compareOrdinals(part.number, article.number) === 0 &&
          (body === "supplement") === (addressOf(article).body === "supplement"),
      ),
    );
    const cause = alarms[0] && amended.causeOf(alarms[0])?.instruction;
    if (!cause || !last || own.length === 0 || own.some(({ kind }) => kind !== "reword")) return [];
    const instruction = printOperations(own, law.scheme).join("").trim();
    const next = amended.successorOf(article)?.instruction;
    const at = next ? bill.lineAt(next.from).from - 1 : last.end;
    const { text: model } = bill.lineAt(cause.from);
    const line = model.slice(0, model.search(/\S/)) + instruction;
    const edit = at < 0 ? { from: 0, to: 0, insert: `${line}\n` } : { from: at, to: at, insert: `\n${line}` };
    const cited = [...new Set(alarms.map(({ from, to }) => text.slice(from, to)))].join("、");
    const details = { kind: "forgotten", place: placeOf(article, law.scheme), cited, instruction } as const;
    return [{ alarms, suggestion: suggest("forgotten", "warning", cause, details, [edit]) }];
  });
}

const LONGEST_WORDS = 30;

/** Runs the checks on a law as amended, and reports what is new there at the instruction that caused it. */
export async function consequencesOf(
  target: Target,
  bill: Law,
  context: DocumentContext,
): Promise<Suggestion<Details>[]> {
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
  return [...forgotten.map(({ suggestion }) => suggestion), ...others];
}
