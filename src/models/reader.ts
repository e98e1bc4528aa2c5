import type { Language } from "../languages/language.ts";
import { type Passage, passagesOf } from "../languages/passages.ts";
import type { Lexer } from "../languages/word.ts";
import { type FeatureIds, type Genre, type Grid, gridOf } from "./grid.ts";
import type { Network, NetworkScores } from "./network.ts";

/** A passage with all that the checks share about it. */
export interface Reading {
  readonly passage: Passage;
  readonly grid: Grid;
  readonly scores: NetworkScores;
}

export interface Style {
  readonly genre: Genre;
  readonly lacksCommas: boolean;
}

/** Takes paragraphs of one language from text to network scores, in one pass for terms and commas. */
export class Reader {
  readonly #language: Language;
  readonly #lex: Lexer;
  readonly #idOf: FeatureIds;
  readonly #network: Network;

  constructor(language: Language, lex: Lexer, idOf: FeatureIds, network: Network) {
    this.#language = language;
    this.#lex = lex;
    this.#idOf = idOf;
    this.#network = network;
  }

  async read(paragraphs: readonly string[], { genre, lacksCommas }: Style): Promise<Reading[][]> {
    const encoded = paragraphs.map((paragraph) =>
      passagesOf(paragraph, this.#language, this.#lex).map((passage) => ({
        passage,
        grid: gridOf(passage, genre, this.#idOf),
      })),
    );
    const scored = await this.#network.score(
      encoded.flat().map(({ grid }) => grid),
      lacksCommas,
    );
    return encoded.map((passages) =>
      passages.flatMap(({ passage, grid }) => {
        const scores = scored.get(grid);
        return scores ? [{ passage, grid, scores }] : [];
      }),
    );
  }
}
