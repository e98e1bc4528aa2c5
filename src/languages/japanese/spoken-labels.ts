// A recogniser runs the number of a paragraph into its first word: 一被告は, 第二事案の概要.
import { groupBy } from "../../text/group-by.ts";
import { KANJI_DIGITS, parseNumber } from "../../text/numerals.ts";
import { rangeOfMatch } from "../../text/range.ts";
import type { Rewrite } from "../speech.ts";
import { morphemesOf } from "./morphemes.ts";
import { kindOf } from "./predicates.ts";
import { inWidthOf } from "./spoken-numbers.ts";
import type { JapaneseDictionary } from "./tokenizer.ts";

const OPENING_NUMBER = new RegExp(
  `(?<=^|改行[、。]?|改段落[、。]?)(第?)([${KANJI_DIGITS}十]{1,3}|\\p{Nd}{1,2})(?![\\p{Nd}${KANJI_DIGITS}十百千万億])`,
  "gmu",
);

/** In characters: enough for the first word, and for a heading. */
const REACH = { word: 8, heading: 40 };

/** 第一 opens a heading. In a sentence it belongs to its noun: 第一事件の被告は. */
const HEADING = /^(?:(?!てん|まる)[^はがを、，。\n])+?(?:$|\n|改行|改段落)/;

/** False where the number counts or is part of a word: 三年間, 一般, 第三者. */
function standsApart(label: string, rest: string, dictionary: JapaneseDictionary): boolean {
  const word = morphemesOf(rest, dictionary)[0]?.token;
  if (!word || !/^(?:名詞|接頭詞|連体詞|接続詞)/.test(kindOf(word))) return false;
  if (word.surface_form.length < 2 && word.pos !== "接頭詞") return false;
  let start = 0;
  for (const { token } of morphemesOf(label + rest, dictionary)) {
    const end = start + token.surface_form.length;
    if (end >= label.length + word.surface_form.length)
      return start > label.length || (start === label.length && !kindOf(token).includes("接尾"));
    start = end;
  }
  return false;
}

/** The labels as figures with their space. Each needs the next or the last of its form, and a lone first is only offered. */
export function spokenLabelsIn(text: string, dictionary: JapaneseDictionary): Rewrite[] {
  const labels = [...text.matchAll(OPENING_NUMBER)].flatMap((match) => {
    const { 0: said, 1: prefix = "", 2: numeral = "" } = match;
    const { from, to } = rangeOfMatch(match);
    const isWritten = /[ 　]/.test(text.charAt(to));
    const rest = text.slice(to, to + REACH.heading);
    const isLabel =
      isWritten ||
      ((prefix === "" || HEADING.test(rest)) && standsApart(said, rest.slice(0, REACH.word), dictionary));
    return isLabel ? { from, to, prefix, isWritten, number: parseNumber(numeral.normalize("NFKC")) } : [];
  });
  const write = inWidthOf(text);
  return [...groupBy(labels, ({ prefix }) => prefix)].flatMap(([prefix, all]) =>
    all.flatMap(({ from, to, number, isWritten }, i): Rewrite[] => {
      const isInRow = all[i - 1]?.number === number - 1 || all[i + 1]?.number === number + 1;
      if (isWritten || (!isInRow && number > 1)) return [];
      const insert = `${prefix}${write(String(number))}　`;
      return [{ from, to, insert, kind: "citation", likelihood: isInRow ? "certain" : "remote" }];
    }),
  );
}
