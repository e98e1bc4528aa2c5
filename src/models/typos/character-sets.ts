/** A key of one or two characters, and a character of its set. */
export type Member = readonly [key: string, character: string];

/** Sets of characters as text: a line for each key in order, which holds the key and then its set in order. */
export function writeSets(members: Iterable<Member>): string {
  const sets = new Map<string, Set<string>>();
  for (const [key, character] of members) sets.set(key, (sets.get(key) ?? new Set()).add(character));
  const lines = Array.from(sets, ([key, set]) => `${key}${[...set].sort().join("")}\n`);
  return lines.sort().join("");
}

/** Searches the lines of `writeSets` where they lie, since a Map of them all is slow to build. */
export class CharacterSets {
  readonly #lines: string;
  /** Where each line begins, and where the last one ends. */
  readonly #starts = [0];

  constructor(lines: string) {
    this.#lines = lines;
    for (let end = lines.indexOf("\n"); end >= 0; end = lines.indexOf("\n", end + 1))
      this.#starts.push(end + 1);
  }

  /** The set of a key in order; empty if it has none. */
  get(key: string): string {
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const start = this.#starts[middle] ?? 0;
      const order = this.#compare(start, key);
      if (order === 0) return this.#lines.slice(start + key.length, (this.#starts[middle + 1] ?? 0) - 1);
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return "";
  }

  has(key: string, character: string): boolean {
    return this.get(key).includes(character);
  }

  #compare(start: number, key: string): number {
    let order = 0;
    for (let i = 0; order === 0 && i < key.length; i++)
      order = this.#lines.charCodeAt(start + i) - key.charCodeAt(i);
    return order;
  }
}

/** The characters that two sets share. */
export function intersect(a: string, b: string): string {
  let shared = "";
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const order = a.charCodeAt(i) - b.charCodeAt(j);
    if (order === 0) shared += a.charAt(i);
    if (order <= 0) i++;
    if (order >= 0) j++;
  }
  return shared;
}
