import { expect, it } from "vitest";
import { recognise } from "./recognise.ts";

const RULING = "原告は、被告に自転車を貸した。被告は、期限を過ぎても返していない。";
const BILL = "第一条　市長は、灯台を点検しなければならない。";
const SLOVAK = "Súd zistil, že žalovaný vec, ktorú si požičal, nevrátil.";

it.each([
  [BILL, { language: "ja", mode: "draft", lacksCommas: false, comma: "、" }],
  ["第1条 市長は，灯台を点検する。", { mode: "draft", comma: "，" }],
  ["市長は、灯台を点検するものとする。", { mode: "draft" }],
  ["第三条中「灯台」を「灯標」に改める。", { mode: "draft" }],
  [BILL.replace("、", ""), { mode: "draft", lacksCommas: true }],
  [RULING, { language: "ja", mode: "judgment", lacksCommas: false }],
  [`${RULING}\n第一条　貸主は、返還を求めることができる。\n${RULING}`, { mode: "judgment" }],
  [RULING.replace(/[、。]/g, ""), { mode: "transcript", lacksCommas: true, comma: "、" }],
  ["被告は金一、〇〇〇円を払った。", { mode: "transcript" }],
  [SLOVAK, { language: "sk", mode: "judgment", comma: "," }],
  [SLOVAK.normalize("NFD"), { language: "sk", mode: "judgment" }],
  ["Žalovaný dlží 1.372,27 Eur a 300,- eur ktoré nevrátil.", { language: "sk", mode: "transcript" }],
  ["Súd zistil že žalovaný nevrátil\na) bicykel,\nb) prilbu, \nc) zámok.", { mode: "transcript" }],
  ["被告は次の物を返していない。\n自転車，\n鍵、\n及び地図", { mode: "transcript" }],
  ["§ 1\n(1) Obec udržiava maják, ktorý vlastní, a môže ho prenajať.", { language: "sk", mode: "draft" }],
])("recognises %s", (text, expected) => {
  expect(recognise(text)).toMatchObject(expected);
});

it.each([
  "",
  "The court finds that the bicycle was never returned.",
  "Soud zjistil, že žalovaný věc, kterou si půjčil, nevrátil.",
  "Sąd ustalił, że pozwany nie zwrócił roweru.",
  "Sodišče je ugotovilo, da toženec kolesa ni vrnil.",
  "El tribunal declaró que él no devolvió la bicicleta.",
  "法院认定被告没有归还自行车。",
])("does not take %s for a language that it checks", (text) => {
  expect(recognise(text)).toBeUndefined();
});

it("follows what the user chose", () => {
  const chosen = { language: "sk", mode: "transcript", sensitivity: "all" };
  expect(recognise("Sud zistil, ze vec nevratil.", chosen)).toMatchObject({ ...chosen, lacksCommas: true });
});
