import type { Edit } from "../text/edit.ts";
import { findQuotes } from "../text/quotes.ts";
import { overlaps, type Range } from "../text/range.ts";
import { occurrencesOf, wholeAround } from "./occurrences.ts";
import type { Substitution } from "./operation.ts";
import { isWithin, type Passage, type Span, textOfSpan } from "./passage.ts";
import { type Word, wordEdits, wordsOf } from "./words.ts";

/** A change of words that is still to be said. */
interface Change extends Edit {
  readonly passage: Passage;
}

/** How many words a quotation is lengthened by, one at a time, before all that is free is tried. */
const REACH = 12;

/** What a quotation's flaws count for, in characters of length. */
const COSTS = { addsBefore: 12, opensWithKana: 12, loneMark: 30, endsInBracket: 30 };

const leavesOpen = (words: string) => /[(（][^)）]*$/.test(words);

/** The quotations that could carry a change within `around`, the best first. */
function candidatesFor({ passage, from, to, insert }: Change, around: Range): Range[] {
  // A tab parts the cells of a row, and no quotation runs across cells.
  const { text } = passage;
  if ((text.slice(from, to) + insert).includes("\t")) return [];
  const free = {
    from: Math.max(around.from, text.slice(0, from).lastIndexOf("\t") + 1),
    to: Math.min(around.to, `${text}\t`.indexOf("\t", to)),
  };
  const words = wordsOf(passage.text).filter((word) => free.from <= word.from && word.to <= free.to);
  const nearest = <T>(all: T[]) => [...all.slice(0, REACH), ...all.slice(REACH).slice(-1)];
  const starts = [
    from,
    ...nearest(words.filter((word) => word.to <= from).reverse()).map((word) => word.from),
  ];
  const ends = [to, ...nearest(words.filter((word) => word.from >= to)).map((word) => word.to)];
  const costOf = (quoted: readonly Word[], range: Range) => {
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
      (/[(（]$|^[)）]$/.test(texts[0] ?? "") || leavesOpen(after) ? COSTS.endsInBracket : 0)
    );
  };
  return ends
    .flatMap((end) => starts.map((start) => ({ from: start, to: end })))
    .flatMap((range) => {
      const quoted = words.filter((word) => overlaps(word, range));
      const saysSomething = quoted.some(({ kind }) => kind === "term" || (kind === "link" && from < to));
      const isAll = range.from === free.from && range.to === free.to && quoted.length > 0;
      return saysSomething || isAll ? [{ ...range, cost: costOf(quoted, range) }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
}

function substitutionOf({ passage: { text }, from, to, insert }: Change, quoted: Range): Substitution {
  const words = text.slice(quoted.from, quoted.to);
  if (from === to && quoted.to === to) return { words, replacement: insert, side: "after" };
  return { words, replacement: text.slice(quoted.from, from) + insert + text.slice(to, quoted.to) };
}

/** The one substitution of a change that only makes it more than once, as from 住民は、住民 to 市民は、市民. */
function repeatedIn(change: Change): Substitution | undefined {
  const old = textOfSpan(change);
  const [[first], [next]] = [wordsOf(old), wordsOf(change.insert)];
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
  #pending: readonly Change[] = [];
  #quoted: readonly Span[] = [];

  /** Takes note that a passage, or its first `length` characters, must come to read as `after`. */
  expect(passage: Passage, after: string, length = Infinity): void {
    const edits = wordEdits(passage.text.slice(0, length), after);
    if (edits.length > 0) this.#pending = [...this.#pending, ...edits.map((edit) => ({ ...edit, passage }))];
  }

  /** The substitutions for the changes in `own`, if they are looked for in `scope`. Undefined if there are none that serve. */
  quote(own: readonly Span[], scope: readonly Span[]): Substitution[] | undefined {
    const saved = [this.#pending, this.#quoted] as const;
    const substitutions: Substitution[] = [];
    for (const span of own) {
      const next = () => this.#pending.find((change) => isWithin(change, span));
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

  #say(change: Change, span: Span, scope: readonly Span[]): Substitution | undefined {
    const repeated = repeatedIn(change);
    if (repeated && this.#serves(repeated, change, scope)) return repeated;
    for (const range of candidatesFor(change, this.#freeAround(change, span))) {
      const substitution = substitutionOf(change, range);
      if (this.#serves(substitution, change, scope, change.from - range.from)) return substitution;
    }
    return undefined;
  }

  /** True if a substitution makes `change`, and no change but those wanted. They then count as said. */
  #serves(substitution: Substitution, change: Change, scope: readonly Span[], offset?: number): boolean {
    const found = occurrencesOf(substitution.words, scope);
    const twins = found.map(
      (one) =>
        this.#madeBy(substitution, one) ??
        (offset === undefined ? undefined : this.#twinAt(one, change, offset)),
    );
    if (!twins.includes(change) || twins.includes(undefined)) return false;
    this.#pending = this.#pending.filter((one) => !twins.includes(one));
    this.#quoted = [...this.#quoted, ...found];
    return true;
  }

  /** The change like `model` that lies `offset` into an occurrence, if nothing else touches that. */
  #twinAt(occurrence: Span, model: Change, offset: number): Change | undefined {
    const twin = this.#pending.find(
      ({ passage, from, to, insert }) =>
        passage === occurrence.passage &&
        from === occurrence.from + offset &&
        to - from === model.to - model.from &&
        insert === model.insert,
    );
    const whole = { passage: occurrence.passage, from: 0, to: Infinity };
    return twin && isWithin(occurrence, { ...whole, ...this.#freeAround(twin, whole) }) ? twin : undefined;
  }

  /** The change of a longer word that a substitution makes as well: 「住民」を「市民」に serves for 当該住民. */
  #madeBy({ words, replacement, side }: Substitution, occurrence: Span): Change | undefined {
    const change = side ? undefined : this.#pending.find((one) => isWithin(occurrence, one));
    const isMade = change && textOfSpan(change).split(words).join(replacement) === change.insert;
    return isMade && !wholeAround(occurrence) ? change : undefined;
  }

  /** The stretch around a change that no other change or quotation touches. */
  #freeAround(change: Change, span: Span): Range {
    const others = [...this.#pending, ...this.#quoted].filter(
      (one) => one !== change && one.passage === span.passage,
    );
    return {
      from: Math.max(span.from, ...others.filter(({ to }) => to <= change.from).map(({ to }) => to)),
      to: Math.min(span.to, ...others.filter(({ from }) => from >= change.to).map(({ from }) => from)),
    };
  }

  #joinWithNext(change: Change, span: Span): boolean {
    const next = this.#pending.find((one) => one !== change && isWithin(one, span));
    if (!next || next.from > this.#freeAround(change, span).to) return false;
    const insert = change.insert + span.passage.text.slice(change.to, next.from) + next.insert;
    this.#pending = this.#pending.flatMap((one) =>
      one === change ? [{ ...change, to: next.to, insert }] : one === next ? [] : [one],
    );
    return true;
  }
}
