import { kanjiIn } from "../../../src/checks/spelling/official/lemma.ts";
import { listedIn } from "../../../src/checks/spelling/official/lexicon.ts";
import { groupBy } from "../../../src/text/group-by.ts";
import { doLawsAvoid } from "./agreement.ts";
import { type AvoidedWord, type Corpus, countByLetters, type Spelling } from "./census.ts";
import type { JoyoTable } from "./joyo.ts";

// Laws write in kana just the kanji that the table lacks: 漏えい, ろ過. The dictionary has few such spellings, so they are
// made from its readings, and counted by their letters.

/** Without its neighbours る次 is found in every law, though none means 屡次. */
const AS_NOUN = "(?<=^|[\\s、。(をの]|及び|又は)_(?=[のをがにし等、)一-鿿]|する|され)";

/** A word all in kana that is shorter than this is some other word. */
const SHORTEST_IN_KANA = 4;

function spellingWithinTable({ lemma, reading }: Spelling, joyo: JoyoTable): string | undefined {
  const sounds = joyo.soundsOf(lemma, reading);
  const spelt =
    sounds && Array.from(lemma, (letter, i) => (joyo.hasKanjiOf(letter) ? letter : sounds[i])).join("");
  if (!spelt || !kanjiIn(spelt)) return reading.length >= SHORTEST_IN_KANA ? spelt : undefined;
  // One last kana is a particle or okurigana: 官が, 合し.
  return /[一-鿿][ぁ-ん]$/.test(spelt) ? undefined : spelt;
}

/** Entries for the nouns with a kanji outside the table that laws write in kana, tolerated where laws write both. */
export function mineOutside({ recent, before2010, dictionary, joyo }: Corpus): AvoidedWord[] {
  const nouns = dictionary.filter(({ wordClass }) => wordClass === "noun");
  const pairs = [...groupBy(nouns, ({ lemma }) => lemma)].flatMap(([wrong, [noun, otherReading]]) => {
    const isOutside = noun && !otherReading && kanjiIn(wrong).length > 1 && !joyo.hasKanjiOf(wrong);
    const right = isOutside && spellingWithinTable(noun, joyo);
    // A list objects to 補てん, whose kanji has since come into the table in another form.
    return right && listedIn(right).length === 0 ? [{ wrong, right }] : [];
  });
  const uses = countByLetters(
    [...recent, ...before2010],
    pairs.flatMap(({ wrong, right }) => [wrong, right].map((word) => ({ word, context: AS_NOUN }))),
  );
  return pairs.flatMap(({ wrong, right }) => {
    const [inKanji, inKana] = [uses(wrong, AS_NOUN), uses(right, AS_NOUN)];
    const mark = doLawsAvoid(inKanji, inKana) ? "" : "?";
    return doLawsAvoid(0, inKana) ? [{ wordClass: "noun", wrong, right: right + mark }] : [];
  });
}
