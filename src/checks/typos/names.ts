import { morphemesOf } from "../../languages/japanese/morphemes.ts";
import type { Law } from "../../law/index.ts";
import type { ModelLibrary } from "../../models/library.ts";
import type { Suggestion } from "../suggestion.ts";
import type { SlipDetails } from "./wording.ts";

/** Characters that the dictionary reads on either side of a slip. */
const CONTEXT = 12;

/** A given name that the dictionary lacks falls into pieces, this many characters of them at most. */
const LONGEST_GIVEN_NAME = 3;

/** The role that a ruling puts before a name, and the start of that name. */
const AFTER_ROLE = /(?:裁判官|代理人|弁護[人士]|証人|鑑定人|訴外)\p{sc=Han}{1,4}$/u;

const ONLY_KANJI = /^[\p{sc=Han}\s]+$/u;

/**
 * Drops the slips that would change a person's name, which may be spelt with any kanji: those in a word that the
 * dictionary takes for one, or in the kanji right after a family name or a role. The counts hold no names, so they cannot tell.
 */
export async function dropNames(
  slips: readonly Suggestion<SlipDetails>[],
  { text }: Law,
  models: ModelLibrary,
): Promise<readonly Suggestion<SlipDetails>[]> {
  const isInKanji = ({ from, to, details }: Suggestion<SlipDetails>) =>
    details.slip !== "doubled" && ONLY_KANJI.test(text.slice(from, to));
  if (!slips.some(isInKanji)) return slips;
  const dictionary = await models.japaneseDictionary();
  return slips.filter((slip) => {
    if (!isInKanji(slip)) return true;
    const start = Math.max(0, slip.from - CONTEXT);
    const around = text.slice(start, slip.to + CONTEXT);
    const [from, to] = [slip.from - start, slip.to - start];
    if (AFTER_ROLE.test(around.slice(0, to))) return false;
    return !morphemesOf(around, dictionary).some(
      (word) =>
        word.token.pos_detail_2 === "人名" &&
        // Any kanji by itself may be taken for a name.
        word.to - word.from > 1 &&
        word.from <= from &&
        from - word.to < LONGEST_GIVEN_NAME &&
        ONLY_KANJI.test(around.slice(word.from, to)),
    );
  });
}
