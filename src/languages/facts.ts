import type { WrittenDate } from "../text/dates.ts";
import type { FoldedRange } from "../text/folded.ts";

interface Written extends FoldedRange {
  /** The same for every way of writing one fact. Keys of one kind sort in the order of their values. */
  readonly key: string;
}

export interface Amount extends Written {
  readonly kind: "amount";
  /** In hundredths of the currency, so that sums are exact. */
  readonly cents: number;
  readonly currency: string;
}

/** It need not exist. */
export interface DateFact extends Written, WrittenDate {
  readonly kind: "date";
}

export interface FileMark extends Written {
  readonly kind: "fileMark";
  /** The year in which the case was filed, if the mark gives all of it. */
  readonly year: number | undefined;
}

/** What a ruling has to get right to the digit. */
export type Fact = Amount | DateFact | FileMark;

const padded = (value: number, length: number) => String(value).padStart(length, "0");

export const amountAt = ({ start, end }: FoldedRange, cents: number, currency: string): Amount => ({
  start,
  end,
  kind: "amount",
  cents,
  currency,
  key: `${currency} ${padded(cents, 16)}`,
});

export const dayAt = (date: WrittenDate): DateFact => ({
  ...date,
  kind: "date",
  key: `${padded(date.year ?? 0, 4)}-${padded(date.month, 2)}-${padded(date.day, 2)}`,
});

/** What one line says. Its offsets are those of the folded line. */
export interface Sentences {
  readonly text: string;
  /** In order. */
  readonly facts: readonly Fact[];
  /** The sentence that holds a position. */
  sentenceAt(position: number): FoldedRange;
}

/** Interest that runs on a sum from some day until it is paid. */
export interface Interest {
  readonly principal: Amount;
  readonly since: DateFact;
  readonly rate: Written | undefined;
  /** True if its sentence says that this court awards it. */
  readonly isAwarded: boolean;
}

/** A party's side in the debt, in the appeal and in the costs. One that `lodges` an appeal is an appellant for sure. */
export type Standing = "creditor" | "debtor" | "lodges" | "appellant" | "respondent" | "winner" | "loser";

/** A party, named by its role in the case. */
export interface Party extends FoldedRange {
  /** In the nominative. */
  readonly name: string;
  /** The names that it may have been typed for. */
  readonly rivals: readonly string[];
  /** What the same person is called at another stage of the case. */
  readonly ofOtherStage: string | undefined;
  /** True if its paragraph quotes a provision, or applies one. */
  readonly citesLaw: boolean;
  /** If there are any, the name has one bearer only in a case against one of these. */
  readonly opponents: readonly string[];
  /** True if it comes with a person's name or a rank, and so is meant. */
  readonly isIntroduced: boolean;
  /** True if its sentence may state the law, where it is any such party and not the one of this case. */
  readonly mayBeGeneral: boolean;
  /** True of the party that brings the action. */
  readonly sues: boolean;
  /** Its side in some matter, if its sentence shows that. */
  readonly standing: Standing | undefined;
}

/** A number that is given in figures and again in words. */
export interface SpeltNumber extends FoldedRange {
  readonly inFigures: number;
  readonly inWords: number;
}

/** A number with or without a unit. */
export interface Figure extends FoldedRange {
  readonly value: number;
  /** How many decimal places are written. */
  readonly decimals: number;
  readonly isPercent: boolean;
}

export type ArithmeticSign = "+" | "−" | "×" | "/";

export interface Operand extends Figure {
  /** The sign before it, which is + for the first. */
  readonly operator: ArithmeticSign;
}

/** Arithmetic that is spelt out with signs, and the result that the ruling gives for it. */
export interface Calculation {
  readonly operands: readonly Operand[];
  readonly result: Figure;
}

/** What the words around a date say of it. */
export interface DateRole {
  /** Where it would have to stand to be the day of the ruling: above the order, or anywhere. */
  readonly datesRuling: "head" | "anywhere" | undefined;
  /** True of a deadline or the like. */
  readonly mayLieAhead: boolean;
  /** True if it tells when something happened, and neither names a document nor bounds a period. */
  readonly isOfEvent: boolean;
  /** What it is the date of, in a form that is the same at each mention: a word's stem, or a document's number. */
  readonly occasion: string | undefined;
}

/** How a language writes facts, and the words that tie them together. All is for folded text with `,` as its comma. */
export interface FactGrammar {
  /** In any order. */
  factsIn(text: string): Fact[];
  partiesIn(text: string): Party[];
  speltNumbersIn(text: string): SpeltNumber[];
  calculationsIn(text: string): Calculation[];
  interestIn(line: Sentences): Interest[];
  /** Global. Its last group is a party that pays, sues or contracts with itself. */
  readonly partyAgainstItself: RegExp;
  /** The parties that do what only their opponent can. */
  partiesInWrongRole(text: string): FoldedRange[];
  /** Periods of whole months or years, each end as a count of months. */
  longPeriodsIn(text: string): (FoldedRange & { readonly first: number; readonly last: number })[];
  /** True if the words between a file mark and a date make that the date of a decision in the case. */
  datesDecision(between: string): boolean;
  /** The same where the date comes first. */
  marksDecision(between: string): boolean;
  /** Global. Figures that are meant as a fact, but have a digit too many or too few. */
  readonly misshapen: RegExp;
  /** True if the words around two dates say that the second cannot be the earlier. */
  isPeriod(before: string, between: string, after: string): boolean;
  roleOfDate(before: string, after: string): DateRole;
  /** Ends the words before a total. */
  readonly total: RegExp;
  /** Starts the words after an amount if its parts follow. */
  readonly breakdown: RegExp;
  /** All that stands between two amounts of a plain list, and between the last of them and the word for total. */
  readonly nextItem: RegExp;
  readonly closesList: RegExp;
  /** Shows that more is reckoned than a plain sum: a rate, a deduction, a rounding, or items left unsaid. */
  readonly otherReckoning: RegExp;
  /** Global. Its first group that matches is a number by which an amount may be multiplied. */
  readonly times: RegExp;
  /** A sentence of the order that makes someone pay. */
  readonly ordersPayment: RegExp;
  /** A line of the order that gives less than was asked for, or deals with an earlier decision. */
  readonly refuses: RegExp;
  /** True if the words of its sentence make an amount the one that this court awards. */
  isAwarded(before: string, after: string): boolean;
  /** Global. What recognisers learnt from subtitles, and write when they hear silence. */
  readonly stockPhrase: RegExp;
}
