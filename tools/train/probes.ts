import { fileURLToPath } from "node:url";
import type { LanguageCode } from "../../src/languages/language.ts";

/** Text that PyTorch scores at the end of training, so that a test can hold the product to those scores. */
export const PROBES: Readonly<Record<LanguageCode, string>> = {
  ja: "第三条　灯台（無人のものを除く。）の管理者は、霧笛若しくは灯火を止め、又はその他の標識を移すときは、速やかに、港長及び付近の船舶に知らせなければならない。",
  sk: "Svedok uviedol, že bicykel (ďalej len „vec“), ktorý si požičal 3. 5. 2020, vrátil včas. Súd mu neuveril.",
};

export const probeScoresPath = (language: LanguageCode) =>
  fileURLToPath(new URL(`probe-scores.${language}.json`, import.meta.url));
