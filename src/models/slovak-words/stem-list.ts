/** About twice as many slots as the dictionary has stems. */
const SLOT_BITS = 19;
const LAST_SLOT = 2 ** SLOT_BITS - 1;

const [NEW_LINE, SLASH] = [0x0a, 0x2f];

/** The same for a capital as for its small letter. They are one bit apart in Latin-1, and letters past it count as one. */
const caseless = (code: number) => (code < 0x100 ? code | 0x20 : 1);

/** The slot of the stem that begins at `from`. */
function slotOf(text: string, from: number): number {
  let hash = 0;
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === NEW_LINE || code === SLASH) break;
    hash = Math.imul(hash ^ caseless(code), 0x9e3779b1);
  }
  return hash >>> (32 - SLOT_BITS);
}

/** A line of the list. Each flag names the prefixes or endings that the stem may take. */
export interface Entry {
  readonly stem: string;
  readonly flags: string;
}

/** Finds the lines `stem/flags` of a Hunspell word list where they lie, which spares a string for each of 265,000. */
export class StemList {
  readonly #text: string;
  /** A hash table of where the lines begin. 0 is a free slot, since the first line holds only their number. */
  readonly #starts = new Int32Array(LAST_SLOT + 1);

  constructor(text: string) {
    this.#text = text;
    const starts = this.#starts;
    for (let start = text.indexOf("\n") + 1; start > 0; start = text.indexOf("\n", start) + 1) {
      let slot = slotOf(text, start);
      while (starts[slot]) slot = (slot + 1) & LAST_SLOT;
      starts[slot] = start;
    }
  }

  /** The entries for a lower-case stem, whatever their own capitals, in the order of the list. */
  find(stem: string): Entry[] {
    const text = this.#text;
    const entries: Entry[] = [];
    for (let slot = slotOf(stem, 0); this.#starts[slot]; slot = (slot + 1) & LAST_SLOT) {
      const start = this.#starts[slot] ?? 0;
      const end = start + stem.length;
      if (text[end] !== "/" && text[end] !== "\n") continue;
      const listed = text.slice(start, end);
      if (listed.toLowerCase() === stem)
        entries.push({ stem: listed, flags: text.slice(end, text.indexOf("\n", end)).slice(1) });
    }
    return entries;
  }
}
