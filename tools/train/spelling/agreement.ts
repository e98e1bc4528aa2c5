import { sumBy } from "es-toolkit/math";
import { isOnOfficialList } from "../../../src/checks/spelling/official/compounds.ts";
import { isGrammatical, kanjiIn, type WordClass } from "../../../src/checks/spelling/official/lemma.ts";
import { listedIn } from "../../../src/checks/spelling/official/lexicon.ts";
import { IN_KANJI } from "../../../src/checks/spelling/words.ts";
import { groupBy } from "../../../src/text/group-by.ts";
import type { AvoidedWord, Census, Spelling } from "./census.ts";
import type { JoyoTable } from "./joyo.ts";

/** Laws agree on a word if at least this many use it, */
const FEWEST_LAWS = 2;
/** and no more than this share of them spell it the other way, as the titles of older laws that they cite may. */
export const LARGEST_SHARE = 0.08;
/** However common the word, more laws than this show that both spellings are in use. */
const MOST_DISSENT = 5;
/** A shorter word that no recent law uses is more often a piece of some other word. */
const SHORTEST_UNUSED = 4;
/** Unless other texts have it in kana less often than this, beside the kanji. */
const LARGEST_SHARE_IN_KANA = 0.25;
/** A spelling was official until 2010 if this share of the laws before had it. */
const SHARE_BEFORE_2010 = 0.25;
/** A card names no more words than this. */
const MOST_CHOICES = 4;

const MAIN_WORDS: readonly WordClass[] = ["verb", "adjective"];
const INFLECTED: readonly WordClass[] = [...MAIN_WORDS, "auxiliary"];

/** These are often written so on purpose, as in the name of a policy, or are another word that statutes have no use for. */
export const MEANT = new Set([
  "いきいき",
  "こども",
  "内",
  "所",
  "はじめて",
  "ひと",
  "よい",
  "いい",
  "つくる",
  "空き家",
  "と共に",
  "来る",
  "くださる",
  "いただく",
  "いただき",
  "いっぱい",
  "やさしい",
  "街かど",
  "ほこり",
  "いし",
  "もの",
  "した",
  "きれる",
  "じんかい",
  "経つ",
  "易い",
  "立ち退く",
  "当たり",
]);

export interface SpellingEvidence {
  readonly recent: Census;
  readonly before2010: Census;
  /** Rulings and local law, which show what else people write. */
  readonly others: Census;
  readonly joyo: JoyoTable;
}

/** True if `fewer` is `more` with some of its kanji in kana. */
const hasFewerKanji = (fewer: string, more: string) =>
  kanjiIn(fewer).length < kanjiIn(more).length && new RegExp([...kanjiIn(fewer)].join(".*")).test(more);

/**
 * True of 活かす and 想う, which people write with a reading that the table does not give. A word with a kanji outside the
 * table is left out, since its homophones are other words: 儲ける is no 設ける. So are nouns, which are so often names.
 */
function isWrittenOutsideTable(wrong: Spelling, { others, joyo }: SpellingEvidence): boolean {
  const { lemma, reading, wordClass } = wrong;
  const isKnown =
    wordClass !== "noun" && joyo.hasKanjiOf(lemma) && lemma.length > 1 && others(wrong) >= FEWEST_LAWS;
  return isKnown && !joyo.allows(lemma, reading) && !joyo.cites(lemma);
}

/** What is left of a word when no kanji is told from another. */
const outline = (lemma: string) => lemma.replace(/[一-鿿]/g, "〓");

/** Tells another spelling of a word from another word of the same sound, as far as the letters can. */
function canSpell(wrong: Spelling, right: string, evidence: SpellingEvidence): boolean {
  const { joyo } = evidence;
  const { lemma, reading, wordClass } = wrong;
  if (right === lemma || !joyo.allows(right, reading)) return false;
  if (listedIn(`${right}の`).length > 0) return false;
  if (INFLECTED.includes(wordClass) && lemma.at(-1) !== right.at(-1)) return false;
  const kanji = kanjiIn(lemma);
  // The okurigana of nouns is mined apart, and an official list gives that of their verbs.
  if (kanji === kanjiIn(right)) return kanji !== "" && wordClass !== "noun" && !isOnOfficialList(lemma);
  if (hasFewerKanji(lemma, right)) return true;
  if (!hasFewerKanji(right, lemma))
    return isWrittenOutsideTable(wrong, evidence) && outline(lemma) === outline(right);
  // The table also allows some nouns as wholes (一人, 行方), and a rare kanji by itself is mostly a name.
  if (wordClass === "noun") return lemma.length > 1 && !joyo.hasKanjiOf(lemma);
  return isGrammatical(wordClass) || !joyo.allows(lemma, reading);
}

