import { type Convention, instancesOf } from "./convention.ts";

/** The right spelling, the other, and a pattern with `_` for the word, where the bare word would be misread. */
type Pair = readonly [right: string, other: string, context?: string];

function finderOf(pairs: readonly Pair[]): Convention["find"] {
  const rights = new Map(pairs.map(([right, other]) => [other, right]));
  // The word comes first and looks back, which is many times faster than looking back from every character.
  const sources = pairs.map(([right, other, context = "_"]) => {
    const word = `(?:${right}|${other})`;
    const [before, after] = context.split("_");
    return `${word}(?<=${before}${word})${after}`;
  });
  const pattern = new RegExp(sources.join("|"), "g");
  return (text) =>
    instancesOf(pattern, text, ([word]) => {
      const right = rights.get(word);
      return right ? [1, right] : [0, word];
    });
}

export const conjunctions: Convention = {
  name: "conjunctions",
  authority: "official",
  reads: "folded",
  find: finderOf([
    ["及び", "および"],
    ["並びに", "ならびに"],
    ["又は", "または", "(?<![こそあ]の|たま)_"],
    ["若しくは", "もしくは"],
  ]),
};

/** Words that official usage wrote in kanji until the 1950s, and that old laws still do. */
export const oldWords: Convention = {
  name: "oldWords",
  authority: "modern",
  reads: "folded",
  find: finderOf([
    ["ただし", "但し", "(?<![ぁ-ん])_"],
    ["ただし書", "但書", "(?<=[項条号])_"],
    ["かつ", "且つ", "(?<![ぁ-ん])_(?![てた])"],
    ["あらかじめ", "予め"],
    ["おそれ", "虞", "(?<=[るのすぐむうい])_(?=[がのをはも]|ある|ない)"],
    ["ほか", "外", "(?<=もの[の]|場合の|除く)_(?=、)"],
  ]),
};

/** Words that an input method readily turns into kanji. */
export const kana: Convention = {
  name: "kana",
  authority: "official",
  reads: "folded",
  find: finderOf([
    ["おそれ", "恐れ", "(?<=[るのすぐむうい])_(?=[がのをは])"],
    ["ほか", "他", "(?<=もの[の]|場合の|による|除く)_(?=、)"],
    ["でき", "出来", "(?<=ことが|ことは)_"],
    ["かかわらず", "拘わらず"],
    ["かかわらず", "関わらず", "(?<=規定に)_"],
    ["みなす", "見なす"],
    ["やむを得", "止むを得"],
    ["なお", "尚", "(?<=^|[ 。、])_(?=、|従前)"],
    ["また", "又", "(?<=^|[ 。])_(?=、)"],
  ]),
};

/** Only endings that are never read つ count, unlike かつて and 持つため. A law's title keeps its spelling. */
const TSU =
  /[つっ](?<=(?:[あなよわもら従行伴至当失負払扱怠誤知限]|なか).)(?=て|た(?!め))(?![^、。]{0,40}(?:法律?|政令)\()/g;

export const smallTsu: Convention = {
  name: "smallTsu",
  authority: "either",
  reads: "folded",
  find: (text) => instancesOf(TSU, text, ([tsu]) => (tsu === "っ" ? [0, "つ"] : [1, "っ"])),
};
