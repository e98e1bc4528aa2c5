import { endingsOf, rowOf } from "../../../src/checks/spelling/official/inflection.ts";
import { groupBy } from "../../../src/text/group-by.ts";
import { KANJI } from "../../../src/text/scripts.ts";
import { LARGEST_SHARE } from "./agreement.ts";
import { type Corpus, countByLetters } from "./census.ts";
import { type JoyoRow, nounOfVerb } from "./joyo.ts";

/** After a kanji these are a particle, and no okurigana: 便より. */
const PARTICLE = /^(?:より|から|など|とも|まで|で$)/;

/** So are these, after a kanji that is a noun in more than a few laws: 長がいない. */
const SHORT_PARTICLE = /^[がはものとにで]/;
const AS_NOUN = `(?<!${KANJI})_(?=[をが])`;
const FEW_LAWS = 5;

/** A word of one kanji, such as 当たる: `stem` is its reading あ, `fixed` is た, and `ending` る inflects. */
interface Word {
  readonly kanji: string;
  readonly stem: string;
  readonly fixed: string;
  readonly ending: string;
  /** Pattern source for what may stand in the place of `ending`. */
  readonly endings: string;
}

const rowOfVerb = (ending: string) => (rowOf(ending)?.[2] === ending ? rowOf(ending) : undefined);

function endingOf(okurigana: string): Pick<Word, "ending" | "endings"> {
  const ending = okurigana.slice(-1);
  if (/[いきぎじちびみりえけげせぜてでねべめれ]る$/.test(okurigana)) return { ending, endings: "" };
  if (ending === "い") return { ending, endings: "[いく]|かっ|けれ" };
  if (/.[にだ]$/.test(okurigana)) return { ending, endings: ending === "に" ? "に" : "[にな]|で[あな]" };
  const row = rowOfVerb(ending);
  return row ? { ending, endings: `${row[1]}(?![てた])|${endingsOf(row)}` } : { ending: "", endings: "" };
}

const ADVERB = "〔副〕";

/** For each Japanese reading, its first example, and the adverbs that have gone their own way: 改める, 改めて. */
function wordsOf({ kanji, readings }: JoyoRow): Word[] {
  return readings.flatMap(({ reading, examples }) => {
    const words = examples
      .filter((example, i) => i === 0 || (example.startsWith(kanji) && example.endsWith(ADVERB)))
      .map((example) => example.replace(ADVERB, ""));
    const [first = ""] = words;
    const spoken = first.slice(1).replace(/だ$/, "");
    if (!first.startsWith(kanji) || !spoken || !reading.endsWith(spoken)) return [];
    return words.map((example) => {
      const { ending, endings } = endingOf(example.slice(1));
      const fixed = example.slice(1, example.length - ending.length);
      return { kanji, stem: reading.slice(0, -spoken.length), fixed, ending, endings };
    });
  });
}

/** The word's okurigana with a kana more (行なう) or fewer (当る), where no other word of its kanji has that. */
function otherOkurigana({ stem, fixed, ending, endings }: Word, siblings: readonly Word[]): string[] {
  const longer = stem.length > 1 ? [stem.slice(-1) + fixed] : [];
  const shorter = fixed.length > (endings ? 0 : 1) ? [fixed.slice(1)] : [];
  // 連る would take 連れる for one of its forms, and 伝る the 伝って of 伝う.
  const row = rowOfVerb(ending);
  const meetsBareKanji = (one: Word) =>
    one.fixed
      ? row?.includes(one.fixed.charAt(0))
      : one.ending === ending || (row && rowOfVerb(one.ending)?.at(-1) === row.at(-1));
  const isSibling = (other: string) =>
    siblings.some((one) => (other ? one.fixed.startsWith(other) : meetsBareKanji(one)));
  return [...longer, ...shorter].filter((other) => !isSibling(other) && !PARTICLE.test(other + ending));
}

/** Where these letters can be nothing but the word. */
function contextFor({ ending, endings }: Word, other: string): string {
  const next = endings && `(?=${endings})`;
  // No other word goes on with る or り (1人当り, 値上り), but り患 and り災 start so.
  if (other === "" && ending === "る") return `_(?!り[患災])${next}`;
  // The し of ろ過した is that of する.
  if (other === "" && ending === "す") return `(?<=[をにが、])_${next}`;
  return `(?<!${KANJI})_${next}`;
}

/** Wrong okurigana for the words of the 常用漢字表, by the context that they need. */
export function okuriganaOf(
  rows: readonly JoyoRow[],
  { recent, before2010, dictionary, joyo }: Corpus,
): Record<string, string> {
  const known = groupBy(dictionary, ({ lemma }) => lemma);
  const readingsOf = (spelt: string) => known.get(spelt)?.map(({ reading }) => reading) ?? [];
  const isReadOtherwise = (spelt: string, reading: string) =>
    !readingsOf(spelt).includes(reading) && readingsOf(spelt).some((other) => joyo.allows(spelt, other));
  const usesAsNoun = countByLetters(
    recent,
    rows.map(({ kanji }) => ({ word: kanji, context: AS_NOUN })),
  );
  function isSomethingElse({ kanji, stem, fixed, ending }: Word, other: string) {
    const [spelt, reading] = [kanji + other + ending, stem + fixed + ending];
    // Only a verb's endings show that a bare kanji is no noun, as it is in 大に分ける.
    if (other === "" && !rowOfVerb(ending) && !readingsOf(spelt).includes(reading)) return true;
    // 絶して is a form of 絶する.
    if (other === "" && ending === "す" && known.has(`${kanji}する`)) return true;
    if (SHORT_PARTICLE.test(other) && usesAsNoun(kanji, AS_NOUN) > FEW_LAWS) return true;
    // 解す is no short 解かす, nor 赤み a short 赤らみ.
    return isReadOtherwise(spelt, reading) || isReadOtherwise(nounOfVerb(spelt), nounOfVerb(reading));
  }
  const pairs = rows.map(wordsOf).flatMap((words) =>
    words.flatMap((word) =>
      otherOkurigana(word, words)
        .filter((other) => !isSomethingElse(word, other))
        .map((other) => ({
          wrong: word.kanji + other,
          right: word.kanji + word.fixed,
          context: contextFor(word, other),
        })),
    ),
  );
  const usesOf = (side: "wrong" | "right") =>
    countByLetters(
      [...recent, ...before2010],
      pairs.map((pair) => ({ word: pair[side], context: pair.context })),
    );
  const [departures, uses] = [usesOf("wrong"), usesOf("right")];
  const avoided = pairs.filter(
    ({ wrong, right, context }) => departures(wrong, context) <= LARGEST_SHARE * uses(right, context),
  );
  return Object.fromEntries(
    [...groupBy(avoided, ({ context }) => context)].map(([context, some]) => [
      context,
      [...new Set(some.map(({ wrong, right }) => `${wrong}→${right}`))].join(" "),
    ]),
  );
}
