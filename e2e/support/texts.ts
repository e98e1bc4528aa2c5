import { readFileSync } from "node:fs";

const sample = (name: string) =>
  readFileSync(new URL(`../../src/app/samples/${name}.txt`, import.meta.url), "utf8")
    .replaceAll("\r", "")
    .trimEnd();

export const BILL = sample("bill");
export const SLOVAK_TRANSCRIPT = sample("slovak-transcript");
export const JAPANESE_TRANSCRIPT = sample("japanese-transcript");

/** Its one unclosed bracket is a finding whatever the models think. */
export const UNCLOSED = "Súd zistil, že žalovaný (podnikateľ faktúru neuhradil, a preto žalobe vyhovel.";

export const BRACKETED =
  "Žalobca (ďalej len „veriteľ“) žiada úrok (okrem úroku z omeškania (§ 517)), ktorý mu patrí.";

/** In no language that is checked, for tests that need no models. */
export const ENGLISH = "The court finds for the claimant and awards the costs of the proceedings.";

/** Captioned articles that all differ, so that no cache can stand in for checking one. */
export const longOrdinance = (articles: number) =>
  Array.from(
    { length: articles },
    (_, i) =>
      `（第${i + 1}区の届出）\n第${i + 1}条　第${i + 1}区において渡船を営もうとする者は、あらかじめ、その旨を市長に届け出なければならない。`,
  ).join("\n");
