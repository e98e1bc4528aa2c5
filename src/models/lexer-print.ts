import { TERMS } from "../languages/japanese/term-sets.ts";
import type { LanguageCode } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { passagesOf } from "../languages/passages.ts";
import type { Lexer } from "../languages/word.ts";
import { extendKey } from "./counts.ts";
import { gridOf } from "./grid.ts";
import { featureLine } from "./vocabulary.ts";

/** A line with something of everything that the lexer treats specially. */
export const PROBES: Readonly<Record<LanguageCode, string>> = {
  ja: "第三条　灯台（無人のものを除く。）の管理者は、霧笛若しくは灯火を止め、又はその他の標識を移すときは、速やかに、港長及び付近の船舶に知らせなければならない。ただし、令和2年4月1日に第12条第2項の届出があつた山田の「船」３隻については、この限りでない。",
  sk: "Svedok uviedol, že bicykel (ďalej len „vec“), ktorý si požičal 3. 5. 2020, vrátil včas. Súd mu neuveril; podľa § 132 písm. a) OSP uložil JUDr. X. Y. pokutu: 1.200,50 eur.",
};

const hashOf = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0)).reduce(extendKey, 0);

/**
 * A number that changes with the way that text becomes a grid. A network records it in training, because it
 * would still run on other grids, and be wrong without a sign.
 */
export function lexerPrintOf(language: LanguageCode, lex: Lexer): number {
  const grids = passagesOf(PROBES[language], LANGUAGES[language], lex).map((passage) =>
    gridOf(passage, "statute", (feature, value) => hashOf(featureLine(feature, value))),
  );
  const terms = language === "ja" ? TERMS.map(({ text }) => hashOf(text)) : [];
  return [...grids.flatMap(({ cells }) => [...cells]), ...terms].reduce(extendKey, 0);
}
