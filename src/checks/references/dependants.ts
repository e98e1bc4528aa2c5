import {
  bareTitleOf,
  CitedLaws,
  citationsLeftBehind,
  citesPresentLaw,
  kindOfLaw,
  Law,
  type OtherSource,
  placeOfLine,
  type Source,
  titleKey,
} from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { fold } from "../../text/folded.ts";
import { byStart, shift } from "../../text/range.ts";
import type { Suggestion } from "../suggestion.ts";
import type { Affected, Dependant } from "./affected.ts";
import { leftBehind } from "./following.ts";
import { misnamed, outdatedTitle } from "./law-names.ts";
import type { ReferenceDetails } from "./problem.ts";
import { describeRangeChange } from "./range-wording.ts";

const CONTEXT = 20;

function describe(
  law: Law,
  { from, to, edits, severity, details: { problem } }: Suggestion<ReferenceDetails>,
): Affected {
  const line = law.lineAt(from);
  const [start, end] = [from - line.from, to - line.from];
  const { text } = line;
  const own = text.slice(start, end);
  const isGone = problem.kind === "leftBehind" && !problem.now;
  return {
    line: line.index + 1,
    place: placeOfLine(line, law.scheme),
    words: [text.slice(Math.max(0, start - CONTEXT), start), own, text.slice(end, end + CONTEXT)],
    mended:
      edits.length > 0
        ? applyEdits(
            own,
            edits.map((edit) => shift(edit, -from)),
          )
        : undefined,
    edits,
    verdict: severity === "hint" ? "doubtful" : isGone ? "gone" : edits.length > 0 ? "moved" : "unknown",
    remark: problem.kind === "leftBehind" && problem.range ? describeRangeChange(problem.range) : undefined,
  };
}

const keyOf = (text: string) => titleKey(fold(text).text);

/** Two versions of one law, to follow through any number of documents. */
export class ChangedLaw {
  /** Undefined if it shows none, and then nothing can be found to cite it. */
  readonly title: string | undefined;
  readonly #was: Source;
  readonly #other: OtherSource;
  readonly #titleKeys: readonly string[];

  constructor(was: Source, now: Source) {
    const titles = [now, was].flatMap(({ text, layout }) => bareTitleOf(new Law(text, { layout })) ?? []);
    [this.title] = titles;
    this.#titleKeys = titles.map(keyOf);
    this.#was = was;
    this.#other = { ...now, earlier: [was] };
  }

  /**
   * What the change does to a document. Undefined if that does not name the law, or is a version of it. If it may have
   * been mended in part, `citedBy` is its text before that.
   */
  search({ text, layout }: Source, citedBy?: Source): Dependant | undefined {
    // Most of a town's code never names the law, and need not be parsed.
    const key = keyOf(text);
    if (!this.#titleKeys.some((title) => key.includes(title))) return undefined;
    const other = citedBy ? { ...this.#other, earlier: [{ ...this.#was, citedBy }] } : this.#other;
    const law = new Law(text, { layout, others: [other] });
    const title = bareTitleOf(law) ?? "";
    if (this.#titleKeys.includes(keyOf(title))) return undefined;
    const cited = CitedLaws.of(law, undefined);
    const citations = [...citationsLeftBehind(law, cited)].map(([reference, left]) =>
      leftBehind(law, reference, left),
    );
    const titles = law.lines
      .filter(citesPresentLaw)
      .flatMap((line) => [
        ...cited.namingsOf(line).map((naming) => misnamed(line, naming, cited)),
        ...line.references.map((reference) => outdatedTitle(reference, cited)),
      ])
      .flatMap((found) => (found?.details.problem.kind === "formerTitle" ? found : []));
    const affected = [...citations, ...titles].sort(byStart).map((one) => describe(law, one));
    const numerals = [law.scheme.numeral(1), law.scheme.numeral(10)] as const;
    return { title, numerals, kind: kindOfLaw(law) ?? "規程", source: { text, layout }, affected };
  }
}

/** A document before and after some of its affected places are mended. */
export function mend({ source: { text, layout }, affected }: Dependant): { before: Law; after: Law } {
  const edits = affected.flatMap((one) => one.edits);
  return { before: new Law(text, { layout }), after: new Law(applyEdits(text, edits), { layout }) };
}
