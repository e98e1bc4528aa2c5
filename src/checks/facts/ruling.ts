import type { DateRole, Fact, FactGrammar, Interest, Party, Sentences } from "../../languages/facts.ts";
import { japaneseFacts } from "../../languages/japanese/facts.ts";
import type { LanguageCode } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import {
  type OutlinedLine,
  outlineRuling,
  type Section,
  sectionsOf,
} from "../../languages/ruling-outline.ts";
import { slovakFacts } from "../../languages/slovak/facts.ts";
import type { Line, Scan } from "../../law/index.ts";
import type { FoldedRange } from "../../text/folded.ts";
import { groupBy } from "../../text/group-by.ts";
import { countWhile } from "../../text/range.ts";

export const GRAMMARS: Readonly<Record<LanguageCode, FactGrammar>> = { ja: japaneseFacts, sk: slovakFacts };

/** What one line says by itself. */
export interface Statement extends Sentences {
  readonly parties: readonly Party[];
  readonly roles: ReadonlyMap<Fact, DateRole>;
  readonly interest: readonly Interest[];
}

export function readStatement({ folded }: Scan, language: LanguageCode): Statement {
  const text = folded.replaceAll("、", ",");
  const facts = GRAMMARS[language].factsIn(text).sort((a, b) => a.start - b.start);
  const roles = new Map(
    facts
      .filter(({ kind }) => kind === "date")
      .map((date) => [date, GRAMMARS[language].roleOfDate(wordsBefore(text, date), wordsAfter(text, date))]),
  );
  let ends: number[] | undefined;
  const sentenceAt = (position: number) => {
    ends ??= Array.from(text.matchAll(LANGUAGES[language].sentenceEnd), (end) => end.index + end[0].length);
    const passed = countWhile(ends, (end) => end <= position);
    return { start: ends[passed - 1] ?? 0, end: ends[passed] ?? text.length };
  };
  const sentences = { text, facts, sentenceAt };
  const { partiesIn, interestIn } = GRAMMARS[language];
  return { ...sentences, parties: partiesIn(text), roles, interest: interestIn(sentences) };
}

/** The few characters before and after a stretch, which are all that a grammar's patterns need to see. */
export const wordsBefore = (text: string, { start }: FoldedRange, length = 90) =>
  text.slice(Math.max(0, start - length), start);
export const wordsAfter = (text: string, { end }: FoldedRange, length = 30) => text.slice(end, end + length);

/** One place where a fact is written. */
export interface FactMention<F extends Fact = Fact> {
  readonly fact: F;
  readonly line: Line;
  readonly statement: Statement;
  readonly section: Section;
}

/** Undefined unless it is a date. */
export const roleOf = ({ statement, fact }: FactMention) => statement.roles.get(fact);

export const isOfKind =
  <Kind extends Fact["kind"]>(kind: Kind) =>
  (mention: FactMention): mention is FactMention<Extract<Fact, { kind: Kind }>> =>
    mention.fact.kind === kind;

export interface Ruling {
  readonly language: LanguageCode;
  readonly lines: readonly Line[];
  readonly outline: readonly OutlinedLine[];
  /** That of each line. */
  readonly sections: readonly Section[];
  /** In the order of the text. */
  readonly mentions: readonly FactMention[];
  /** The same, by the key of their fact. */
  readonly byKey: ReadonlyMap<string, readonly [FactMention, ...FactMention[]]>;
}

export function readRuling(lines: readonly Line[], language: LanguageCode): Ruling {
  const outline = outlineRuling(lines, language);
  const sections = sectionsOf(lines, outline, language);
  const mentions = lines.flatMap((line, i) => {
    const statement = line.derive(readStatement, language);
    return statement.facts.map((fact) => ({ fact, line, statement, section: sections[i] ?? "reasons" }));
  });
  return { language, lines, outline, sections, mentions, byKey: groupBy(mentions, ({ fact }) => fact.key) };
}
