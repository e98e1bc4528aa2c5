import { kanjiIn } from "../../../src/checks/spelling/official/lemma.ts";
import { toHiragana } from "./census.ts";

/** A kanji of the 常用漢字表. Its Chinese readings are in katakana, and its Japanese ones in hiragana. */
export interface JoyoRow {
  readonly kanji: string;
  readonly readings: readonly { readonly reading: string; readonly examples: readonly string[] }[];
}

/** A reading without what joining a compound does to it: the が of 生け垣 is か, and the っ of 発行 is つ. */
const unjoined = (kana: string) =>
  kana
    .normalize("NFD")
    .replace(/[\u3099\u309a]/g, "")
    .replaceAll("っ", "つ");

/** Tells whether the table allows a word: it must have each kanji, and the reading that the word gives it. */
export class JoyoTable {
  /** For each kanji, what it may be read as. Okurigana may be written or left out, so every start of a word counts. */
  readonly #readings = new Map<string, Set<string>>();
  readonly #words = new Set<string>();
  /** Each kanji followed by each of its Japanese readings. */
  readonly #nativeWords = new Set<string>();
  /** The nouns that verbs of one kanji make: 払い, 替え. */
  readonly nounsOfVerbs: string[] = [];

  constructor(rows: readonly JoyoRow[]) {
    for (const { kanji, readings } of rows) {
      const forms = readings.flatMap(({ reading, examples }) => {
        for (const example of examples) this.#words.add(example);
        const [verb = ""] = examples;
        if (/^.[ぁ-ん]*[うくぐすつぶむる]$/.test(verb)) this.nounsOfVerbs.push(nounOfVerb(verb));
        const kana = unjoined(toHiragana(reading));
        const isChinese = kana !== unjoined(reading);
        if (!isChinese) this.#nativeWords.add(kanji + reading);
        return isChinese ? [kana, `${kana.slice(0, -1)}つ`] : [...starts(kana), continuing(kana)];
      });
      this.#readings.set(kanji, new Set(forms));
    }
  }

  allows(word: string, reading: string): boolean {
    return this.hasKanjiOf(word) && this.soundsOf(word, reading) !== undefined;
  }

  /** Shares a reading out among the letters of its word. A kanji outside the table takes what the others leave. */
  soundsOf(word: string, reading: string): string[] | undefined {
    const [first = ""] = word;
    if (!first) return reading === "" ? [] : undefined;
    const plain = unjoined(reading);
    const forms =
      this.#readings.get(first) ?? (kanjiIn(first) ? starts(plain) : [unjoined(toHiragana(first))]);
    for (const form of forms) {
      const rest =
        plain.startsWith(form) &&
        this.soundsOf(word.slice(1).replace(/^々/, first), reading.slice(form.length));
      if (rest) return [reading.slice(0, form.length), ...rest];
    }
    return undefined;
  }

  /** True if the table gives the word as an example, as it does the common ones. */
  cites(word: string): boolean {
    return this.#words.has(word);
  }

  /** True if the table gives this reading of a one-kanji word as a Japanese one, or the word has okurigana. */
  isNative(word: string, reading: string): boolean {
    return /[一-鿿][ぁ-ん]+$/.test(word) || this.#nativeWords.has(word + reading);
  }

  /** True if all kanji of the word are in the table, however it reads them. */
  hasKanjiOf(word: string): boolean {
    return [...word.replace(/[ぁ-ヺー々]/g, "")].every((kanji) => this.#readings.has(kanji));
  }
}

const starts = (kana: string) => Array.from(kana, (_, i) => kana.slice(0, i + 1));

/** とり for とる. */
const continuing = (kana: string) =>
  kana.replace(/[うくぐすつぬふぶむる]$/, (last) =>
    "いきぎしちにひびみり".charAt("うくぐすつぬふぶむる".indexOf(last)),
  );

/** 払い for 払う, and 替え for 替える. */
export const nounOfVerb = (verb: string) =>
  /[えけげせてべめれ出]る$/.test(verb) ? verb.slice(0, -1) : continuing(verb);
