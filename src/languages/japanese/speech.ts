import { count } from "../../text/count.ts";
import { KANJI_DIGITS } from "../../text/numerals.ts";
import { byStart, type Range, reachesInto } from "../../text/range.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import {
  type Corrections,
  isTableRow,
  NEGLIGIBLE,
  type Rewrite,
  type Speech,
  type WeighedWord,
} from "../speech.ts";
import type { Word } from "../word.ts";
import { morphemesOf } from "./morphemes.ts";
import { finishesPredicate, isDependent, kindOf } from "./predicates.ts";
import { spokenLabelsIn } from "./spoken-labels.ts";
import { SpokenMarks } from "./spoken-marks.ts";
import { spokenNumbersIn } from "./spoken-numbers.ts";
import type { JapaneseDictionary } from "./tokenizer.ts";

const JAPANESE = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー々、。，「」（）]";

/** Spaces beside a Japanese word. A wide one is layout, unless the line has one between most of its words. */
const SPACES = new RegExp(`(?<=\\S)(?:(?<=${JAPANESE})[ 　]+(?=\\S)|[ 　]+(?=${JAPANESE}))`, "gu");
const WIDE_SPACED = /(?:[^\s]{1,6}　){3}\p{sc=Hiragana}|(?:\p{sc=Hiragana}　[^\s]{1,9}　?){3}/u;

/** What a label's space follows. */
const LABEL = new RegExp(
  `^\\s*(?:第?[\\d０-９${KANJI_DIGITS}十]{1,3}[.．]?|[(（][^\\s()（）]{1,3}[)）]|[ァ-ン])$`,
);

/** A line with more characters than this for each space has its spaces at pauses, and not between words. */
const LONGEST_WORD = 5;

/** In characters: enough to tell the word on either side of a place. */
const REACH = 8;

/** True if a sentence may end at a space, which is then all that keeps it from the next. */
function partsSentences(line: string, { from, to }: Range, dictionary: JapaneseDictionary): boolean {
  const last = morphemesOf(line.slice(Math.max(0, from - REACH), from), dictionary).at(-1)?.token;
  const next = morphemesOf(line.slice(to, to + REACH), dictionary)[0]?.token;
  return !!last && !!next && finishesPredicate(kindOf(last)) && !isDependent(next.surface_form, kindOf(next));
}

function spacesIn(text: string, dictionary: JapaneseDictionary): Rewrite[] {
  return [...text.matchAll(/^.*[ 　].*$/gm)].flatMap(({ 0: line, index: start }) => {
    if (isTableRow(line)) return [];
    const isWideSpaced = WIDE_SPACED.test(line);
    const spaces = [...line.matchAll(SPACES)]
      .filter(({ 0: spaces }) => isWideSpaced || !spaces.includes("　"))
      .filter(({ index }) => index > 12 || !LABEL.test(line.slice(0, index)))
      .map(({ 0: { length }, index }) => ({ from: index, to: index + length }));
    const arePauses = line.length > (spaces.length + 1) * LONGEST_WORD;
    return spaces
      .filter((space) => !(arePauses && partsSentences(line, space, dictionary)))
      .map(({ from, to }): Rewrite => {
        return { from: start + from, to: start + to, insert: "", kind: "space", likelihood: "certain" };
      });
  });
}

/** The models have read few polite sentences, which witnesses and hearings are full of. These hardly precede a noun. */
const POLITE_END = /(?:ます|です|ません|[まで]した|[まで]しょう|ください|下さい)[かねよ]?$/;

/** The least probability of a stop after a polite ending, and after any finished predicate at a pause. */
const LEAST_STOP = { polite: 0.95, atPause: 0.4 };

/** The network has not learnt how much a pause says after a finished predicate, so its odds are multiplied by this. */
const PAUSE_ODDS = 10;

