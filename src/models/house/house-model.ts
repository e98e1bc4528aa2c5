import { LANGUAGES } from "../../languages/languages.ts";
import { passagesOf, type Token } from "../../languages/passages.ts";
import type { Lexer } from "../../languages/word.ts";
import { blend } from "../blend.ts";
import { extendKey } from "../counts.ts";
import { Chooser, type StoredChooser } from "../terms/chooser.ts";
import { COMMA_WORD, type Surroundings } from "../terms/surroundings.ts";
import type { HousePhrase, HouseTerms } from "./house-set.ts";

/** A house set after training: plain data, which a later release may discard and train again. */
export interface TrainedHouseSet extends HouseTerms {
  readonly id: string;
  readonly chooser: StoredChooser;
  readonly weights: readonly number[];
  readonly threshold: number;
}

const numberOf = (form: string) =>
  Array.from(form, (letter) => letter.codePointAt(0) ?? 0).reduce(extendKey, 0);

const wordsOf = (tokens: readonly Token[]) =>
  tokens.flatMap(({ word, gap }) => (gap?.comma ? [numberOf(word.form), COMMA_WORD] : [numberOf(word.form)]));

/** Reads every phrase around the set's first term, so that its words cannot give the answer away. */
export function surroundingsOfPhrase(
  { before, after }: HousePhrase,
  { language, terms }: HouseTerms,
  lex: Lexer,
): Surroundings {
  const opening = before + terms[0];
  const tokens = passagesOf(opening + after, LANGUAGES[language], lex, false).flatMap(
    (passage) => passage.tokens,
  );
  const left = wordsOf(tokens.filter(({ word }) => word.to <= before.length)).reverse();
  const right = wordsOf(tokens.filter(({ word }) => word.from >= opening.length));
  return { left, right: /^[、,]/.test(after) ? [COMMA_WORD, ...right] : right, distant: [] };
}

/** The forest of one house set, ready to judge. */
export class HouseModel {
  readonly set: TrainedHouseSet;
  readonly #chooser: Chooser;

  constructor(set: TrainedHouseSet) {
    this.set = set;
    this.#chooser = new Chooser(set.chooser);
  }

  /** For each phrase, the probability that the user's documents would write each term there. */
  judge(phrases: readonly HousePhrase[], lex: Lexer): number[][] {
    const places = phrases.map((phrase) => surroundingsOfPhrase(phrase, this.set, lex));
    return places.map((place) => blend(this.#chooser.judge(place), this.set.weights));
  }
}