/** Short runs of kana sound like many Chinese words, and the dictionary finds them inside anything. */
function isWorthListing(
  { lemma, reading, wordClass }: Spelling,
  rights: readonly Spelling[],
  joyo: JoyoTable,
): boolean {
  if (kanjiIn(lemma)) return !/っ[一-鿿]/.test(lemma);
  if (wordClass !== "noun") return true;
  const isNative = rights.some((right) => joyo.isNative(right.lemma, reading));
  const words = new Set(rights.map((right) => right.lemma.replace(/(.)々/, "$1$1")));
  return isNative ? lemma.length > 1 : lemma.length > 3 && words.size === 1;
}

const total = (spellings: readonly Spelling[], census: Census) => sumBy(spellings, (one) => census(one));

function wasOfficial(
  wrong: Spelling,
  rights: readonly Spelling[],
  { before2010 }: SpellingEvidence,
): boolean {
  // A noun is written half in kana only for want of a kanji, so one law shows that the table lacked it: 進ちょく.
  const isMixed = wrong.wordClass === "noun" && kanjiIn(wrong.lemma) !== "";
  const least = Math.max(1, SHARE_BEFORE_2010 * total([wrong, ...rights], before2010));
  return (
    before2010(wrong) > (isMixed && rights.some(({ lemma }) => hasFewerKanji(wrong.lemma, lemma)) ? 0 : least)
  );
}

/** True if so many laws with the right spelling, and so few with the wrong one, show that they agree. */
export const doLawsAvoid = (wrong: number, right: number, mostDissent = MOST_DISSENT) =>
  wrong + right >= FEWEST_LAWS && wrong <= Math.min(mostDissent, LARGEST_SHARE * right);

/** Where recent laws do not use a word, true if the official rules speak against this spelling of it. */
function doRulesForbid(wrong: Spelling, right: Spelling, evidence: SpellingEvidence): boolean {
  const { recent, before2010, others, joyo } = evidence;
  const { lemma, reading, wordClass } = wrong;
  if (recent(wrong) > 0 || before2010(wrong) > before2010(right)) return false;
  const isInUse = before2010(right) + others(right) > 0;
  // 送り仮名の付け方 leaves no kana out of a word that inflects.
  if (kanjiIn(lemma) === kanjiIn(right.lemma)) return isInUse && right.lemma.length > lemma.length;
  if (!hasFewerKanji(lemma, right.lemma)) return isInUse && isWrittenOutsideTable(wrong, evidence);
  if (!joyo.cites(right.lemma)) return false;
  // The dictionary finds a short word inside others. Where it seems common in kana, that is what has happened.
  const isSeldomSeen = others(wrong) < LARGEST_SHARE_IN_KANA * others(right) && others(right) >= FEWEST_LAWS;
  return (
    reading.length >= SHORTEST_UNUSED ||
    (reading.length > 2 && MAIN_WORDS.includes(wordClass) && isSeldomSeen)
  );
}

/** True if laws write one of `rights`, the commonest first, and all but never `wrong`. */
function doLawsAgree(wrong: Spelling, rights: readonly Spelling[], evidence: SpellingEvidence): boolean {
  const { recent } = evidence;
  if (total([wrong, ...rights], recent) < FEWEST_LAWS)
    return rights.slice(0, 1).some((right) => doRulesForbid(wrong, right, evidence));
  const most = wasOfficial(wrong, rights, evidence) ? Infinity : MOST_DISSENT;
  return doLawsAvoid(recent(wrong), total(rights, recent), most);
}

