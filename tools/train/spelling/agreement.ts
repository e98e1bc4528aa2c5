import { COMPOUNDS } from "../../../src/checks/spelling/official/compounds.ts";
import type { EnactedTable } from "../../../src/checks/spelling/official/enacted.ts";
import { isGrammatical, kanjiIn, type WordClass } from "../../../src/checks/spelling/official/lemma.ts";
import { listedIn } from "../../../src/checks/spelling/official/lexicon.ts";
import type { Census, Spelling } from "./census.ts";
import type { JoyoTable } from "./joyo.ts";

/** Laws agree on a word if at least this many use it, */
const FEWEST_LAWS = 2;
/** and no more than this share of them spell it the other way, as the titles of older laws that they cite may. */
const LARGEST_SHARE = 0.08;
/** However common the word, more laws than this show that both spellings are in use. */
const MOST_DISSENT = 5;
/** A shorter word that no recent law uses is more often a piece of some other word. */
const SHORTEST_UNUSED = 4;
/** A spelling was official until 2010 if this share of the laws before had it. */
const SHARE_BEFORE_2010 = 0.25;
/** A card names no more words than this. */
const MOST_CHOICES = 4;

const INFLECTED: readonly WordClass[] = ["verb", "adjective", "auxiliary"];

/** The Cabinet Legislation Bureau lists the okurigana of these, and its list outranks any count. */
const LISTED = new Set(COMPOUNDS.map(({ right }) => kanjiIn(right)));

/** These are often written so on purpose, as in the name of a policy, or are another word that statutes have no use for. */
const MEANT = new Set([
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
]);

export interface Evidence {
  readonly recent: Census;
  readonly before2010: Census;
  readonly joyo: JoyoTable;
}

/** True if `fewer` is `more` with some of its kanji in kana. */
const hasFewerKanji = (fewer: string, more: string) =>
  kanjiIn(fewer).length < kanjiIn(more).length && new RegExp([...kanjiIn(fewer)].join(".*")).test(more);

/** Tells another spelling of a word from another word of the same sound, as far as the letters can. */
function canSpell({ lemma, reading, wordClass }: Spelling, right: string, joyo: JoyoTable): boolean {
  if (right === lemma || !joyo.allows(right, reading)) return false;
  if (listedIn(`${right}の`).length > 0) return false;
  if (INFLECTED.includes(wordClass) && lemma.at(-1) !== right.at(-1)) return false;
  const kanji = kanjiIn(lemma);
  // With one kanji, nouns that differ in okurigana are mostly two words: 届 and 届け.
  if (kanji === kanjiIn(right)) return !LISTED.has(kanji) && kanji.length > (wordClass === "noun" ? 1 : 0);
  if (hasFewerKanji(lemma, right)) return true;
  if (!hasFewerKanji(right, lemma)) return false;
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
  return isNative ? lemma.length > 1 : lemma.length > 3 && rights.length === 1;
}

const total = (spellings: readonly Spelling[], census: Census) =>
  spellings.reduce((sum, one) => sum + census(one), 0);

const wasOfficial = (wrong: Spelling, rights: readonly Spelling[], { before2010 }: Evidence) =>
  before2010(wrong) > Math.max(1, SHARE_BEFORE_2010 * total([wrong, ...rights], before2010));

/** True if laws write one of `rights`, and all but never `wrong`. */
function doLawsAgree(wrong: Spelling, rights: readonly Spelling[], evidence: Evidence): boolean {
  const { recent, before2010, joyo } = evidence;
  if (total([wrong, ...rights], recent) >= FEWEST_LAWS) {
    const most = wasOfficial(wrong, rights, evidence) ? Infinity : MOST_DISSENT;
    return recent(wrong) <= Math.min(most, LARGEST_SHARE * total(rights, recent));
  }
  // Where recent laws are silent, the 常用漢字表 speaks for a word that it cites, unless earlier laws contradict it.
  const isCited = rights.some(({ lemma }) => joyo.cites(lemma) && hasFewerKanji(wrong.lemma, lemma));
  return (
    isCited &&
    wrong.reading.length >= SHORTEST_UNUSED &&
    recent(wrong) === 0 &&
    before2010(wrong) <= total(rights, before2010)
  );
}

/** What laws write in place of `wrong`: one word, or several if its sound does not tell which. */
function choicesFor(wrong: Spelling, homophones: readonly Spelling[], evidence: Evidence): Spelling[] {
  const { recent, joyo } = evidence;
  const weight = (spelling: Spelling) => 2 * recent(spelling) + Number(joyo.cites(spelling.lemma));
  const rights = homophones
    .filter(({ lemma }) => canSpell(wrong, lemma, joyo))
    .sort((a, b) => weight(b) - weight(a));
  const [best] = rights;
  if (!best || !doLawsAgree(wrong, rights, evidence) || !isWorthListing(wrong, rights, joyo)) return [];
  // 観る is no みる, since laws mostly write 見る.
  if (2 * total(rights, recent) < total(homophones, recent)) return [];
  // せん定 may be 選定, but is far likelier 剪定, whose first kanji the table lacks.
  const hidesRareKanji = ({ lemma }: Spelling) =>
    hasFewerKanji(wrong.lemma, lemma) && !joyo.hasKanjiOf(lemma);
  if (
    wrong.wordClass === "noun" &&
    kanjiIn(wrong.lemma) &&
    homophones.some(hidesRareKanji) &&
    !wasOfficial(wrong, rights, evidence)
  )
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

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Lists each spelling that recent laws avoid, with what they write for a word of the same reading and class. */
export function mineAgreement(spellings: readonly Spelling[], evidence: Evidence): EnactedTable {
  const soundOf = ({ reading, wordClass }: Spelling) => `${reading} ${wordClass}`;
  const byLemma = groupBy(spellings, ({ lemma, wordClass }) => `${lemma} ${wordClass}`);
  // The census cannot tell whether 人事 was read じんじ or ひとごと.
  const isCounted = ({ lemma, wordClass }: Spelling) =>
    kanjiIn(lemma).length < 2 || byLemma.get(`${lemma} ${wordClass}`)?.length === 1 || wordClass !== "noun";
  const bySound = groupBy(spellings.filter(isCounted), soundOf);
  const entries = [...byLemma.values()].flatMap(([wrong, otherReading]) => {
    // The product's dictionary has no readings, so a spelling that can be read in two ways is left alone.
    if (!wrong || otherReading || MEANT.has(wrong.lemma)) return [];
    const choices = choicesFor(wrong, bySound.get(soundOf(wrong)) ?? [], evidence);
    const entry = `${wrong.lemma}→${choices.map(({ lemma }) => lemma).join("|")}${wasOfficial(wrong, choices, evidence) ? "*" : ""}`;
    return choices.length > 0 ? [{ wordClass: wrong.wordClass, entry }] : [];
  });
  const byClass = [...groupBy(entries, ({ wordClass }) => wordClass)];
  return Object.fromEntries(
    byClass.map(([wordClass, some]) => [
      wordClass,
      some
        .map(({ entry }) => entry)
        .sort()
        .join(" "),
    ]),
  );
}
