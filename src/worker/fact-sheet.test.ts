import { expect, it } from "vitest";
import type { LanguageCode } from "../languages/language.ts";
import { Law } from "../law/index.ts";
import { factSheet } from "./fact-sheet.ts";

const rowsOf = (text: string, language: LanguageCode) =>
  factSheet(new Law(text), language, "en").map(
    ({ group, places }) => `${group}: ${places.map(({ from, to }) => text.slice(from, to)).join(" = ")}`,
  );

it("joins the ways of writing one Slovak fact, and lists the order's first", () => {
  const text = `Súd vo veci 7C/41/2022 o 1.500,- € takto rozhodol:
Žalovaný zaplatí do 2. 5. 2023 sumu 1 500 eur.
Odôvodnenie:
Vo veci 7 C 41/22 žiadal 1500,00 EUR, 90 Sk a 12,5 eura do 2. mája 2023, a to 30.12.2021.`;
  expect(rowsOf(text, "sk")).toEqual([
    "order: 2. 5. 2023 = 2. mája 2023",
    "order: 1 500 eur = 1.500,- € = 1500,00 EUR",
    "amount: 12,5 eura",
    "amount: 90 Sk",
    "date: 30.12.2021",
    "fileMark: 7C/41/2022 = 7 C 41/22",
  ]);
});

it("follows 同年 and 同月, and reads kanji and figures alike", () => {
  const text = `令和４年（ワ）第１２号の原告は、令和4年6月1日に１，２００円を、同年7月2日と同月9日に千二百円を支払った。
2022年7月9日が最後である。`;
  expect(rowsOf(text, "ja")).toEqual([
    "amount: １，２００円 = 千二百円",
    "date: 令和4年6月1日",
    "date: 同年7月2日",
    "date: 同月9日 = 2022年7月9日",
    "fileMark: 令和４年（ワ）第１２号",
  ]);
});

it("does not name a Slovak paragraph after the list that ended above it", () => {
  const text = "1. Predložil:\na) zmluvu,\nb) výzvu.\nDlhuje 10 eur.";
  expect(factSheet(new Law(text), "sk", "en")[0]?.places[0].name).toBe("Paragraph 1");
});
