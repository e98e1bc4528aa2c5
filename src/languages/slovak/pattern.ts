/** The alphabets of Slovak and its neighbours: Unicode up to the end of Latin Extended-A. */
const LATIN = String.fromCharCode(...Array(0x180).keys());

/** The Latin letters of a Unicode category, as the inside of a character class. */
const latinRanges = (category: string) =>
  Array.from(LATIN.matchAll(new RegExp(`\\p{${category}}+`, "gu")), ([run]) =>
    run.length > 2 ? `${run[0]}-${run.at(-1)}` : run,
  ).join("");

const RANGES = new Map(["L", "Ll", "Lu"].map((category) => [`\\p{${category}}`, latinRanges(category)]));

const ESCAPE = /\\p\{\w+\}|\\./g;
const ESCAPE_OR_CLASS = new RegExp(String.raw`${ESCAPE.source}|\[(?:\\.|[^\]])*\]`, "g");

/**
 * A pattern in which `\p{L}`, `\p{Ll}` and `\p{Lu}` are Latin letters only. With the letters of every script, the
 * patterns of a ruling take five times as long to compile, and longer than they take to run.
 */
export function latinPattern(source: string, flags: string): RegExp {
  const narrow = (part: string) => part.replace(ESCAPE, (escaped) => RANGES.get(escaped) ?? escaped);
  return new RegExp(
    source.replace(ESCAPE_OR_CLASS, (part) => (RANGES.has(part) ? `[${narrow(part)}]` : narrow(part))),
    flags,
  );
}
