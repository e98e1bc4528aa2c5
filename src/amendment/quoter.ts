import type { Edit } from "../text/edit.ts";
import { findQuotes } from "../text/quotes.ts";
import { overlaps, type Range } from "../text/range.ts";
import { Scope, wholeAround } from "./occurrences.ts";
import type { Substitution } from "./operation.ts";
import { isWithin, type Span, type TracedPassage, textOfSpan } from "./passage.ts";
import { type QuotableWord, splitWords, wordEdits } from "./words.ts";

/** A change of words that is still to be said. */
interface Pending extends Edit {
  readonly passage: TracedPassage;
}

/** How many words a quotation is lengthened by, one at a time, before all that is free is tried. */
const REACH = 12;

/** The penalty for each flaw of a quotation, counted as so many more characters. */
const COSTS = { addsBefore: 12, opensWithKana: 12, loneMark: 30, endsInBracket: 30, missesClose: 2 };

const leavesOpen = (words: string) => /[(（][^)）]*$/.test(words);

/** The quotations that could carry a change within `around`, the best first. */
function candidatesFor({ passage, from, to, insert }: Pending, free: Range): Range[] {
  const words = splitWords(passage.text).filter((word) => free.from <= word.from && word.to <= free.to);
  const nearest = <T>(all: T[]) => [...all.slice(0, REACH), ...all.slice(REACH).slice(-1)];
  const starts = [
    from,
    ...nearest(words.filter((word) => word.to <= from).reverse()).map((word) => word.from),
  ];
  const ends = [to, ...nearest(words.filter((word) => word.from >= to)).map((word) => word.to)];
  const costOf = (quoted: readonly QuotableWord[], range: Range) => {
    const [before, after] = [passage.text.slice(range.from, from), passage.text.slice(to, range.to)];
    const texts = [
      passage.text.slice(range.from, range.to),
      from === to && !after ? insert : before + insert + after,
    ];
    const isParticle = from < to && before.length === 1;
    return (
      before.length +
      after.length +
      (from === to && after ? COSTS.addsBefore : 0) +
      (before && quoted[0]?.kind === "kana" && !isParticle ? COSTS.opensWithKana : 0) +
      (texts.some((text) => findQuotes(text).unmatched.length > 0) ? COSTS.loneMark : 0) +
      (/[(（]$|^[)）]$/.test(texts[0] ?? "") || leavesOpen(after) ? COSTS.endsInBracket : 0) +
      (leavesOpen(texts[0] ?? "") ? COSTS.missesClose : 0)
    );
  };
  return ends
    .flatMap((end) => starts.map((start) => ({ from: start, to: end })))
    .flatMap((range) => {
      const quoted = words.filter((word) => overlaps(word, range));
      const saysSomething = quoted.some(({ kind }) => kind === "term" || (kind === "link" && from < to));
      const isAll = range.from === free.from && range.to === free.to && quoted.length > 0;
      // A tab parts cells even in a line that was not read as a row.
      const hasTab = (passage.text.slice(range.from, range.to) + insert).includes("\t");
      return (saysSomething || isAll) && !hasTab ? [{ ...range, cost: costOf(quoted, range) }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
}

function toSubstitution({ passage: { text }, from, to, insert }: Pending, quoted: Range): Substitution {
  const words = text.slice(quoted.from, quoted.to);
  if (from === to && quoted.to === to) return { words, replacement: insert, side: "after" };
  return { words, replacement: text.slice(quoted.from, from) + insert + text.slice(to, quoted.to) };
}

/** The one substitution of a change that only makes it more than once, as from 住民は、住民 to 市民は、市民. */
function repeatedIn(change: Pending): Substitution | undefined {
  const old = textOfSpan(change);
  const [[first], [next]] = [splitWords(old), splitWords(change.insert)];
  if (first?.kind !== "term" || !next) return undefined;
  const parts = old.split(first.text);
  const isRepeated = parts.length > 2 && parts.join(next.text) === change.insert;
  return isRepeated ? { words: first.text, replacement: next.text } : undefined;
}

/**
 * Chooses the words to quote for the changes in one article. Quoted words change wherever they stand in the place
 * that is named, so a quotation is the shortest whose every occurrence there needs that same change.
 */
export class Quoter {
  #pending = new Map<TracedPassage, readonly Pending[]>();
  #quoted = new Map<TracedPassage, readonly Span[]>();

  /** Takes note that a passage, or its first `length` characters, must come to read as `after`. */
  expect(passage: TracedPassage, after: string, length = Infinity): void {
    const edits = wordEdits(passage.text.slice(0, length), after);
    if (edits.length > 0)
      this.#pending.set(
        passage,
        edits.map((edit) => ({ ...edit, passage })),
      );
  }

  /** The substitutions for the changes in `own`, if they are looked for in `scope`. Undefined if there are none that serve. */
  quote(own: readonly Span[], spans: readonly Span[]): Substitution[] | undefined {
    if (own.every((span) => this.#pendingIn(span).length === 0)) return [];
    const scope = new Scope(spans);
    const saved = [new Map(this.#pending), new Map(this.#quoted)] as const;
    const substitutions: Substitution[] = [];
    for (const span of own) {
      const next = () => this.#pendingIn(span).find((change) => isWithin(change, span));
      for (let change = next(); change; change = next()) {
        const substitution = this.#say(change, span, scope);
        if (substitution) substitutions.push(substitution);
        else if (!this.#joinWithNext(change, span)) {
          [this.#pending, this.#quoted] = saved;
          return undefined;
        }
      }
    }
    return substitutions;
  }

  #pendingIn({ passage }: Span): readonly Pending[] {
    return this.#pending.get(passage) ?? [];
  }

  #say(change: Pending, span: Span, scope: Scope): Substitution | undefined {
    const repeated = repeatedIn(change);
    if (repeated && this.#serves(repeated, change, scope)) return repeated;
    for (const range of candidatesFor(change, this.#freeAround(change, span))) {
      const substitution = toSubstitution(change, range);
      if (this.#serves(substitution, change, scope, change.from - range.from)) return substitution;
    }
    return undefined;
  }

  /** True if a substitution makes `change`, and no change but those wanted. They then count as said. */
  #serves(substitution: Substitution, change: Pending, scope: Scope, offset?: number): boolean {
    const found = scope.find(substitution.words);
    const twins = found.map(
      (one) =>
        this.#madeBy(substitution, one) ??
        (offset === undefined ? undefined : this.#twinAt(one, change, offset)),
    );
    if (!twins.includes(change) || twins.includes(undefined)) return false;
    for (const [i, span] of found.entries()) {
      this.#pending.set(
        span.passage,
        this.#pendingIn(span).filter((one) => one !== twins[i]),
      );
      this.#quoted.set(span.passage, [...(this.#quoted.get(span.passage) ?? []), span]);
    }
    return true;
  }

  /** The change like `model` that lies `offset` into an occurrence, if nothing else touches that. */
  #twinAt(occurrence: Span, model: Pending, offset: number): Pending | undefined {
    const twin = this.#pendingIn(occurrence).find(
      ({ from, to, insert }) =>
        from === occurrence.from + offset && to - from === model.to - model.from && insert === model.insert,
    );
    const whole = { passage: occurrence.passage, from: 0, to: Infinity };
    return twin && isWithin(occurrence, { ...whole, ...this.#freeAround(twin, whole) }) ? twin : undefined;
  }

  /** The change of a longer word that a substitution makes as well: 「住民」を「市民」に serves for 当該住民. */
  #madeBy({ words, replacement, side }: Substitution, occurrence: Span): Pending | undefined {
    const change = side ? undefined : this.#pendingIn(occurrence).find((one) => isWithin(occurrence, one));
    const isMade = change && textOfSpan(change).split(words).join(replacement) === change.insert;
    return isMade && !wholeAround(occurrence) ? change : undefined;
  }

  /** The stretch around a change that no other change or quotation touches. */
  #freeAround(change: Pending, span: Span): Range {
    const others = [...this.#pendingIn(span), ...(this.#quoted.get(span.passage) ?? [])].filter(
      (one) => one !== change,
    );
    return {
      from: Math.max(span.from, ...others.filter(({ to }) => to <= change.from).map(({ to }) => to)),
      to: Math.min(span.to, ...others.filter(({ from }) => from >= change.to).map(({ from }) => from)),
    };
  }

  #joinWithNext(change: Pending, span: Span): boolean {
    const next = this.#pendingIn(span).find((one) => one !== change && isWithin(one, span));
    if (!next || next.from > this.#freeAround(change, span).to) return false;
    const insert = change.insert + span.passage.text.slice(change.to, next.from) + next.insert;
    const others = this.#pendingIn(span).filter((one) => one !== next);
    this.#pending.set(span.passage, others.with(others.indexOf(change), { ...change, to: next.to, insert }));
    return true;
  }
}
