import {
  isOnOfficialList,
  type NounTable,
  STARTS_NOUN,
  withLessOkurigana,
} from "../../../src/checks/spelling/official/compounds.ts";
import { kanjiIn } from "../../../src/checks/spelling/official/lemma.ts";
import { WordTable } from "../../../src/checks/word-table.ts";
import { doLawsAvoid, MEANT } from "./agreement.ts";
import { countLaws, groupBy, type Spelling } from "./census.ts";
import { type JoyoTable, nounOfVerb } from "./joyo.ts";

// The dictionary cannot tell the noun 申し込み from the verb's form, and lacks most short nouns, such as 模様替.
// So the okurigana of nouns is counted by their letters, wherever only a noun can stand.

const ENDS_NOUN = "(?=の(?!で)|を|が(?![れなず])|及び|等[のをがにで、])";

/** A word of two kanji, and what may be the noun of a verb: 部分払い. */
const SUFFIXED = new RegExp(`${STARTS_NOUN}(?!当該)([一-鿿]{2})([一-鿿][ぁ-ん]{1,2}?)${ENDS_NOUN}`, "g");

/** A compound noun with all its okurigana. */
interface Noun {
  readonly word: string;
  /** Absent if the dictionary lacks the word. */
  readonly reading?: string;
  readonly hasVerb: boolean;
}

/** The dictionary's nouns, and those that its verbs make, whose kana are all okurigana. */
function dictionaryNouns(dictionary: readonly Spelling[], joyo: JoyoTable): Noun[] {
  return dictionary.flatMap(({ lemma, reading: ofLemma, wordClass }) => {
    const hasVerb = wordClass === "verb";
    const word = hasVerb ? nounOfVerb(lemma) : lemma;
    const reading = hasVerb ? ofLemma.slice(0, -1) + word.slice(lemma.length - 1) : ofLemma;
    const isCompound = (hasVerb || wordClass === "noun") && /^[一-鿿].*[一-鿿]/.test(word);
    const hasOkurigana = word !== kanjiIn(word) && joyo.allows(kanjiIn(word), reading);
    return isCompound && hasOkurigana && joyo.allows(word, reading) ? [{ word, reading, hasVerb }] : [];
  });
}

/** Brackets the kana of `word` that `shorter` leaves out: 差[し]入れ. */
function bracketed(word: string, shorter: string): string {
  const kept = [...shorter];
  return Array.from(word, (letter) => (letter === kept[0] ? kept.shift() : `[${letter}]`)).join("");
}

function agreedSpelling(spellings: readonly string[], uses: (spelt: string) => number): string | undefined {
  const [first = "", second = ""] = spellings.toSorted((a, b) => uses(b) - uses(a));
  return doLawsAvoid(uses(second), uses(first)) ? first : undefined;
}

export interface NounEvidence {
  /** Folded texts. */
  readonly recent: readonly string[];
  /** Okurigana did not change in 2010, so these laws speak where recent ones are silent. */
  readonly before2010: readonly string[];
  readonly dictionary: readonly Spelling[];
  readonly joyo: JoyoTable;
}

/** Lists the compound nouns whose okurigana the laws agree on, and that no official list has. */
export function mineNouns({ recent, before2010, dictionary, joyo }: NounEvidence): NounTable {
  const known = groupBy(dictionary, ({ lemma }) => lemma);
  const suffixed = [...recent, ...before2010].flatMap((text) =>
    [...text.matchAll(SUFFIXED)].flatMap(([word, head = "", tail = ""]) =>
      known.has(head) && joyo.isNounOfVerb(tail) ? [{ word, hasVerb: false }] : [],
    ),
  );
  const nouns: Noun[] = [...dictionaryNouns(dictionary, joyo), ...suffixed]
    .filter(({ word }) => !isOnOfficialList(word))
    .sort((a, b) => b.word.length - a.word.length || Number(b.hasVerb) - Number(a.hasVerb));
  const spellingsOf = ({ word }: Noun) => [word, ...withLessOkurigana(word)];
  const context = `${STARTS_NOUN}_${ENDS_NOUN}`;
  const table = new WordTable(
    [...new Set(nouns.flatMap(spellingsOf))].map((wrong) => ({ wrong, right: wrong, context })),
  );
  const find = (law: string) => table.findIn(law).map(({ pair }) => pair.wrong);
  const [usesNow, usesBefore] = [countLaws(recent, find), countLaws(before2010, find)];
  const usesEver = (spelt: string) => usesNow(spelt) + usesBefore(spelt);

  const entries = [...groupBy(nouns, ({ word }) => kanjiIn(word)).values()].flatMap((alike) => {
    // Of 見通し and 見通り, or 切り上げ and 切り上がり, only one is in use as a noun.
    const usesOfWord = ({ word }: Noun) => usesEver(word) + usesEver(withLessOkurigana(word)[0] ?? "");
    const [noun] = alike.toSorted((a, b) => usesOfWord(b) - usesOfWord(a));
    if (!noun || MEANT.has(noun.word)) return [];
    const spellings = spellingsOf(noun);
    const right = agreedSpelling(spellings, usesNow) ?? agreedSpelling(spellings, usesEver);
    if (!right) return [];
    // Kanji alone may be read in the Chinese way, as 申述 is, or be the ends of two words.
    const readings = (spelt: string) => known.get(spelt)?.map(({ reading }) => reading) ?? [];
    const isAnotherWord = (spelt: string) => readings(spelt).some((reading) => reading !== noun.reading);
    const isUnknown = noun.reading && /[一-鿿]$/.test(right) && readings(right).length === 0;
    return isUnknown || spellings.some(isAnotherWord)
      ? []
      : [{ ...noun, entry: bracketed(noun.word, right) }];
  });
  const list = (hasVerb: boolean) =>
    entries
      .flatMap((one) => (one.hasVerb === hasVerb ? one.entry : []))
      .sort()
      .join(" ");
  return { verbalNouns: list(true), nouns: list(false) };
}
