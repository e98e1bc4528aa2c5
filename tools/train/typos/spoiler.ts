import type { Lexicon } from "../../../src/models/typos/lexicon.ts";
import type { LikenessFile } from "../../../src/models/typos/likeness.ts";
import { isLetter } from "../../../src/models/typos/view.ts";
import { applyEdits, type Edit } from "../../../src/text/edit.ts";
import { byStart } from "../../../src/text/range.ts";
import { Dice } from "./dice.ts";
import { kindsOfSlip, type Misspell, type Site } from "./slips.ts";

/** A view with slips planted in it, and the edits that mend them. */
export interface Spoiled {
  readonly view: string;
  readonly fixes: readonly Edit[];
}

interface PlacedSite extends Site {
  readonly view: string;
  readonly from: number;
}

const CHARACTERS_PER_SLIP = 120;

/** Slips are planted at least this many characters apart. */
const SPACING = 14;

/** The share of slips that a writer makes again at the same wording, as when a clause is copied, and how often. */
const REPEATED = { share: 0.3, most: 4 };

/** The share of documents that are dictated with no marks, and the shares of commas that the others may lack. */
const PUNCTUATION = { dictated: 0.1, missing: [0, 0, 0.2, 0.5] };

/** How many words are drawn in search of one that a kind of slip can happen to. */
const TRIES = 200;

function spoiledBy(view: string, edits: readonly Edit[]): Spoiled {
  let drift = 0;
  const fixes = edits.toSorted(byStart).map(({ from, to, insert }) => {
    const fix = { from: from + drift, to: from + drift + insert.length, insert: view.slice(from, to) };
    drift += insert.length - (to - from);
    return fix;
  });
  return { view: applyEdits(view, edits), fixes };
}

/** Plants slips in sound documents, for the trees to learn from. */
export class Spoiler {
  readonly #dice = new Dice();
  readonly #lexicon: Lexicon;
  readonly #kinds: readonly Misspell[];

  constructor(lexicon: Lexicon, likeness: LikenessFile) {
    this.#lexicon = lexicon;
    this.#kinds = kindsOfSlip(lexicon, likeness, this.#dice);
  }

  /** Plants slips in the paragraphs of one document. */
  spoil(paragraphs: readonly string[]): Spoiled[] {
    const views = this.#punctuatedFreely(paragraphs);
    const sites = views.flatMap((view) => this.#sitesOf(view));
    const planted = new Map<string, Edit[]>(views.map((view) => [view, []]));
    for (let left = views.join("").length; left > CHARACTERS_PER_SLIP; left -= CHARACTERS_PER_SLIP) {
      const slip = this.#anySlip(sites);
      if (!slip) continue;
      for (const { view, from, word } of [slip.site, ...this.#repeatsOf(slip.site, sites)]) {
        const edits = planted.get(view) ?? [];
        const hasRoom = edits.every((edit) => Math.abs(edit.from - from) >= SPACING);
        if (hasRoom) edits.push({ from, to: from + word.length, insert: slip.insert });
      }
    }
    return Array.from(planted, ([view, edits]) => spoiledBy(view, edits));
  }

  /** Leaves marks out of some documents, so that the trees do not take that for a slip of wording. */
  #punctuatedFreely(views: readonly string[]): string[] {
    const isDictated = this.#dice.fraction() < PUNCTUATION.dictated;
    if (isDictated) return views.map((view) => view.replace(/[、。]/g, ""));
    const share = this.#dice.pick(PUNCTUATION.missing) ?? 0;
    return views.map((view) => view.replace(/、/g, (comma) => (this.#dice.fraction() < share ? "" : comma)));
  }

  #sitesOf(view: string): PlacedSite[] {
    const { ids, starts } = this.#lexicon.cut(view);
    const words = ids.map((_, at) => view.slice(starts[at], starts[at + 1]));
    return words
      .map((word, at) => ({
        view,
        id: ids[at] ?? 0,
        from: starts[at] ?? 0,
        word,
        previous: words[at - 1] ?? "",
        next: words[at + 1] ?? "",
      }))
      .filter(({ word }) => [...word].every(isLetter));
  }

  #anySlip(sites: readonly PlacedSite[]): { site: PlacedSite; insert: string } | undefined {
    const misspell = this.#dice.pick(this.#kinds);
    for (let tries = 0; tries < TRIES; tries++) {
      const site = this.#dice.pick(sites);
      const insert = site && misspell?.(site);
      if (site && insert !== undefined && insert !== site.word && [...insert].every(isLetter))
        return { site, insert };
    }
    return undefined;
  }

  #repeatsOf(site: Site, sites: readonly PlacedSite[]): PlacedSite[] {
    if (this.#dice.fraction() >= REPEATED.share) return [];
    return sites
      .filter(
        ({ previous, word, next }) => word === site.word && previous === site.previous && next === site.next,
      )
      .slice(0, 1 + this.#dice.below(REPEATED.most));
  }
}
