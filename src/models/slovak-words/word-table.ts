/** A word without its accents, and with i for y. */
export const soundOf = (word: string) => word.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("y", "i");

/** The plain small letter for each Latin one. */
const PLAIN = Uint16Array.from({ length: 0x180 }, (_, code) =>
  soundOf(String.fromCharCode(code).toLowerCase()).charCodeAt(0),
);

/** About twice as many slots as the longest list has words. */
const SLOT_BITS = 19;
const LAST_SLOT = 2 ** SLOT_BITS - 1;

const endsWord = (code: number) => code === 0x0a || code === 0x2f;

/** Adds the word that begins at `from` to a hash. Capitals and accents make no difference to it. */
function hashOf(text: string, from = 0, before = 0): number {
  let hash = before;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (endsWord(code)) break;
    hash = Math.imul(hash ^ (PLAIN[code] ?? 0), 0x9e3779b1);
  }
  return hash;
}

const slotOf = (hash: number) => hash >>> (32 - SLOT_BITS);
const nextSlot = (slot: number) => (slot + 1) & LAST_SLOT;

/** A word of the list, and where it begins there. */
interface Listed {
  readonly word: string;
  readonly at: number;
}

/**
 * Finds the words of a list where they lie, which is many times quicker to start than a `Map` of them. Each word opens
 * a line, and ends with it or at a slash.
 */
export class WordTable {
  readonly #list: string;
  /** A hash table of where the words begin, counted from 1 so that 0 is a free slot. */
  readonly #starts = new Int32Array(LAST_SLOT + 1);

  constructor(list: string) {
    this.#list = list.endsWith("\n") ? list : `${list}\n`;
    const [lines, starts] = [this.#list, this.#starts];
    for (let at = 0; at < lines.length; at = lines.indexOf("\n", at) + 1) {
      if (endsWord(lines.charCodeAt(at))) continue;
      let slot = slotOf(hashOf(lines, at));
      while (starts[slot]) slot = nextSlot(slot);
      starts[slot] = at + 1;
    }
  }

  /** Where a word begins in the list, or -1. It may be given in two parts, which spares joining them. */
  indexOf(stem: string, ending = ""): number {
    const list = this.#list;
    for (let slot = slotOf(hashOf(ending, 0, hashOf(stem))); this.#starts[slot]; slot = nextSlot(slot)) {
      const at = (this.#starts[slot] ?? 0) - 1;
      const isAsLong = endsWord(list.charCodeAt(at + stem.length + ending.length));
      if (isAsLong && list.startsWith(stem, at) && list.startsWith(ending, at + stem.length)) return at;
    }
    return -1;
  }

  /** The words that `fold` makes into this one, in the list's order. It may take off capitals, or be `soundOf`. */
  find(folded: string, fold: (word: string) => string): Listed[] {
    const found: Listed[] = [];
    for (let slot = slotOf(hashOf(folded)); this.#starts[slot]; slot = nextSlot(slot)) {
      const at = (this.#starts[slot] ?? 0) - 1;
      if (!endsWord(this.#list.charCodeAt(at + folded.length))) continue;
      const word = this.#list.slice(at, at + folded.length);
      if (fold(word) === folded) found.push({ word, at });
    }
    return found;
  }
}
