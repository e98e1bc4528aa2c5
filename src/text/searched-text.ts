/** Characters in each key of the index. */
const GRAM = 3;

/** Making the index costs about as much as this many plain searches. */
const SEARCHES_WITHOUT_INDEX = 100;

/** A text that may be searched very often. It then gets an index, so that a search does not read all of it. */
export class SearchedText {
  readonly #text: string;
  #searches = 0;
  #index: Map<string, number[]> | undefined;

  constructor(text: string) {
    this.#text = text;
  }

  /** Where some words start, in order. Of two that overlap, the first counts. */
  find(sought: string): number[] {
    const text = this.#text;
    const starts: number[] = [];
    this.#searches += 1;
    if (this.#searches <= SEARCHES_WITHOUT_INDEX || sought.length < GRAM) {
      for (
        let at = sought ? text.indexOf(sought) : -1;
        at >= 0;
        at = text.indexOf(sought, at + sought.length)
      )
        starts.push(at);
      return starts;
    }
    this.#index ??= indexGrams(text);
    const places = Array.from(
      { length: sought.length - GRAM + 1 },
      (_, i) => this.#index?.get(sought.slice(i, i + GRAM)) ?? [],
    );
    const rarest = places.reduce((a, b) => (b.length < a.length ? b : a));
    const offset = places.indexOf(rarest);
    for (const at of rarest.map((place) => place - offset))
      if (at >= (starts.at(-1) ?? -sought.length) + sought.length && text.startsWith(sought, at))
        starts.push(at);
    return starts;
  }
}

function indexGrams(text: string): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (let at = 0; at + GRAM <= text.length; at++) {
    const gram = text.slice(at, at + GRAM);
    if (!index.get(gram)?.push(at)) index.set(gram, [at]);
  }
  return index;
}
