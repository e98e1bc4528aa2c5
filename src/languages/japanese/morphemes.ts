import type { Range } from "../../text/range.ts";
import type { KuromojiToken, Tokenizer } from "./tokenizer.ts";

export interface Morpheme<Word extends KuromojiToken = KuromojiToken> extends Range {
  readonly token: Word;
}

/** A long run is cut, after を where there is one, since unknown words take time quadratic in its length. */
const RUN = /[^。]{0,30}。|.{30,100}?[を。]|.{1,100}/gs;

/** The dictionary knows nothing of NUL and of characters that take two code units. */
const UNREADABLE = /[\0\uD800-\uDFFF]/g;

/** The morphemes of a text, which cover it exactly. */
export function morphemesOf<Word extends KuromojiToken>(
  text: string,
  tokenizer: Tokenizer<Word>,
): Morpheme<Word>[] {
  const morphemes: Morpheme<Word>[] = [];
  let from = 0;
  for (const run of text.replace(UNREADABLE, "〓").match(RUN) ?? []) {
    for (const token of tokenizer.tokenize(run)) {
      const to = from + token.surface_form.length;
      morphemes.push({ from, to, token });
      from = to;
    }
  }
  return morphemes;
}
