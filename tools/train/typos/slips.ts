import { type Lexicon, PARTS } from "../../../src/models/typos/lexicon.ts";
import { type LikenessFile, relativesIn } from "../../../src/models/typos/likeness.ts";
import { isHiragana, isKanji, isLetter, NUMBER_SIGN } from "../../../src/models/typos/view.ts";
import type { Dice } from "./dice.ts";

/** A word of a view, where a slip may be planted. */
export interface Site {
  readonly id: number;
  readonly word: string;
  readonly previous: string;
  readonly next: string;
}

/** What is written in place of the word, if this kind of slip can happen to it. */
export type Misspell = (site: Site) => string | undefined;

/** The particles that are typed for each, the likelier ones more than once. */
const WRONG_PARTICLES: Readonly<Record<string, string>> = {
  の: "にににににををををがとで",
  に: "のののののをををををでででがと",
  を: "ののののにににににががで",
  で: "にににににののを",
  と: "にににののを",
  が: "ををををののに",
  は: "ををのにが",
};

/** Words that are numbered below this are common enough to be left over from editing, or to be passed over. */
const COMMON_WORDS = 150;

/** A scanner or a slip of the hand gives some kanji of the words that are numbered below this. */
const EVERYDAY_WORDS = 3000;

/** A word is mistaken for a common one far more often than for a rare one. */
const weightOf = (id: number) => 1 / (COMMON_WORDS + id);

/** A homophone is this many times as easy to overlook if only one of its kanji is wrong: 現状 for 原状. */
const HALF_RIGHT = 10;

/** The weight of drawing no word, which passes over a word that only rare ones are like. */
const NO_WORD = 1 / 2000;

/** 担保の供与 and 担保供与 are both right. */
const joinsNouns = (particle: string, before: string, after: string) =>
  particle === "の" && isKanji(before.slice(-1)) && isKanji(after.charAt(0));

/** 遅* and *滞 for 遅滞. */
const withOneKanjiOpen = (word: string) =>
  [...word].flatMap((character, at) =>
    word.length > 1 && isKanji(character) ? `${word.slice(0, at)}*${word.slice(at + 1)}` : [],
  );

/** Writes another word of the lexicon that shares a key with the one that was meant. */
function otherWord(
  lexicon: Lexicon,
  dice: Dice,
  keysOf: (id: number) => readonly unknown[],
  halfRight = 1,
): Misspell {
  const groups = new Map<unknown, number[]>();
  for (const id of lexicon.words.keys())
    for (const key of keysOf(id))
      groups
        .set(key, groups.get(key) ?? [])
        .get(key)
        ?.push(id);
  return ({ id }) => {
    const others = keysOf(id)
      .flatMap((key) => groups.get(key) ?? [])
      .filter((other) => !lexicon.areSpellings(id, other));
    const weights = others.map(
      (other) => weightOf(other) * (lexicon.differInOneKanji(id, other) ? halfRight : 1),
    );
    let left = dice.fraction() * weights.reduce((sum, weight) => sum + weight, NO_WORD);
    for (const [i, other] of others.entries()) {
      left -= weights[i] ?? 0;
      if (left < 0) return lexicon.words[other];
    }
    return undefined;
  };
}

const onlyIf =
  (suits: (site: Site) => boolean, misspell: Misspell): Misspell =>
  (site) =>
    suits(site) ? misspell(site) : undefined;

