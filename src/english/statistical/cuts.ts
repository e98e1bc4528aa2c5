import { extendKey } from "../../models/counts.ts";
import type { Range } from "../../text/range.ts";
import type { SourceWord } from "../words.ts";

/** A range of words that is to be cut in two. */
export interface CutRange extends Range {
  /** Which half of its parent it is, and whether the halves changed places. */
  readonly role: number;
}

/** Kinds of word that give a sentence its shape. Each is one bit of a summary of a stretch. */
const LANDMARKS = [
  /^[はも]$/,
  /^、$/,
  /^を$/,
  /^が$/,
  /^(?:[にでとへ]|から|まで|より|に.+|として|をもって)$/,
  /^(?:動詞|形容詞)|\//,
  /^(?:及び|又は|若しくは|並びに|かつ|その他の)$/,
  /^の$/,
];

function hash(text: string): number {
  let key = 0;
  for (let i = 0; i < text.length; i++) key = extendKey(key, text.charCodeAt(i));
  return key;
}

const sizeClass = (size: number) => (size < 4 ? size : 33 - Math.clz32(size));

export const FEATURES_PER_CUT = 36;

/** Two weights for each hashed feature: one for keeping a cut's halves in order, one for swapping them. */
export const ORDER_WEIGHTS = 2 ** 20;

const keyOf = (a: number, b = 0, c = 0) =>
  (Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35)) | 0;

/** The index of a feature's first weight. */
const slotOf = (key: number, template: number) =>
  (Math.imul((key ^ (key >>> 15)) + template, 0x27d4eb2f) >>> 12) & (ORDER_WEIGHTS - 2);

/** What the features read of one word. */
interface Cue {
  readonly form: number;
  readonly tag: number;
  readonly landmarks: number;
  /** How a stretch that ends with this word ends: by its tag, and by its last two forms. */
  readonly ending: number;
  readonly wording: number;
  /** The last word of its phrase: the content words with the particles after them. */
  readonly phraseEnd: number;
}

const OUTSIDE: Cue = { form: 0, tag: 0, landmarks: 0, ending: 0, wording: 0, phraseEnd: 0 };

function cuesOf(words: readonly SourceWord[]): Cue[] {
  const forms = words.map(({ form }) => hash(form));
  const tags = words.map(({ tag }) => hash(tag));
  const landmarks = words.map(({ tag }) =>
    LANDMARKS.reduce((bits, pattern, bit) => bits | (Number(pattern.test(tag)) << bit), 0),
  );
  const phraseEnds = [...words.keys()];
  for (let i = words.length - 2; i >= 0; i--) {
    if (!landmarks[i] || words[i + 1]?.isGrammar) phraseEnds[i] = phraseEnds[i + 1] ?? i;
  }
  return words.map(({ form }, i) => {
    const comma = Number(form === "、");
    return {
      form: forms[i] ?? 0,
      tag: tags[i] ?? 0,
      landmarks: landmarks[i] ?? 0,
      ending: extendKey(tags[i - comma] ?? 0, comma),
      wording: extendKey(extendKey(forms[i - comma - 1] ?? 0, forms[i - comma] ?? 0), comma),
      phraseEnd: phraseEnds[i] ?? i,
    };
  });
}

/** Describes the ways to cut the spans of one sentence, as hashed features. */
export class Cuts {
  readonly #cues: readonly Cue[];

  constructor(words: readonly SourceWord[]) {
    this.#cues = cuesOf(words);
  }

  #at(index: number): Cue {
    return (index >= 0 && this.#cues[index]) || OUTSIDE;
  }

  /** Fills `keys` with `FEATURES_PER_CUT` indexes of weights for each place between two words of the span. */
  describe({ from, to, role }: CutRange, keys: Int32Array): void {
    const [before, first, last, after] = [this.#at(from - 1), this.#at(from), this.#at(to - 1), this.#at(to)];
    const close = last.ending;
    // What the right half holds, short of its last word, for each cut from the last.
    const rights = [0];
    for (let at = to - 2; at > from; at--) rights.push((rights.at(-1) ?? 0) | this.#at(at).landmarks);
    let left = 0;
    let earlierEnding = 0;
    let k = 0;

    for (let at = from + 1; at < to; at++) {
      const { ending, wording, form, landmarks } = this.#at(at - 1);
      const head = this.#at(at - 2);
      const next = this.#at(at);
      const second = this.#at(at + 1);
      const right = rights.pop() ?? 0;
      const leftSize = sizeClass(at - from);
      const rightSize = sizeClass(to - at);
      const phraseEnd = Math.min(next.phraseEnd, to - 1);
      const phrase = this.#at(phraseEnd);
      const nextEnding = phrase.ending + Number(phraseEnd === to - 1);
      const repeatsHead =
        Number(head.form === phrase.form) + 2 * Number(head.form === this.#at(phraseEnd - 1).form);

      // The words at the cut.
      keys[k++] = keyOf(ending);
      keys[k++] = keyOf(ending, next.tag);
      keys[k++] = keyOf(ending, next.tag, second.tag);
      keys[k++] = keyOf(ending, head.tag, next.tag);
      keys[k++] = keyOf(ending, next.form);
      keys[k++] = keyOf(wording);
      keys[k++] = keyOf(wording, next.tag);
      keys[k++] = keyOf(form, next.form);
      keys[k++] = keyOf(form, next.tag, leftSize);
      keys[k++] = keyOf(next.form, second.form, rightSize);
      keys[k++] = keyOf(ending, nextEnding, repeatsHead);
      keys[k++] = keyOf(ending, phrase.wording);
      keys[k++] = keyOf(ending, earlierEnding, nextEnding);
      // How the span opens and closes, and what lies around it.
      keys[k++] = keyOf(ending, close);
      keys[k++] = keyOf(ending, close, next.tag);
      keys[k++] = keyOf(ending, close, role);
      keys[k++] = keyOf(ending, close, after.tag);
      keys[k++] = keyOf(ending, close, nextEnding);
      keys[k++] = keyOf(ending, last.wording);
      keys[k++] = keyOf(ending, last.form);
      keys[k++] = keyOf(wording, close);
      keys[k++] = keyOf(next.form, close, rightSize);
      keys[k++] = keyOf(ending, first.tag, leftSize);
      keys[k++] = keyOf(ending, first.form);
      keys[k++] = keyOf(ending, before.ending, role);
      // What the two halves hold.
      keys[k++] = keyOf(leftSize, rightSize);
      keys[k++] = keyOf(ending, leftSize, rightSize);
      keys[k++] = keyOf(ending, left);
      keys[k++] = keyOf(ending, right);
      keys[k++] = keyOf(ending, left, right);
      keys[k++] = keyOf(ending, close, left);
      keys[k++] = keyOf(ending, close, right);
      keys[k++] = keyOf(ending, next.tag, right);
      keys[k++] = keyOf(wording, left & 3, right & 3);
      keys[k++] = keyOf(next.tag, close, right);
      keys[k++] = keyOf(left, right, close);

      left |= landmarks;
      if (landmarks) earlierEnding = ending;
    }
    for (let cut = 0; cut < k; cut += FEATURES_PER_CUT) {
      for (let template = 0; template < FEATURES_PER_CUT; template++)
        keys[cut + template] = slotOf(keys[cut + template] ?? 0, template);
    }
  }
}
