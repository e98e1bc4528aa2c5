import { Converter } from "opencc-js";
import { countUp } from "../../../src/text/count.ts";
import type { JoyoRow } from "./joyo.ts";

/** Forms of four kanji of the table that older character sets have in their place. */
const STAND_INS = "叱填剥頬";

/** A kanji outside the table is a term of art if this many recent laws have it. */
const FEWEST_LAWS = 2;

export interface ListedKanji {
  /** Those of the 常用漢字表. */
  readonly kanji: string;
  /** Those outside it that recent laws use. */
  readonly alsoEnacted: string;
}

export function listedKanji(rows: readonly JoyoRow[], laws: readonly string[]): ListedKanji {
  const kanji = rows.flatMap((row) => (row.kanji.length === 1 ? row.kanji : [])).join("") + STAND_INS;
  const lawsByKanji = new Map<string, number>();
  const outside = new RegExp(`(?![${kanji}])[一-鿿]`, "g");
  for (const law of laws) {
    for (const one of new Set(law.match(outside))) countUp(lawsByKanji, one);
  }
  const enacted = [...lawsByKanji].flatMap(([one, uses]) => (uses >= FEWEST_LAWS ? one : []));
  return { kanji, alsoEnacted: enacted.sort().join("") };
}

/** The kanji of Shift JIS, which are those that Japanese is typed with. */
function japaneseRepertoire(): Set<string> {
  const codes = Array.from({ length: 0x7500 }, (_, i) => 0x8800 + i);
  return new Set(codes.map((code) => new TextDecoder("shift_jis").decode(Uint8Array.of(code >> 8, code))));
}

/** The Chinese and old forms of the table's kanji, each followed by the table's own. */
export function foreignForms({ kanji, alsoEnacted }: ListedKanji): string {
  const [fromTraditional, fromSimplified] = [
    Converter({ from: "tw", to: "jp" }),
    Converter({ from: "cn", to: "jp" }),
  ];
  const fromOld = Converter({ from: "t", to: "jp" });
  const japanese = japaneseRepertoire();
  let pairs = "";
  for (let code = 0x4e00; code <= 0x9fff; code++) {
    const form = String.fromCharCode(code);
    if (kanji.includes(form) || alsoEnacted.includes(form)) continue;
    // A simplified form that Japanese has too is another kanji there: 叶 is no 葉.
    const converters = japanese.has(form) ? [fromOld] : [fromOld, fromTraditional, fromSimplified];
    const right = converters.map((convert) => convert(form)).find((one) => kanji.includes(one));
    if (right) pairs += form + right;
  }
  return pairs;
}
