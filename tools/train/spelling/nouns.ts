import {
  isOnOfficialList,
  type NounTable,
  STARTS_NOUN,
  withLessOkurigana,
} from "../../../src/checks/spelling/official/compounds.ts";
import { kanjiIn } from "../../../src/checks/spelling/official/lemma.ts";
import { listedIn } from "../../../src/checks/spelling/official/lexicon.ts";
import { groupBy } from "../../../src/text/group-by.ts";
import { doLawsAvoid, MEANT } from "./agreement.ts";
import { type Census, type Corpus, countByLetters, type Spelling } from "./census.ts";
import { type JoyoTable, nounOfVerb } from "./joyo.ts";

// The dictionary cannot tell the noun 申し込み from the verb's form, and lacks most short nouns, such as 模様替.
// So the okurigana of nouns is counted by their letters, wherever only a noun can stand.

const ENDS_NOUN = "(?=の(?!で)|を|が(?![れなず])|及び|等[のをがにで、])";

/** A word of two kanji, and what may be the noun of a verb: 部分払い. */
const SUFFIXED = new RegExp(`${STARTS_NOUN}(?!当該)([一-鿿]{2})([一-鿿][ぁ-ん]{1,2}?)${ENDS_NOUN}`, "g");

/** A kanji by itself has many uses, so more laws than for other words must agree that it needs its kana. */
const FEWEST_LAWS_ON_ONE_KANJI = 8;

/** Two verbs in one, each with its okurigana. `nounOfVerb` cannot tell that 落ちる makes no 落ちり. */
const TWO_VERBS = /^[一-鿿][ぁ-ん]+[一-鿿][ぁ-ん]+(?<![いきぎじちびみり]り)$/;

/** A noun with all its okurigana. */
interface Noun {
  readonly word: string;
  /** Absent if the dictionary lacks the word. */
  readonly reading?: string;
  readonly verb?: Spelling;
}

/** The dictionary's nouns, and those that its verbs make, whose kana are all okurigana. */
function dictionaryNouns(dictionary: readonly Spelling[], joyo: JoyoTable): Noun[] {
  return dictionary.flatMap((spelling) => {
    const { lemma, reading: ofLemma, wordClass } = spelling;
    const hasVerb = wordClass === "verb";
    const word = hasVerb ? nounOfVerb(lemma) : lemma;
    const reading = hasVerb ? ofLemma.slice(0, -1) + word.slice(lemma.length - 1) : ofLemma;
    const isCompound = (hasVerb || wordClass === "noun") && /^[一-鿿].*[一-鿿]/.test(word);
    const hasOkurigana = word !== kanjiIn(word) && joyo.allows(kanjiIn(word), reading);
    return isCompound && hasOkurigana && joyo.allows(word, reading)
      ? [{ word, reading, ...(hasVerb && { verb: spelling }) }]
      : [];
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

/** Lists the nouns whose okurigana the laws agree on and that no official list has, and the compound verbs that `anyone` uses. */
export function mineNouns({ recent, before2010, dictionary, joyo }: Corpus, anyone: Census): NounTable {
  const known = groupBy(dictionary, ({ lemma }) => lemma);
  const suffixed = [...recent, ...before2010].flatMap((text) =>
    [...text.matchAll(SUFFIXED)].flatMap(([word, head = "", tail = ""]) =>
      known.has(head) && joyo.nounsOfVerbs.includes(tail) ? [{ word }] : [],
    ),
  );
  const nouns: Noun[] = [
    ...dictionaryNouns(dictionary, joyo),
    ...suffixed,
    ...joyo.nounsOfVerbs.map((word) => ({ word })),
  ]
    .filter(({ word }) => !isOnOfficialList(word))
    .sort((a, b) => b.word.length - a.word.length || Number("verb" in b) - Number("verb" in a));
  const spellingsOf = ({ word }: Noun) => [word, ...withLessOkurigana(word)];
  const context = `${STARTS_NOUN}_${ENDS_NOUN}`;
  const words = [...new Set(nouns.flatMap(spellingsOf))].map((word) => ({ word, context }));
  const [recently, earlier] = [countByLetters(recent, words), countByLetters(before2010, words)];
  const usesNow = (spelt: string) => recently(spelt, context);
  const usesEver = (spelt: string) => usesNow(spelt) + earlier(spelt, context);
  // A verb keeps all its okurigana, whatever its noun does.
  const isVerbInUse = ({ word, verb }: Noun) =>
    verb && anyone(verb) > 0 && TWO_VERBS.test(word) && listedIn(verb.lemma).length === 0;

  const entries = [...groupBy(nouns, ({ word }) => kanjiIn(word)).values()].flatMap((alike) => {
    // Of 見通し and 見通り, or 切り上げ and 切り上がり, only one is in use as a noun.
    const usesOfWord = ({ word }: Noun) => usesEver(word) + usesEver(withLessOkurigana(word)[0] ?? "");
    const [noun] = alike.toSorted((a, b) => usesOfWord(b) - usesOfWord(a));
    if (!noun || MEANT.has(noun.word)) return [];
    const spellings = spellingsOf(noun);
    const right = agreedSpelling(spellings, usesNow) ?? agreedSpelling(spellings, usesEver);
    if (kanjiIn(noun.word).length === 1) {
      const isAgreed = right === noun.word && right.length > 1 && usesEver(right) >= FEWEST_LAWS_ON_ONE_KANJI;
      return isAgreed ? [{ list: "nouns", entry: right }] : [];
    }
    // Kanji alone may be read in the Chinese way, as 申述 is, or be the ends of two words.
    const readings = (spelt: string) => known.get(spelt)?.map(({ reading }) => reading) ?? [];
    if (spellings.some((spelt) => readings(spelt).some((reading) => reading !== noun.reading))) return [];
    if (!right)
      return isVerbInUse(noun)
        ? [{ list: "verbs", entry: noun.word.replace(/(?<=^.[ぁ-ん]*)[ぁ-ん]/g, "[$&]") }]
        : [];
    const isUnknown = noun.reading && /[一-鿿]$/.test(right) && readings(right).length === 0;
    return isUnknown
      ? []
      : [{ list: noun.verb ? "verbalNouns" : "nouns", entry: bracketed(noun.word, right) }];
  });
  const list = (name: keyof NounTable) =>
    entries
      .flatMap((one) => (one.list === name ? one.entry : []))
      .sort()
      .join(" ");
  return { verbalNouns: list("verbalNouns"), nouns: list("nouns"), verbs: list("verbs") };
}
