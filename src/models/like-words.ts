/** Two words that laws put in the same compounds, though one law seldom has both: 納入 and 納付, 施設 and 設備. */
export interface LikePair {
  readonly words: readonly [string, string];
  /** True if they are all but interchangeable, as 使用 and 利用 are. */
  readonly isClose: boolean;
}

/** One word of a compound exchanged for a like one. */
export interface Exchange {
  readonly compound: string;
  readonly isClose: boolean;
}

export const LIKE_WORD_LENGTH = 2;

/** The words that drafters take for one another, as the training stage `formulas` mined them. */
export class LikeWords {
  readonly #byWord = new Map<string, { word: string; isClose: boolean }[]>();

  constructor(pairs: readonly LikePair[]) {
    for (const { words, isClose } of pairs) {
      for (const [one, word] of [words, words.toReversed()] as [string, string][])
        this.#byWord.set(one, [...(this.#byWord.get(one) ?? []), { word, isClose }]);
    }
  }

  *exchangesIn(compound: string): Generator<Exchange> {
    for (let at = 0, end = LIKE_WORD_LENGTH; end <= compound.length; at++, end++) {
      for (const { word, isClose } of this.#byWord.get(compound.slice(at, end)) ?? [])
        yield { compound: compound.slice(0, at) + word + compound.slice(end), isClose };
    }
  }
}
