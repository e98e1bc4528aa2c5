import {
  bodyOf,
  enclosing,
  type Holder,
  type Law,
  type Line,
  type Reference,
  type Scan,
  targetsOf,
} from "../../law/index.ts";
import { neighboursOf } from "./readings.ts";

const mix = (hash: number, value: number) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x01000193);

function hashOf({ folded }: Scan): number {
  let hash = 1;
  for (let i = 0; i < folded.length; i++) hash = mix(hash, folded.charCodeAt(i));
  return hash;
}

/** Where an article's fingerprint is kept. Text outside any article goes with its body. */
const slotOf = (holder: Holder) => (enclosing(holder, "article")?.line ?? bodyOf(holder).firstLine).index;

/**
 * A number for all that the sense of a reference is judged from: its own article, those that it may mean, and
 * the lines that cite them or that they cite. While it stays the same, so does the verdict.
 */
export class Fingerprints {
  readonly #articles: Int32Array;

  constructor({ lines }: Law) {
    const articles = new Int32Array(lines.length);
    const hashes = Int32Array.from(lines, (line: Line) => line.derive(hashOf));
    const add = (slot: number, value: number) => {
      articles[slot] = mix(articles[slot] ?? 0, value);
    };
    for (const { index, holder, references } of lines) {
      const [slot, hash] = [slotOf(holder), hashes[index] ?? 0];
      add(slot, hash);
      for (const reference of references) {
        for (const target of targetsOf(reference)) {
          const cited = mix(hashes[target.line.index] ?? 0, target.index);
          add(slot, cited);
          add(slotOf(target), mix(hash, cited));
        }
      }
    }
    this.#articles = articles;
  }

  of({ line, hops }: Reference): number {
    let hash = this.#articles[slotOf(line.holder)] ?? 0;
    for (const hop of hops) {
      for (const provision of hop.step.level === "article" ? neighboursOf(hop) : [])
        hash = mix(hash, this.#articles[provision.line.index] ?? 0);
      for (const target of hop.targets) hash = mix(hash, this.#articles[slotOf(target)] ?? 0);
    }
    return hash;
  }
}
