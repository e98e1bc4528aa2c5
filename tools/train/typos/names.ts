import { morphemesOf, type Tokenizer } from "../../../src/languages/japanese/morphemes.ts";

const NAME_TAG = "〓";

/** A paragraph with one tag in place of each person's name. */
export function withoutNames(paragraph: string, tokenizer: Tokenizer): string {
  const words = morphemesOf(paragraph, tokenizer).map(({ token }) =>
    token.pos_detail_2 === "人名" ? NAME_TAG : token.surface_form,
  );
  return words.join("").replace(new RegExp(`${NAME_TAG}+`, "g"), NAME_TAG);
}
