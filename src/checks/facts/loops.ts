import type { Line, Scan } from "../../law/index.ts";
import { indexAt, type Range } from "../../text/range.ts";
import type { FactSlip } from "./slip.ts";

const LETTER = /[\p{L}\p{N}]/gu;

/** Marks, spaces and capitals are left out, since a recogniser varies them from one round of a loop to the next. */
const lettersIn = ({ folded }: Scan) => folded.replace(/[^\p{L}\p{N}]+/gu, "").toLowerCase();

const FEWEST_ROUNDS = 3;

/** In letters: all rounds together, and one round. */
const SHORTEST_LOOP = 20;
const LONGEST_ROUND = 400;

/** The table remembers where each run of about six letters last stood: older letters are shifted out of its hash. */
const [TABLE_BITS, SHIFT] = [16, 5];

interface Loop extends Range {
  /** The length of one round. */
  readonly period: number;
}

/** Stretches that say the same several times running. One pass, in which each letter is compared with one earlier. */
function loopsIn(letters: string): Loop[] {
  const lastSeen = new Int32Array(1 << TABLE_BITS).fill(-LONGEST_ROUND - 1);
  const loops: Loop[] = [];
  let [hash, period] = [0, 0];
  for (let i = 0; i <= letters.length; i++) {
    if (period > 0 && letters[i] !== letters[i - period]) {
      let from = i - period;
      while (from > (loops.at(-1)?.to ?? 0) && letters[from - 1] === letters[from - 1 + period]) from--;
      if (i - from >= Math.max(SHORTEST_LOOP, FEWEST_ROUNDS * period)) loops.push({ from, to: i, period });
      period = 0;
    }
    hash = (hash << SHIFT) ^ letters.charCodeAt(i);
    const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - TABLE_BITS);
    const distance = i - (lastSeen[slot] as number);
    if (period === 0 && distance <= LONGEST_ROUND) period = distance;
    lastSeen[slot] = i;
  }
  return loops;
}

/** Lists repeat their figures and blanked-out names by right. */
const isSpeech = (round: string) =>
  !/xx|^(.)\1*$/.test(round) && round.replace(/\p{N}/gu, "").length * 2 > round.length;

/** What a recogniser wrote over and over, across line ends too. All but the first round is underlined. */
export function loops(lines: readonly Line[]): FactSlip[] {
  let length = 0;
  const pieces = lines.map((line) => {
    // A table may say the same in every row.
    const letters = line.role === "cell" ? `${line.index}` : line.derive(lettersIn);
    length += letters.length;
    return { line, letters, from: length - letters.length };
  });
  const all = pieces.map(({ letters }) => letters).join("");
  const rangeOfLetter = (position: number): Range => {
    const { line, from } = pieces[indexAt(pieces, position)] as (typeof pieces)[number];
    const start = line.derive(letterPositions)[position - from] ?? 0;
    return line.rangeOf({ start, end: start + 1 });
  };
  const opensWord = (position: number) =>
    position === 0 || rangeOfLetter(position - 1).to < rangeOfLetter(position).from;
  return loopsIn(all)
    .filter(({ from, period }) => isSpeech(all.slice(from, from + period)))
    .map(({ from, to, period }) => {
      const rounds = Math.floor((to - from) / period);
      // What stands before a loop may end as its rounds do, and what follows may begin as they do.
      const spare = Array.from({ length: to - from - rounds * period + 1 }, (_, i) => from + i);
      const start = spare.find(opensWord) ?? from;
      const [second, last] = [rangeOfLetter(start + period), rangeOfLetter(start + rounds * period - 1)];
      return { kind: "loop", from: second.from, to: last.to, other: String(rounds) };
    });
}

/** Where each code unit of `lettersIn` stands in the folded line. */
const letterPositions = ({ folded }: Scan) =>
  [...folded.matchAll(LETTER)].flatMap(({ 0: letter, index }) =>
    letter.length > 1 ? [index, index + 1] : index,
  );
