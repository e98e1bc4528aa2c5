import { type FeatureIds, UNKNOWN } from "../../src/models/grid.ts";
import { featureLine } from "../../src/models/vocabulary.ts";

/** A word of one or two documents may be peculiar to a case or a person, and teaches nothing. */
const MIN_DOCUMENTS = 3;

interface Entry {
  readonly id: number;
  lastDocument: number;
  documents: number;
  weight: number;
}

/** Gives features provisional ids while a corpus is read, and then chooses the vocabulary. */
export class FeatureCensus {
  readonly #entries = new Map<string, Entry>();
  #document = 0;

  /** Ids for the next document. Possible names are never counted, so they never enter the vocabulary. */
  nextDocument(weight: number): FeatureIds {
    const document = ++this.#document;
    return (feature, value, isPrivate) => {
      const line = featureLine(feature, value);
      let entry = this.#entries.get(line);
      if (!entry) {
        entry = { id: this.#entries.size, lastDocument: 0, documents: 0, weight: 0 };
        this.#entries.set(line, entry);
      }
      if (!isPrivate && weight > 0 && entry.lastDocument !== document) {
        entry.lastDocument = document;
        entry.documents += 1;
        entry.weight += weight;
      }
      return entry.id;
    };
  }

  /** The most widespread features, and the final id for each provisional one. */
  choose(size: number): { features: string[]; finalIds: Uint16Array } {
    const chosen = [...this.#entries]
      .filter(([feature, { documents }]) => documents >= MIN_DOCUMENTS && !/\p{Cs}/u.test(feature))
      .sort(([, a], [, b]) => b.weight - a.weight)
      .slice(0, size);
    const finalIds = new Uint16Array(this.#entries.size).fill(UNKNOWN);
    for (const [line, [, { id }]] of chosen.entries()) finalIds[id] = line + 1;
    return { features: chosen.map(([feature]) => feature), finalIds };
  }
}