/** The slips that writers make, each as many times as its share of a hundred or so. The shares are estimates. */
export function kindsOfSlip(lexicon: Lexicon, likeness: LikenessFile, dice: Dice): Misspell[] {
  const { words, sounds, stems, parts } = lexicon;
  const [shapes, kanjiSounds] = [relativesIn(likeness.shapes), relativesIn(likeness.sounds)];
  const kana = [...words.slice(0, COMMON_WORDS).join("")].filter(isHiragana);
  const kanji = [...words.slice(0, EVERYDAY_WORDS).join("")].filter(isKanji);
  const homophone = otherWord(lexicon, dice, (id) => [sounds[id]], HALF_RIGHT);
  const isParticle = ({ id, word }: Site) =>
    parts[id] === PARTS.indexOf("particle") && word.charAt(0) in WRONG_PARTICLES;
  const smallWords = words.slice(0, COMMON_WORDS).filter(isHiragana);
  // Other nouns and suffixes, such as 者 and 等, can be left out or put in and leave sound text.
  const isSmallWord = (site: Site) =>
    (smallWords.includes(site.word) && !isParticle(site)) ||
    (site.word.length === 1 && isKanji(site.word) && [site.previous, site.next].includes(NUMBER_SIGN));
  const breaksWord: Misspell = (site) => {
    const rest = character(isKanji, () => "")(site);
    return rest?.length === 1 && lexicon.cut(rest + site.next).starts[1] === 1 ? rest : undefined;
  };
  const character =
    (suits: (character: string) => boolean, rewrite: (meant: string) => string | undefined): Misspell =>
    ({ word }) => {
      const at = dice.below(word.length);
      const written = suits(word.charAt(at)) ? rewrite(word.charAt(at)) : undefined;
      return written === undefined ? undefined : word.slice(0, at) + written + word.slice(at + 1);
    };
  const addedParticle: Misspell = ({ word, next }) => {
    const particle = dice.pick(Object.keys(WRONG_PARTICLES)) ?? "";
    return joinsNouns(particle, word, next) ? undefined : word + particle;
  };
  const kinds: Readonly<Record<string, [share: number, Misspell]>> = {
    wrongParticle: [
      22,
      onlyIf(isParticle, ({ word }) => dice.pick(WRONG_PARTICLES[word.charAt(0)] ?? "") + word.slice(1)),
    ],
    droppedParticle: [
      7,
      onlyIf(isParticle, ({ word, previous, next }) =>
        joinsNouns(word, previous, next) ? undefined : word.slice(1),
      ),
    ],
    similarParticle: [
      2,
      onlyIf(
        ({ word }) => word.length > 2,
        otherWord(lexicon, dice, (id) =>
          parts[id] === PARTS.indexOf("particle") ? [words[id]?.charAt(0)] : [],
        ),
      ),
    ],
    addedParticle: [5, addedParticle],
    droppedWord: [6, onlyIf(isSmallWord, () => "")],
    doubledWords: [3, ({ word, next }) => word + dice.pick(["", next]) + word],
    leftOverWord: [2, ({ word }) => word + dice.pick(smallWords)],
    kanaConverted: [1, onlyIf(({ word }) => isHiragana(word), homophone)],
    homophone: [22, onlyIf(({ word }) => [...word].some(isKanji), homophone)],
    similarWord: [6, otherWord(lexicon, dice, (id) => withOneKanjiOpen(words[id] ?? ""))],
    inflection: [5, otherWord(lexicon, dice, (id) => [stems[id]])],
    likeShape: [3, character(isLetter, (meant) => dice.pick(shapes.get(meant) ?? ""))],
    likeSound: [3, character(isKanji, (meant) => dice.pick(kanjiSounds.get(meant) ?? ""))],
    droppedKana: [
      11,
      onlyIf(
        (site) => !isParticle(site) || site.word.length > 1,
        character(isHiragana, () => ""),
      ),
    ],
    droppedKanji: [1, breaksWord],
    anyKanji: [2, character(isLetter, () => dice.pick(kanji))],
    doubledCharacter: [5, character(isLetter, (meant) => meant + meant)],
    addedKana: [3, character(isHiragana, (meant) => meant + dice.pick(kana))],
    wrongKana: [3, character(isHiragana, () => dice.pick(kana))],
    swapped: [2, ({ word }) => word.charAt(1) + word.charAt(0) + word.slice(2)],
  };
  return Object.values(kinds).flatMap(([share, misspell]) => new Array<Misspell>(share).fill(misspell));
}