function stopByGrammar(words: readonly WeighedWord[], i: number): number | undefined {
  const [here, next] = [words[i], words[i + 1]?.word];
  if (!here || here.comma === 1 || !finishesPredicate(here.word.kind)) return undefined;
  if (next ? isDependent(next.form, next.kind) || next.kind.startsWith("記号") : !here.isBeforePause)
    return undefined;
  const ending = words.slice(Math.max(0, i - 3), i + 1).map(({ word }) => word.form);
  if (POLITE_END.test(ending.join(""))) return Math.max(here.stop, LEAST_STOP.polite);
  if (!here.isBeforePause || !next) return undefined;
  const raised = (here.stop * PAUSE_ODDS) / (here.stop * PAUSE_ODDS + 1 - here.stop);
  return Math.max(raised, LEAST_STOP.atPause);
}

/** True where the tokenizer has cut one word in two: ただ|いま, or 文字化|けして, which cuts 化け. */
function isInsideWord(left: Word, right: Word, dictionary: JapaneseDictionary): boolean {
  if (left.to !== right.from || !/^\p{sc=Hiragana}/u.test(right.form)) return false;
  const last = left.form.slice(-1);
  const cutsEnding = /\p{sc=Han}/u.test(last) && dictionary.has(last + right.form.charAt(0));
  return cutsEnding || (!finishesPredicate(left.kind) && dictionary.has(left.form + right.form));
}

function byGrammar(words: readonly WeighedWord[], dictionary: JapaneseDictionary): Corrections {
  const corrections = new Map<number, { comma: number; stop: number }>();
  for (const [i, { word, comma, stop: modelled }] of words.entries()) {
    const [stop, next] = [stopByGrammar(words, i), words[i + 1]?.word];
    if (stop) corrections.set(i, { stop, comma: Math.min(comma, 1 - stop) });
    else if (comma + modelled > NEGLIGIBLE && next && isInsideWord(word, next, dictionary))
      corrections.set(i, { comma: 0, stop: 0 });
  }
  return corrections;
}

/** A speaker may end a sentence with a noun (費用は被告の負担) or an answer, which the network has hardly read. */
function mayEndAtPause(word: Word, next: Word): boolean {
  const isAnswer = /^(?:感動詞|フィラー)/.test(word.kind);
  const opens =
    /^(?:名詞|接続詞|連体詞|副詞|形容詞|感動詞|接頭詞)/.test(next.kind) || next.form.startsWith("よっ");
  return (isAnswer || word.kind.startsWith("名詞")) && opens && !isDependent(next.form, next.kind);
}

/** Rulings have had figures since 2001, so none has a day of this era in kanji. */
const DAY_IN_KANJI = new RegExp(`令和[元${KANJI_DIGITS}十]+年[${KANJI_DIGITS}十]+月`, "g");

export function japaneseSpeech(dictionary: JapaneseDictionary): Speech {
  const marks = new SpokenMarks(dictionary);
  return {
    wordLength: 1.7,
    stop: "。",
    space: "",
    rewritesIn(text, comma) {
      const spaces = spacesIn(text, dictionary);
      const joined = new RewrittenText(text, spaces);
      const said = [
        ...marks.find(joined.text, comma),
        ...spokenNumbersIn(joined.text),
        ...spokenLabelsIn(joined.text, dictionary),
      ]
        .map((rewrite) => ({ ...rewrite, ...joined.origin(rewrite) }))
        .sort(byStart)
        .filter(({ from }, i, all) => from >= (all[i - 1]?.to ?? 0));
      return [...said, ...spaces.filter((space) => !reachesInto(said, space))].sort(
        (a, b) => a.from - b.from,
      );
    },
    saysNumbers: (text) => count(text, DAY_IN_KANJI) > count(text, /\p{Nd}[年条]/gu),
    byGrammar: (words) => byGrammar(words, dictionary),
    mayBeSentence: (words) =>
      !words.at(-1)?.kind.startsWith("名詞") || words.some(({ form }) => form === "は"),
    mayEndAtPause,
    capitalise: (word) => word,
  };
}