/** What laws write in place of `wrong`: one word, or several if its sound does not tell which. */
function choicesFor(
  wrong: Spelling,
  homophones: readonly Spelling[],
  evidence: SpellingEvidence,
): Spelling[] {
  const { recent, before2010, others, joyo } = evidence;
  const weight = (spelling: Spelling) => 2 * recent(spelling) + Number(joyo.cites(spelling.lemma));
  const rights = homophones
    .filter(({ lemma }) => canSpell(wrong, lemma, evidence))
    .sort((a, b) => weight(b) - weight(a) || b.lemma.length - a.lemma.length);
  const [best] = rights;
  if (!best || !doLawsAgree(wrong, rights, evidence) || !isWorthListing(wrong, rights, joyo)) return [];
  // 観る is no みる, since laws mostly write 見る.
  if (2 * total(rights, recent) < total(homophones, recent)) return [];
  // せん定 may be 選定, but is far likelier 剪定, whose first kanji the table lacks.
  const hidesRareKanji = (word: Spelling) =>
    hasFewerKanji(wrong.lemma, word.lemma) &&
    !joyo.hasKanjiOf(word.lemma) &&
    (kanjiIn(wrong.lemma) !== "" || (word.lemma.length > 1 && before2010(word) + others(word) > 0));
  if (wrong.wordClass === "noun" && homophones.some(hidesRareKanji) && !wasOfficial(wrong, rights, evidence))
    return [];
  // Okurigana did not change in 2010, so laws that differed before it do not agree on it.
  if (kanjiIn(wrong.lemma) === kanjiIn(best.lemma) && wasOfficial(wrong, rights, evidence)) return [];
  // Of the spellings of one word, such as 取り外す and 取りはずす, only the commonest is offered.
  const isRival = ({ lemma }: Spelling) =>
    kanjiIn(lemma) !== kanjiIn(best.lemma) &&
    !hasFewerKanji(lemma, best.lemma) &&
    !hasFewerKanji(best.lemma, lemma);
  const isCommon = (rival: Spelling) =>
    recent(rival) > 0 || (joyo.cites(rival.lemma) && joyo.isNative(rival.lemma, rival.reading));
  const rivals = rights
    .filter(isRival)
    .filter(isCommon)
    .filter(({ lemma }, i, all) => all.findIndex((one) => kanjiIn(one.lemma) === kanjiIn(lemma)) === i);
  return [best, ...rivals].slice(0, MOST_CHOICES);
}

/** Lists each spelling that recent laws avoid, with what they write for a word of the same reading and class. */
export function mineAgreement(spellings: readonly Spelling[], evidence: SpellingEvidence): AvoidedWord[] {
  const soundOf = ({ reading, wordClass }: Spelling) => `${reading} ${wordClass}`;
  const byLemma = groupBy(spellings, ({ lemma, wordClass }) => `${lemma} ${wordClass}`);
  // The census cannot tell whether 人事 was read じんじ or ひとごと.
  const isCounted = ({ lemma, wordClass }: Spelling) =>
    kanjiIn(lemma).length < 2 || byLemma.get(`${lemma} ${wordClass}`)?.length === 1 || wordClass !== "noun";
  const bySound = groupBy(spellings.filter(isCounted), soundOf);
  // 突出して is mostly 突出 and する, and no form of 突き出す.
  const mayBeNounWithSuru = ({ lemma, reading }: Spelling) =>
    /^[一-鿿]{2}す$/.test(lemma) &&
    byLemma.get(`${kanjiIn(lemma)} noun`)?.some((noun) => !reading.startsWith(noun.reading.slice(0, -1)));
  return [...byLemma.values()].flatMap(([wrong, otherReading]) => {
    // The product's dictionary has no readings, so a spelling that can be read in two ways is left alone.
    if (!wrong || otherReading || MEANT.has(wrong.lemma) || mayBeNounWithSuru(wrong)) return [];
    // および is a convention of a whole text, and is judged apart.
    if (wrong.lemma in IN_KANJI) return [];
    const choices = choicesFor(wrong, bySound.get(soundOf(wrong)) ?? [], evidence);
    const mark = wasOfficial(wrong, choices, evidence) ? "*" : "";
    const right = choices.map(({ lemma }) => lemma).join("|") + mark;
    return choices.length > 0 ? [{ wordClass: wrong.wordClass, wrong: wrong.lemma, right }] : [];
  });
}
