import { sumBy } from "es-toolkit/math";
import { rangeOfMatch } from "../../text/range.ts";
import type { Rewrite } from "../speech.ts";

/** Each letter by its name. */
export const LETTER_NAMES: ReadonlyMap<string, string> = new Map(
  "á bé cé dé é ef gé há í jé ká el em en ó pé kvé er es té ú vé dvojvé iks ypsilon zet"
    .split(" ")
    .map((name, i) => [name, "abcdefghijklmnopqrstuvwxyz".charAt(i)]),
);

const SPELT = new Map([...LETTER_NAMES, ...Object.entries({ čé: "č", eš: "š", žet: "ž", zé: "z" })]);

/** The abbreviations that take dots or end in a vowel, by their letters. Any other is an acronym in capitals. */
const KNOWN = new Map(
  ["s. r. o.", "a. s.", "v. o. s.", "k. s.", "n. o.", "o. z.", "š. p.", "t. j.", "z. z.", "sp. zn."]
    .concat(["č. k.", "č. l.", "k. ú.", "p. a.", "r. č.", "v. r.", "IČO"])
    .map((written) => [
      written.toLowerCase().replace(/[. ]/g, "").replace("ú", "u"),
      written === "z. z." ? "Z. z." : written,
    ]),
);

/** A vowel's name may be written without its accent, and is then a word too. */
const NAME = `(?:${[...SPELT.keys(), ..."aeiou"].flatMap((name) => [name, name.normalize("NFD")]).join("|")})`;
const NAMES = new RegExp(`(?<![\\p{L}\\p{M}\\d])${NAME}(?:[ \\n-]${NAME}){1,7}(?![\\p{L}\\p{M}\\d])`, "giu");

const lettersOf = (names: readonly string[]) => names.map((name) => SPELT.get(name) ?? name).join("");

/** The abbreviations that a dictation spells: es er ó, dé pé há. */
export function speltAbbreviationsIn(text: string): Rewrite[] {
  return [...text.matchAll(NAMES)].flatMap((match): Rewrite[] => {
    const said = match[0].split(/[ \n-]/);
    const names = said.map((name) => name.normalize("NFC").toLowerCase());
    const [first, last] = [
      names.findIndex((name) => SPELT.has(name)),
      names.findLastIndex((name) => SPELT.has(name)),
    ];
    if (first < 0) return [];
    // A bare vowel at either end is a word (a, o, u), unless it completes an abbreviation that is known.
    const [start, end] = [
      [first - 1, last + 1],
      [first, last + 2],
      [first - 1, last + 2],
    ]
      .map(([from = 0, to = 0]) => [Math.max(0, from), Math.min(names.length, to)] as const)
      .find(([from, to]) => KNOWN.has(lettersOf(names.slice(from, to)))) ?? [first, last + 1];
    const spelt = names.slice(start, end);
    if (spelt.length < 2) return [];
    const letters = lettersOf(spelt);
    const from = rangeOfMatch(match).from + sumBy(said.slice(0, start), ({ length }) => length + 1);
    const to = from + said.slice(start, end).join(" ").length;
    // In o es pé, the old code of procedure, the o is a letter, and in es er a é ú the a may be a word.
    const isPlain = spelt.every((name) => SPELT.has(name)) && `${names[start - 1]}${letters}` !== "osp";
    const insert = KNOWN.get(letters) ?? letters.toUpperCase();
    return [
      {
        from,
        to,
        insert,
        kind: "letters",
        likelihood: isPlain || KNOWN.has(letters) ? "certain" : "remote",
      },
    ];
  });
}
