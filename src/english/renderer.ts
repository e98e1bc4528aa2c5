import type QuickLRU from "quick-lru";
import type { Tokenizer } from "../languages/japanese/tokenizer.ts";
import { parseBrackets } from "../text/brackets.ts";
import { indexAt, type Range, shift } from "../text/range.ts";
import { type Split, split } from "../text/split.ts";
import { assembled, joinRenderings, plainly, type Rendering, type TranslatedSplit } from "./assembly.ts";
import { splitClauses } from "./clauses.ts";
import type { UnverifiedWords } from "./draft.ts";
import type { Faults } from "./effect/repairs.ts";
import type { StandardTerms } from "./glossary.ts";
import { clauseTemplate, denialTemplate } from "./rules/formulas.ts";
import type { KanaOrder } from "./rules/labels.ts";
import { fixedEnglish, type Template } from "./rules/template.ts";
import { compoundsOf, spellOut } from "./spelling-out.ts";
import type { WordTranslator } from "./word-translator.ts";
import { readSourceWords, type SourceWord } from "./words.ts";

function filled(template: Template, render: (hole: Range, lead: string) => Rendering): Rendering {
  const leadOf = (i: number) => fixedEnglish(template.slice(i - 1, i));
  return joinRenderings(
    template.map((part, i) => (typeof part === "string" ? plainly(part) : render(part, leadOf(i)))),
  );
}

function collectDoubts(
  text: string,
  words: readonly SourceWord[],
  { operators, essentials }: Faults,
): UnverifiedWords[] {
  const doubt = (kind: UnverifiedWords["kind"], parts: readonly Range[]): UnverifiedWords => ({
    kind,
    source: text.slice(Math.min(...parts.map(({ from }) => from)), Math.max(...parts.map(({ to }) => to))),
  });
  const compounds = compoundsOf(words);
  return [
    ...operators.map(({ word, sense, operand }) => doubt(sense.kind, [word, ...operand])),
    ...essentials.map(({ kind, word, beside }) => doubt(kind, [compounds.get(word) ?? word, beside ?? word])),
    ...words.filter(({ literal }) => literal?.isGuess).map((word) => doubt("month", [word])),
  ];
}

/** What every draft shares. */
export interface Resources {
  readonly tokenizer: Tokenizer;
  readonly words: WordTranslator;
  readonly glossary: StandardTerms;
  /** Clauses lately translated. A law repeats its quotations and inner expressions many times. */
  readonly clauses: QuickLRU<string, Rendering>;
}

/** Translates the folded text of one paragraph, by rule where there is one and by the model elsewhere. */
export class Renderer {
  readonly #resources: Resources;
  readonly #order: KanaOrder;

  constructor(resources: Resources, order: KanaOrder) {
    this.#resources = resources;
    this.#order = order;
  }

  /** An inner expression or a quotation: its clauses, each by its formula if it has one. */
  expression(expression: Split): TranslatedSplit {
    const clauses = splitClauses(expression.outer).map((clause) =>
      this.#byFormula(expression, clause, clauseTemplate),
    );
    return this.#withInner(expression, joinRenderings(clauses, "; "));
  }

  /** A sentence, of whose outer text only `body` is read. */
  sentence(sentence: Split, body: Range): TranslatedSplit {
    return this.#withInner(sentence, this.#byFormula(sentence, body, denialTemplate));
  }

  #byFormula(
    { outer, inner }: Split,
    clause: Range,
    find: (text: string) => Template | undefined,
  ): Rendering {
    const places = inner.map(({ at }) => ({ from: at }));
    const formula = find(outer.slice(clause.from, clause.to));
    return formula
      ? filled(formula, (hole, lead) => this.#clause(outer, shift(hole, clause.from), places, lead))
      : this.#clause(outer, clause, places);
  }

  #withInner(split: Split, outer: Rendering): TranslatedSplit {
    return { ...outer, split, inner: split.inner.map((expression) => this.expression(expression)) };
  }

  /** `places` are where the inner expressions of `outer` stood. */
  #clause(outer: string, { from, to }: Range, places: readonly { from: number }[], lead = ""): Rendering {
    const text = outer.slice(from, to);
    const inside = places.slice(indexAt(places, from) + 1, indexAt(places, to) + 1);
    const breaks = new Set(inside.map((place) => place.from - from));
    const key = [this.#order, lead, ...breaks, text].join("\n");
    const rendering = this.#resources.clauses.get(key) ?? this.#translated(text, breaks, lead);
    this.#resources.clauses.set(key, rendering);
    const stretches = rendering.stretches.map((stretch) => ({
      ...stretch,
      source: stretch.source && shift(stretch.source, from),
    }));
    return { ...rendering, stretches };
  }

  #translated(text: string, breaks: ReadonlySet<number>, lead: string): Rendering {
    const words = readSourceWords(text, this.#resources.tokenizer, breaks, this.#order);
    const literals: Rendering[] = [];
    const { english, ...faults } = this.#resources.words.translate(words, lead);
    const stretches = spellOut(english, { text, words, breaks }, (template) => {
      const literal = filled(template, (hole) => this.#quoted(text.slice(hole.from, hole.to)));
      literals.push(literal);
      return literal.stretches;
    });
    const terms = this.#resources.glossary.termsIn(words, text);
    const doubts = collectDoubts(text, words, faults);
    return { ...joinRenderings([{ stretches: [], terms, doubts }, ...literals]), stretches };
  }

  #quoted(text: string): Rendering {
    return assembled(
      this.expression(split(text, { from: 0, to: text.length }, parseBrackets(text).brackets)),
    );
  }
}
