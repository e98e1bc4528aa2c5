// The corpus is enacted law of towns. It has few slips, and none of a contract's, so some are planted.

import {
  type DriftCandidate,
  type NounPlace,
  type NounUsage,
  shareKanji,
} from "../../../src/checks/definitions/candidate.ts";
import { isBorrowed } from "../../../src/checks/definitions/nouns.ts";
import { SHORTEST_COMPOUND } from "../../../src/checks/definitions/shapes.ts";
import { MOST_SLIPS, type Vocabulary } from "../../../src/checks/definitions/vocabulary.ts";
import type { CompoundsFile } from "../../../src/models/drift.ts";
import { sample } from "../../../src/models/random.ts";
import { applyEdits } from "../../../src/text/edit.ts";
import { groupBy } from "../../../src/text/group-by.ts";

/**
 * Morphemes count as synonyms from this similarity, and up to this share of laws that have both. Beside a term that
 * is not defined, only a close one is a slip.
 */
const SYNONYMS = { like: { similarity: 10, together: 200 }, close: { similarity: 15, together: 100 } };

const TERMS_PER_TEXT = 4;

/** A term is spoilt once for each so many of its uses, since a word that is misremembered is so again. */
const USES_PER_SLIP = 4;

type Synonyms = ReadonlyMap<string, readonly { readonly word: string; readonly isClose: boolean }[]>;

export function synonymsIn({ likenesses }: CompoundsFile): Synonyms {
  const pairs = Object.entries(likenesses).flatMap(([a, others]) =>
    Object.entries(others).flatMap(([b, [similarity, together]]) => {
      const reaches = (bar: typeof SYNONYMS.like) => similarity >= bar.similarity && together <= bar.together;
      // Longer ones with no kanji in common are as often unlike, as 場所 and 期間 are.
      if (!reaches(SYNONYMS.like) || (a.length > 1 && !shareKanji(a, b))) return [];
      const isClose = a.length > 1 && reaches(SYNONYMS.close);
      return [
        { of: a, word: b, isClose },
        { of: b, word: a, isClose },
      ];
    }),
  );
  return groupBy(pairs, ({ of }) => of);
}

/** What a term may be misremembered as, by kind of slip. A kind that is listed twice is planted twice as often. */
function slipsFor({ word, shape, places, definition }: NounUsage, synonyms: Synonyms): (readonly string[])[] {
  if (places.length < 3) return [];
  const exchanged = shape.cuts.flatMap(({ text, frame, isMorpheme }) =>
    (isMorpheme && frame ? (synonyms.get(text) ?? []) : [])
      .filter(({ isClose }) => definition || (isClose && shape.kanji))
      .map((other) => frame.replace("＿", other.word)),
  );
  const transposed = shape.kanji ? [word.replace(/(.)(.)$/, "$2$1"), word.replace(/^(.)(.)/, "$2$1")] : [];
  const clipped = shape.cuts.flatMap(({ rest, position, isMorpheme }) =>
    rest && position === "inner" && !isMorpheme ? rest : [],
  );
  // 関係者 and 関係人 may both be plain words, unless one is defined.
  const isPlain = !definition && word.length === SHORTEST_COMPOUND;
  return [
    isPlain ? [] : shape.variants,
    clipped,
    transposed,
    exchanged,
    ...(definition ? [transposed, exchanged, exchanged] : []),
  ];
}

/** A slip is seldom made in sight of the right word, or in a word that is taken from another law. */
const standsAlone = ({ line, noun }: NounPlace, _: number, all: readonly NounPlace[]) =>
  !isBorrowed(line, noun) && all.filter((place) => place.line === line).length === 1;

/** The candidates that arise when the last uses of a few terms of a text are spoilt. */
export function plantSlips(
  text: string,
  { usages }: Vocabulary,
  read: (text: string) => Vocabulary,
  synonyms: Synonyms,
  seed: number,
): DriftCandidate[] {
  const possible = [...usages.values()].flatMap((usage, i) =>
    slipsFor(usage, synonyms).flatMap((slips) =>
      sample(slips, 1, seed + i).flatMap((slip) => (usages.has(slip) ? [] : { usage, slip })),
    ),
  );
  const slips = new Map(sample(possible, TERMS_PER_TEXT, seed).map(({ usage, slip }) => [usage, slip]));
  const edits = [...slips].flatMap(([{ places }, insert]) =>
    places
      .filter(standsAlone)
      .slice(-Math.ceil(Math.min(MOST_SLIPS, (places.length - 1) / USES_PER_SLIP)))
      .map(({ line, noun }) => ({ ...line.rangeOf(noun), insert })),
  );
  return [...read(applyEdits(text, edits)).candidates()].filter(({ rare, usual }) =>
    [...slips].some(([{ word }, slip]) => rare.word === slip && usual.word === word),
  );
}
