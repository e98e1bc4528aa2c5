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
  ["相手方は養育費を支払わなければならない\n申立人は子と面会することができる", { mode: "transcript" }],
  ["市長は、灯台を点検しなければならない", { mode: "draft" }],
  ["契約 の\n第 五 条 に よれ ば 借主 が 修繕 する", { mode: "transcript" }],
  [SLOVAK, { language: "sk", mode: "judgment", comma: "," }],
  [SLOVAK.normalize("NFD"), { language: "sk", mode: "judgment" }],
  ["svedok karol bodka vypovedal že nič nevidel", { language: "sk", mode: "transcript" }],
  ["žalobca tvrdil že dlh nezanikol", { language: "sk" }],
  ["svedok vypovedal že nič nevidel", { language: "sk" }],
  ["otec nebol doma a matka tiež nie", { language: "sk" }],
  ["sused odišiel bez slova", { language: "sk" }],
  ["dlh nemohol zaplatiť", { language: "sk" }],
  ["Žalovaný dlží 1.372,27 Eur a 300,- eur ktoré nevrátil.", { language: "sk", mode: "transcript" }],
  ["Súd zistil že žalovaný nevrátil\na) bicykel,\nb) prilbu, \nc) zámok.", { mode: "transcript" }],
  ["被告は次の物を返していない。\n自転車，\n鍵、\n及び地図", { mode: "transcript" }],
  ["§ 1\n(1) Obec udržiava maják, ktorý vlastní, a môže ho prenajať.", { language: "sk", mode: "draft" }],
])("recognises %s", (text, expected) => {
  expect(recognise(text)).toMatchObject(expected);
});

const LEASE =
  "第1条（目的）\n甲は、乙に自転車を貸す。\n第2条（返還）\n乙は、本契約の終了後、直ちに返すものとする。";

it.each([
  [LEASE, "contract"],
  [
    "# 利用規約\n## 第1条（適用）\n本規約は、貸し傘の利用に適用されます。傘は、駅で借りられます。",
    "contract",
  ],
  ["**第 1 条 【退会】**\nユーザーは、いつでも退会できます。当社は、記録を消去します。", "contract"],
  ["1. 料金\nお客様は、当社に料金を支払うものとします。領収書は、後日お送りします。", "contract"],
  ["（目的）\n第１条　この規則は、従業員の就業について定める。\n第２条　会社は、賃金を支払う。", "contract"],
  ["定款\n第1条　この法人は、傘の会と称する。\n第2条　この法人は、解散を知事に届け出る。", "contract"],
  ["Článok I\nZmluvné strany sa dohodli, že nájomca bicykel vráti.", "contract"],
  ["第1条　この規則は、条例の施行について定める。\n第2条　市長は、従業員の数を公表する。", "draft"],
  ["甲町職員表彰規程\n第1条　この規程は、職員の表彰について定める。\n第2条　表彰は、町長が行う。", "draft"],
  [
    "甲町永年勤続者表彰規則\n第1条　この規則は、従業員の表彰について定める。\n第2条　従業員は、社長が推す。",
    "draft",
  ],
  [
    "甲町森林組合規則\n第1条　この規則は、従業員の表彰について定める。\n第2条　従業員は、当組合が推す。",
    "contract",
  ],
  ["みなと市顕彰規則\n第1条　従業員の顕彰について定める。\n第2条　社員は、社長が推す。", "draft"],
  ["甲町の休日を定める規則", "draft"],
  ["第1条　この規則は、町内の優良従業員の表彰について定める。", "draft"],
  ["傘の会会則\n名称\n本会は、傘の会と称する。\n総会\n総会は、会長が招集する。", "contract"],
  ["青果市場利用規則\n第1条　当社は、売場を貸す。\n第2条　お客様は、料金を支払うものとする。", "contract"],
  ["甲町告示第8号\n港則の規定に基づき、泊地を次のとおり指定する。\n図面は、役場に置いている。", "draft"],
  ["第1条（趣旨）\nこの要綱は、補助金について定める。\n第2条（申請）\n申請は、市長にする。", "draft"],
  ["第一条　会社は、この法律により設立する。\n第二条　会社は、従業員の名簿を備える。", "draft"],
  ["第1条　本規程は、本学の図書館について定める。\n第2条　本学の学生は、学長の許可を得て利用する。", "draft"],
  ["独立行政法人灯台機構就業規則\n第1条　機構長は、職員の勤務時間を定める。", "draft"],
  [`国立大学法人みなと大学を甲とする。\n${LEASE}`, "contract"],
  [`${RULING}\n${LEASE}\n${RULING}`, "judgment"],
  [`主　文\n請求を棄却する。\n別紙\n${LEASE}\n${LEASE}`, "judgment"],
  ["当社は、昨年、傘の貸出しを始めました。お客様には、たいへん好評です。", "judgment"],
])("tells private rules from public ones and from prose: %s", (text, mode) => {
  expect(recognise(text)?.mode).toBe(mode);
});

it.each([
  "",
  "The court finds that the bicycle was never returned.",
  "Soud zjistil, že žalovaný věc, kterou si půjčil, nevrátil.",
  "Sąd ustalił, że pozwany nie zwrócił roweru.",
  "Sodišče je ugotovilo, da toženec kolesa ni vrnil.",
  "Toženec je kolo že vrnil, kar ni sporno.",
  "Svedok je rekao da ništa nije video.",
  "El tribunal declaró que él no devolvió la bicicleta.",
  "法院认定被告没有归还自行车。",
])("does not take %s for a language that it checks", (text) => {
  expect(recognise(text)).toBeUndefined();
});

it("follows what the user chose", () => {
  const chosen = { language: "sk", mode: "transcript", sensitivity: "all" };
  expect(recognise("Sud zistil, ze vec nevratil.", chosen)).toMatchObject({ ...chosen, lacksCommas: true });
});

it("takes a short ordinance with a long fee table for Japanese, and Chinese or Slovak that quotes it for none", () => {
  const rows = Array.from({ length: 200 }, (_, i) => `第${i + 1}運動広場\t全面\t1時間\t${300 + i}円`);
  const sentence = "第1条　使用料は、別表のとおりとする。";
  expect(recognise([sentence, "別表", ...rows].join("\n"))).toMatchObject({ language: "ja", mode: "draft" });
  expect(recognise(["第一条　使用费按照附表收取。", ...rows].join("\n"))).toBeUndefined();
  expect(recognise(`${"Súd zistil, že žalobca nezaplatil.\n".repeat(20)}${sentence}`)?.language).toBe("sk");
});
