import { endingsOf, rowOf } from "../../../src/checks/spelling/official/inflection.ts";
import { KANJI } from "../../../src/checks/spelling/official/variant.ts";
import type { Tokenizer } from "../../../src/languages/japanese/tokenizer.ts";
import { count } from "../../../src/text/count.ts";
import type { SpokenToken } from "../../kuromoji.ts";
import { toHiragana } from "./census.ts";
import type { JoyoRow } from "./joyo.ts";

/** A spelling is not reported if recent law has it more often than this, beside the official one. */
const LARGEST_SHARE = 0.03;

/** After a kanji these begin a particle or する more often than okurigana: 図から, 表など. */
const BEGINS_WORD = /^[かがはものとにでやなしをへよすさせだ]/;

/** A word of one kanji, such as 当たる: `stem` is its reading あ, `fixed` is た, and `ending` る inflects. */
interface Word {
  readonly kanji: string;
  readonly stem: string;
  readonly fixed: string;
  readonly ending: string;
  /** Pattern source for what may stand in the place of `ending`. */
  readonly endings: string;
}

function endingOf(okurigana: string): Pick<Word, "ending" | "endings"> {
  const ending = okurigana.slice(-1);
  if (/[いきぎじちびみりえけげせぜてでねべめれ]る$/.test(okurigana)) return { ending, endings: "" };
  if (ending === "い") return { ending, endings: "[いく]|かっ|けれ" };
  const row = rowOf(ending);
  return row?.[2] === ending
    ? { ending, endings: `${row[1]}(?![てた])|${endingsOf(row)}` }
    : { ending: "", endings: "" };
}

function wordsOf({ kanji, readings }: JoyoRow): Word[] {
  return readings.flatMap(({ reading, examples: [example = ""] }) => {
    const okurigana = example.slice(1).replace(/(?<=[かや])だ$/, "");
    if (!example.startsWith(kanji) || !okurigana || !reading.endsWith(okurigana)) return [];
    const { ending, endings } = endingOf(okurigana);
    const fixed = okurigana.slice(0, okurigana.length - ending.length);
    return [{ kanji, stem: reading.slice(0, -okurigana.length), fixed, ending, endings }];
  });
}

/** True if the dictionary has the word in this spelling, so that people do write it. */
function isInDictionary(
  { kanji, stem, fixed, ending }: Word,
  other: string,
  tokenizer: Tokenizer<SpokenToken>,
): boolean {
  const [token, next] = tokenizer.tokenize(kanji + other + ending);
  return !next && toHiragana(token?.reading ?? "") === stem + fixed + ending;
}

/** The word's okurigana with a kana more (行なう) or fewer (当る), where that cannot be another word. */
function otherOkurigana(word: Word, siblings: readonly Word[], tokenizer: Tokenizer<SpokenToken>): string[] {
  const longer = word.stem.length > 1 ? [word.stem.slice(-1) + word.fixed] : [];
  const shorter = word.fixed && (word.fixed.length > 1 || word.endings) ? [word.fixed.slice(1)] : [];
  const isSibling = (other: string) =>
    siblings.some(({ fixed, ending }) =>
      other ? fixed.startsWith(other) : !fixed && ending === word.ending,
    );
  const isLikely = (other: string) =>
    isInDictionary(word, other, tokenizer) ||
    (longer.includes(other)
      ? !BEGINS_WORD.test(other)
      : word.ending === "う" || (other !== "" && !BEGINS_WORD.test(other)));
  return [...longer, ...shorter].filter((other) => !isSibling(other) && isLikely(other));
}

/** Wrong okurigana for the words of the 常用漢字表, by the context that they need. `recent` is the text of recent laws. */
export function okuriganaOf(
  rows: readonly JoyoRow[],
  recent: string,
  tokenizer: Tokenizer<SpokenToken>,
): Record<string, string> {
  const pairsByContext = new Map<string, Set<string>>();
  for (const words of rows.map(wordsOf)) {
    for (const word of words) {
      const context = `(?<!${KANJI})_${word.endings && `(?=${word.endings})`}`;
      const uses = (spelt: string) =>
        count(recent, new RegExp(context.replace(/^(.*)_/, `${spelt}(?<=$1${spelt})`), "g"));
      for (const other of otherOkurigana(word, words, tokenizer)) {
        const [wrong, right] = [word.kanji + other, word.kanji + word.fixed];
        const departures = uses(wrong);
        if (departures > 0 && departures > LARGEST_SHARE * uses(right)) continue;
        pairsByContext.set(
          context,
          (pairsByContext.get(context) ?? new Set<string>()).add(`${wrong}→${right}`),
        );
      }
    }
  }
  return Object.fromEntries([...pairsByContext].map(([context, pairs]) => [context, [...pairs].join(" ")]));
}
