import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { engine } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { LOCALES } from "../../text/locale.ts";
import { facts } from "./facts.ts";
import type { FactSlipKind } from "./slip.ts";

function check(text: string | Law) {
  const law = typeof text === "string" ? new Law(text) : text;
  const language = /\p{sc=Han}/u.test(law.text) ? "ja" : "sk";
  return engine.check(law, recognise(law.text, { language, mode: "judgment" }), ["facts"]);
}

/** The same text as other keyboards and programs produce it. */
const TYPINGS: readonly ((text: string) => string)[] = [
  (text) => text,
  (text) => text.normalize("NFD").replace(/(?<=\d\.?) (?=\d|eur)/g, "\u00a0"),
  (text) =>
    /\p{sc=Han}/u.test(text)
      ? text.replace(/\d/g, (d) => "０１２３４５６７８９"[d]).replaceAll("、", "，")
      : text,
];

/** Tests that just the words in ⟦⟧ get a finding, of this kind and severity. A text without them gets none. */
function itFinds(kind: FactSlipKind, texts: readonly string[], severity = "warning") {
  it.each(texts)("%s", async (source) => {
    for (const marked of TYPINGS.map((type) => type(source))) {
      const text = marked.replace(/[⟦⟧]/g, "");
      const found = await check(text);
      const remarked = found.reduceRight(
        (all, { from, to }) => `${all.slice(0, from)}⟦${all.slice(from, to)}⟧${all.slice(to)}`,
        text,
      );
      expect(remarked).toBe(marked);
      for (const suggestion of found) {
        expect(suggestion).toMatchObject({ rule: `facts/${kind}`, severity, edits: [] });
        expect(new Set(LOCALES.map((locale) => facts.explain(suggestion, locale).message)).size).toBe(3);
      }
    }
  });
}

const slovak = (order: string, ...reasons: string[]) =>
  [
    "Okresný súd na pojednávaní konanom dňa 14. 6. 2022 takto",
    "rozhodol:",
    order,
    "odôvodnenie:",
    ...reasons,
  ].join("\n");

const japanese = (order: string, ...reasons: string[]) =>
  ["令和5年3月10日判決言渡", "主文", order, "理由", ...reasons].join("\n");

describe("impossible dates", () =>
  itFinds("date", [
    "Zmluvu uzavreli ⟦31. 4. 2021⟧ a zrušili ju ⟦29.02.2023⟧.",
    "List zo dňa ⟦12. 10. 20222⟧ prevzal dňa ⟦3.11.202⟧.",
    "Odišiel /⟦30.2.2020⟧/, vrátil sa ⟦7.11.200⟧ a zaplatil dňa ⟦112.3.2021⟧.",
    "Platba prišla ⟦31. júna 2020⟧, ďalšia ⟦5.13.2020⟧ a posledná dňa ⟦1.2.2201⟧.",
    "Narodil sa 29. 2. 2020, býva na ulici 1. mája 939 a používa adresu 192.0.2.45 podľa bodu 4.13.100.",
  ]));

describe("digits", () =>
  itFinds("digits", [
    "Previedol sumu ⟦2 5000 eur⟧ firme s IČO: ⟦123 456 789⟧.",
    "損害は⟦12万34567円⟧である。",
    "Previedol sumu 25 000 eur firme s IČO: 12 345 678 2 dni nato.",
  ]));

describe("periods", () =>
  itFinds("period", [
    "Neplatil za obdobie od ⟦1. 9. 2022 do 30. 6. 2022⟧.",
    "Bol vo väzbe odo dňa ⟦3. mája 2021 do dňa 2.2.2021⟧.",
    "Dlhuje nájomné od ⟦októbra 2021 do marca 2021⟧ a služby za obdobie ⟦7/2020 - 2/2020⟧.",
    "Faktúra zo dňa ⟦8.1.2021⟧, ktorá bola splatná dňa ⟦22.1.2020⟧, nebola uhradená.",
    "原告は、⟦令和3年4月1日から同2年3月31日⟧まで勤務した。",
    "期間は⟦令和3年9月1日～同年6月30日⟧である。",
    "被告は、⟦令和4年5月分から令和3年8月分⟧までの賃料を支払わない。",
    "Neplatil od 1. 9. 2021 do 30. 6. 2022 ani od roku 2019 do marca 2019. Termín presunul z 9. 5. 2022 na 2. 4. 2022.",
    "期日は令和3年9月1日から同年6月30日に変更された。",
    "納期は、令和4年5月1日から令和4年3月1日までに繰り上げられた。",
  ]));

describe("a decision older than its case", () =>
  itFinds("beforeFiling", [
    "Rozsudkom č. k. ⟦4C/18/2020-55 zo dňa 3. 2. 2019⟧ žalobu zamietol.",
    "最高裁⟦平成15年（受）第100号同14年7月6日⟧第三小法廷判決を参照。",
    "Vo veci 4C/18/2020 predložil zmluvu zo dňa 3. 2. 2019.",
  ]));

describe("totals", () =>
  itFinds("total", [
    "Dlhuje istinu 640 eur a pokutu 85,50 eur, spolu ⟦752,50 eur⟧.",
    "Trovy v sume ⟦310,- €⟧ pozostávajú z poplatku 60,- € a z odmeny 200,- €.",
    "Žiadal ⟦1.166,40 Eur⟧ (istina 1.092,70 Eur, úroky 33,70 Eur, náklady 30 Eur).",
    "代金は820万円、追加分は15万3270円であり、既払分を控除した残額は合計535万3270円である。",
    "Vyplatil mu 12 rovnakých platieb po 250 eur, spolu teda ⟦30 000 eur⟧.",
    "Odobral 14 paliet po 35 eur, celkom ⟦420 eur⟧. Vrátil 3 palety po 35 eur, celkom 105 eur.",
    "Patrí mu odmena za 3 úkony po 41,50 eur, t. j. ⟦142,50 eur⟧.",
    "Požičal si 350 eur. Mal zaplatiť aj poplatok 104,70 eur, teda celkom mal vrátiť ⟦454,07 eur⟧.",
    "損害は、修理費60万円及び代車料15万円の合計⟦85万円⟧である。",
    "治療費は41万3359円、交通費は1万3151円であるから、損害は⟦42万6710円⟧となる。",
    "(1)　治療費　12万円\n(2)　休業損害　30万円\n原告は、2か月休業した。\n(3)　慰謝料　50万円\n(4)　合計　⟦82万円⟧",
    "ア　修理費　41万8000円\nイ　代車料　6万円\nウ　以上合計　⟦48万8000円⟧\nエ　弁護士費用　5万円",
    "1. súdny poplatok 99,50 eur,\n2. odmena 310,20 eur,\n3. spolu ⟦419,70 eur⟧.",
    "(1)　治療費　12万円\n(2)　慰謝料　50万円\n(3)　既払金　7万円\n(4)　合計　55万円",
    "(1)　治療費　12万円\n(2)　慰謝料　50万円\n(3)　交通費\n3万円を認める。\n(4)　合計　65万円",
    "Patrí mu odmena za tri úkony po 41,49 eur a poplatok 20 eur, spolu 144,47 eur.",
    "Dlhuje mesačné nájomné 300 eur a služby 50 eur, spolu 700 eur za dva mesiace.",
    "Zaplatil poplatok 43,50 eur a odmenu 120 eur, spolu 163,50 eur.",
    "Patria mu 2 úkony po 50 eur a paušál 9 eur, spolu 109 eur.",
    "Patrí mu odmena 100 eur, paušál 10 eur a 20 % DPH, spolu 132 eur.",
    "損害94万7767円から既払金5万円を控除した89万7767円を認める。",
    "治療費10万円、交通費2万円など合計30万円を請求する。",
  ]));

describe("calculations", () =>
  itFinds("result", [
    "Priznal mu časť poplatku (43,50 eur x 40 % = ⟦14,70⟧ eur).",
    "Úspech žalobcu je 450 eur / 600 eur x 100 % = ⟦65 %⟧.",
    "Čistý úspech je ⟦40 %⟧ (75 % - 25 %).",
    "Zostáva zaplatiť ⟦1 240,50⟧ eur (istina 2 000,- eur - 659,50 eur).",
    "Odmena je 3 úkony x 51,45 eur + paušál 27,63 eur = ⟦118,98⟧ eur.",
    "Podiel je 120 eur / 360 eur = 0,33 = 33 %; čistý úspech 67 % - 33 % = 34 %.",
    "Odmena je 100 eur + 20 % = 120 eur, s paušálom 2 x 55 eur = 132 eur s DPH.",
    "Dlh je istina 200 eur + 9 eur ako úrok zo sumy 200 eur od 1.3.2020 do 1.2.2021 = 209 eur.",
    "Spolu (40 eur + 10 eur) x 2 = 100 eur a 40 eur + 10 eur x 2 = 100 eur.",
    "Platil 90 eur (za obdobie 2019 - 2020) a 60 eur (č. l. 21 - 24, po 20 eur).",
    "Patrí mu 2 x 30 eur = 30 eur + 30 eur.",
  ]));

describe("a year out of line", () =>
  itFinds("year", [
    "Tovar objednal dňa 3. 5. 2021, zaplatil dňa ⟦6. 5. 2012⟧ a prevzal dňa 14. 5. 2021.",
    "Zmluvu vypovedal dňa 8. 6. 2019.\nRouter vrátil dňa 20. 6. 2019.\nTvrdil, že už ⟦8. 6. 2016⟧ službu odmietol.\nŽaloba prišla dňa 2. 2. 2020.",
    "Tovar objednal dňa 3. 5. 2021 podľa zmluvy zo dňa 6. 5. 2020 a prevzal dňa 14. 5. 2021.",
    "Odsúdili ho dňa 2. 2. 2013. Prepustili ho dňa 19. 3. 2015 a skúšobná doba plynie do 19. 3. 2017.",
    "Do väzby ho vzali dňa 2. 3. 2019.\nDňa 9. 3. 2018 sa oženil.\nDňa 20. 3. 2019 vypovedal.",
  ]));

describe("figures and words", () =>
  itFinds("inWords", [
    "Ukladá trest na ⟦3 (dva)⟧ roky a pokutu ⟦1 500,- eur (slovom tisícšesťsto eur)⟧.",
    "Odvolanie možno podať do 15 /pätnástich/ dní podľa bodu 2 (prvá veta).",
  ]));

describe("the order against the conclusion", () =>
  itFinds("order", [
    japanese(
      "被告は、原告に対し、⟦58万円⟧を支払え。",
      "よって、原告の請求は、85万円の支払を求める限度で理由がある。",
    ),
    japanese(
      "被告は、原告に対し、⟦110万円⟧を支払え。",
      "原告は、110万円を請求する。",
      "以上によれば、原告の請求は、70万円及び遅延損害金の支払を求める限度で理由がある。",
    ),
    japanese(
      "被告は、原告に対し、金⟦二〇〇万円⟧を支払え。",
      "よって、本訴請求は金二二〇万円の限度で正当として認容する。",
    ),
    japanese(
      "被告は、原告に対し、⟦40万円⟧を支払え。",
      "したがって、原告の請求は、44万円の支払を求める限度において理由がある。",
    ),
    slovak(
      "Žalovaný je povinný zaplatiť žalobcovi ⟦900 eur⟧.",
      "Súd preto zaviazal žalovaného zaplatiť 750 eur.",
    ),
    japanese(
      "被告は、原告に対し、85万円を支払え。",
      "原審は、原告の請求を40万円の支払を求める限度で認容した。",
      "よって、原告の請求は、60万円及び25万円の支払を求める限度で理由がある。",
    ),
    slovak(
      "Žalovaný je povinný zaplatiť žalobcovi 900 eur.",
      "Žalobca žiadal, aby súd zaviazal žalovaného zaplatiť 1 000 eur. Súd prvej inštancie mu priznal 750 eur.",
    ),
  ]));

describe("interest in the order against the reasons", () => {
  const interest = (rate: string, day: string) =>
    `s úrokom z omeškania ${rate} ročne zo sumy 480 eur od ${day} do zaplatenia`;
  const order = (...terms: [string, string]) => `Žalovaný je povinný zaplatiť 480 eur ${interest(...terms)}.`;
  const claim = (...terms: [string, string]) => `Žalobca žiadal istinu ${interest(...terms)}.`;
  const award = (...terms: [string, string]) => `Súd mu priznal istinu ${interest(...terms)}.`;
  const damages = (day: string, rate: string) =>
    `48万円及びこれに対する${day}から支払済みまで${rate}の割合による金員`;
  itFinds("interest", [
    slovak(order("5 %", "⟦3. 2. 2021⟧"), claim("5 %", "⟦17. 9. 2020⟧")),
    slovak(`${order("⟦5,5 %⟧", "3. 2. 2021")} Vo zvyšku žalobu zamieta.`, award("⟦8,05 %⟧", "3. 2. 2021")),
    slovak(order("5 %", "3. 2. 2021"), claim("5 %", "3. 2. 2021"), award("5 %", "⟦17. 9. 2020⟧")),
    japanese(
      `被告は、原告に対し、${damages("令和3年2月3日", "⟦年5分⟧")}を支払え。\n原告のその余の請求を棄却する。`,
      `よって、原告の請求は、${damages("令和3年2月3日", "⟦年3%⟧")}の支払を求める限度で理由がある。`,
    ),
    slovak(`${order("5 %", "3. 2. 2021")} Vo zvyšku žalobu z a m i e t a.`, claim("9 %", "3. 2. 2021")),
    slovak(order("5,50 %", "3. 2. 2021"), award("5,5 %", "03.02.2021")),
    slovak(`${order("5 %", "3. 2. 2021")} ${order("5 %", "7. 9. 2021")}`, award("5 %", "7. 9. 2021")),
    japanese(
      `被告は、原告に対し、${damages("令和3年2月3日", "年5分")}を支払え。`,
      `よって、原告の請求は、${damages("令和3年2月3日", "年5パーセント")}の支払を求める限度で理由がある。`,
    ),
  ]);
});

describe("headings", () =>
  itFinds("heading", [
    "Súd žalobu zamietol.\nPoučenie:\n\n⟦Poučenie:⟧ Odvolanie nie je prípustné.",
    "Okresný súd takto\nrozhodol:\n⟦rozhodol:⟧\nŽalobu zamieta.",
    "主文\n⟦主文⟧\n本件控訴を棄却する。",
    "Odôvodnenie\nOdôvodnenie rozsudku má byť stručné.",
    "理由\n理由は次のとおりである。",
  ]));

describe("paragraph numbers", () =>
  itFinds("numbering", [
    "1. Žalobca žaloval.\n2. Dlh trvá.\n⟦4.⟧ Súd rozhodol.\n5. Trovy priznal.",
    "1. Žalobca žaloval.\n2. Dlh trvá.\n⟦2.⟧ Súd rozhodol.\n3. Trovy priznal.",
    "1. Žalobca žaloval.\n⟦21.⟧ Dlh trvá.\n3. Súd rozhodol.",
    "第1　請求\n⟦第3⟧　事案の概要\n第4　当裁判所の判断",
    "1　争点について\n(1)　過失がある。\n(2)　損害がある。\n⟦(2)⟧　相殺はない。\n2　結論を述べる。",
    "I. Súd žalobe vyhovuje.\nII. Vo zvyšku ju zamieta.\n⟦IV.⟧ Trovy nepriznáva.",
    "I. Súd žalobe vyhovuje.\nII. Vo zvyšku ju zamieta.\n⟦II.⟧ Trovy nepriznáva.",
    "ア　原告は入社した。\nイ　原告は異動した。\n⟦エ⟧　原告は退職した。",
    "(ア)　原告は入社した。\n(イ)　原告は異動した。\n⟦(イ)⟧　原告は退職した。",
    "I. Súd žalobe vyhovuje.\nX.. Vo zvyšku ju zamieta.\nIII. Trovy nepriznáva.",
    "イ　原告は入社した。\nロ　原告は異動した。\nハ　原告は退職した。",
    "1. Žalobca žaloval.\n2. Dlh trvá. 3. Je splatný.\n4. Súd rozhodol.",
    "1. Žalobca žaloval.\n2. Predložil:\n1. zmluvu,\n2. výzvu.\n3. Súd rozhodol.\n12. 5. 2020 platil.",
    "1　過失がある。\n2(1)　損害がある。\n(2)　相殺はない。\n3　結論を述べる。",
  ]));

describe("parties", () => {
  const doing = (party: string) =>
    ["neplatí", "mlčí", "mešká", "odmieta", "namieta"].map((verb) => `${party} ${verb}. `).join("");
  const hers = doing("Žalovaná");
  itFinds("party", [
    `${hers}Súd ⟦žalovaného⟧ predvolal.`,
    "Žalovaný je povinný zaplatiť ⟦žalovanému⟧ istinu.",
    "Súd priznáva žalobcovi voči ⟦žalobcovi⟧ náhradu trov.",
    "Odporca žiadal, aby súd zaviazal ⟦odporcu⟧ na úhradu.",
    `${hers}${hers}Žalovaná spí, žalovaná čaká. ${"Súd ⟦žalovaného⟧ predvolal a čakal. Potom ⟦žalovaný⟧ prišiel a odišiel.\n".repeat(2)}`,
    `${doing("Žalovaný")}Neskôr ⟦odporca⟧ dlh uznal.`,
    `${doing("Obvinená")}Neskôr sa ⟦obvinený⟧ priznal.`,
    "Žalobca dňa 3.5.2020 vyzval ⟦žalobcu⟧ na odpoveď.",
    "Žalobca ešte v máji predal ⟦žalobcovi⟧ auto.",
    "Žalovaná v roku 2020 uzavrela so ⟦žalovanou⟧ zmluvu.",
    "Žalobca a ⟦žalobca⟧ uzavreli zmluvu.",
    "Žalovanému potom zaslal ⟦žalovaný⟧ upomienku.",
    "Žalovaný je povinný nahradiť trovy 80 eur, a to na účet právneho zástupcu ⟦žalovaného⟧.",
    "Súd v spore žalobcu: Alfa, s. r. o., Nitra, proti ⟦žalobcovi⟧: Beta, a. s., rozhodol.",
    slovak(
      "Obvinený je vinný. Obvinenému sa ukladá trest.\nPodľa § 48 súd ⟦obžalovaného⟧ zaraďuje do ústavu.",
    ),
    `${hers}\nPodľa § 255 CSP súd ⟦žalovanému⟧ náhradu nepriznal.`,
    `${hers}\nPodľa § 144 CSP súd konanie zastaví, ak žalovaný súhlasil.`,
    slovak("Obžalovaný je vinný. Obžalovanému sa ukladá trest.", "Ako obvinený sa priznal."),
    "Žalobca a žalobkyňa sú manželia. List poslal žalovanému a žalovaný ho prevzal.",
    "Žalovaná je povinná zaplatiť trovy k rukám právneho zástupcu žalobcu.",
    "Žalobca spolu so žalobou predložil faktúru a žalobcovi patrí úrok.",
    `${hers}${hers}Ak žalovaný mlčí, bremeno nesie žalovaný. Potom platí trovy žalovaný.`,
    "被告は、⟦被告⟧に対し、金員を支払え。",
    `${hers}Súd predvolal žalovaného v 2. rade.`,
    `${hers}\nPodľa § 167 CSP môže žalovaný navrhnúť dôkazy.`,
    `${doing("Žalovaný")}Žalovaný má zaplatiť žalovanú sumu aj úrok zo žalovanej istiny.`,
    `${hers}Súd uložil ⟦žalovanému⟧ náhradu škody.`,
    `${doing("Obžalovaný")}Dopustil sa žalovaného trestného činu aj žalovaného skutku.`,
    "Žalovaný 1/ je povinný zaplatiť žalovanému 2/ polovicu.",
    "被告は、被告会社に対し、通知した。",
  ]);
});

describe("roles", () =>
  itFinds("role", [
    "⟦Žalovaný⟧ sa podanou žalobou domáhal vrátenia daru.",
    "⟦Žalobkyňa⟧ sa k žalobe nevyjadrila.",
    "Proti platobnému rozkazu podal ⟦navrhovateľ⟧ včas odpor.",
    "Podaním z 3. 2. 2020 vzala ⟦žalovaná⟧ žalobu v časti späť.",
    "⟦Žalobca⟧ v odpore namietal premlčanie.",
    "Žalobou doručenou súdu dňa 4.5.2021 sa ⟦žalovaný⟧ domáhal zaplatenia nájomného.",
    "⟦Žalovaný⟧ k žalobe pripojil faktúry.",
    "⟦Žalovaná⟧ sa k odporu nevyjadrila.",
    "⟦Žalobca⟧ uplatnený nárok neuznal.",
    "Súd preto vyhovel žalobe ⟦žalovaného⟧.",
    "Po späťvzatí žaloby ⟦žalovaným⟧ súd konanie zastavil.",
    "Z vyjadrenia ⟦žalobcu⟧ k žalobe to nevyplýva.",
    "Žaloba bola doručená ⟦žalobcovi⟧ v máji.",
    "Súd vyhovel žalobe žalobcu a zamietol vzájomnú žalobu žalovaného.",
    "Žalovaný žiadal žalobou uplatnený nárok zamietnuť a žalobca trval na žalobe.",
    "Žalobca sa vyjadril k vyjadreniu žalovaného k žalobe.",
    "2　⟦被告⟧のその余の請求を棄却する。",
    "Žalovaný sa vzájomnou žalobou domáhal úrokov. Žalobca sa k vzájomnej žalobe nevyjadril.",
    "反訴について、被告の請求を棄却する。",
  ]));

describe("a party on the wrong side of a debt", () => {
  const loan = [
    "Žalobca ako veriteľ poskytol pôžičku. Žalovaný sa ju zaviazal vrátiť do roka.",
    "Žalovaný nič neuhradil. Pohľadávka žalobcu trvá.\n",
  ].join(" ");
  itFinds("role", [
    `${loan}Tým sa ⟦žalobca⟧ dňa 2.3.2021 dostal do omeškania.`,
    `${loan}Súd preto zaviazal ⟦žalobcu⟧ na vrátenie istiny.`,
    `${loan}Dňa 4.1.2021 ⟦žalovaný⟧ úver zosplatnil.`,
    `${loan}Zmluva vznikla na základe žiadosti ⟦žalobcu⟧ o poskytnutie pôžičky.`,
    `${loan}Dnes ⟦žalobca⟧ dlhuje celú istinu.`,
    `${loan}Banka vyzvala ⟦žalobcu⟧ na zaplatenie.`,
    `${loan}Tak ⟦žalovanému⟧ vzniklo právo na úrok.`,
    `${loan}Žalobca zaplatil súdny poplatok a je povinný zaplatiť trovy.`,
    `${loan}Povinnosťou banky bolo vyplatiť žalovanému celú sumu.`,
    "Žalobca ako dlžník neuhradil dve splátky. Žalovaný ako veriteľ úver zosplatnil.",
  ]);
});

describe("the wrong appellant", () => {
  const appeal =
    "Krajský súd rozhodol o odvolaní žalovaného. Proti rozsudku podal včas odvolanie žalovaný. Žalobca sa k odvolaniu nevyjadril.\n";
  itFinds("role", [
    `${appeal}⟦Žalobca⟧ v odvolaní namietal premlčanie.`,
    `${appeal}Odvolanie ⟦žalobcu⟧ nie je dôvodné.`,
    `${appeal}Vo svojom odvolaní ⟦žalobkyňa⟧ nič nové netvrdí.`,
    `${appeal}Proti výroku o trovách podal odvolanie aj žalobca. Odvolanie žalobcu je dôvodné.`,
    `${appeal}Na odvolanie žalobcu bol prvý rozsudok zrušený.`,
    `${appeal}Súd doručil odvolanie žalobcovi.`,
  ]);
});

describe("the wrong winner of the costs", () => {
  const reasons = "Žalovaný mal vo veci plný úspech. Súd preto priznal žalovanému náhradu trov konania.";
  itFinds("role", [
    slovak("⟦Žalobca⟧ má nárok na náhradu trov konania.", reasons),
    slovak("⟦Žalobcovi⟧ súd priznáva nárok na náhradu trov konania.", reasons),
    slovak("Žalovaný má voči žalobcovi nárok na náhradu trov konania.", reasons),
    slovak(
      "Žalobcovi nepriznáva náhradu trov.",
      "Žalobca žiadal, aby súd priznal žalobcovi náhradu trov.",
      reasons,
    ),
  ]);
});

describe("a gap in numbers where other labels have run on", () =>
  itFinds(
    "numbering",
    ["1. Žaloval.\n2. Dlh trvá. 3. Je splatný.\n4. Neplatil.\n5. Mlčal.\n6. Mešká.\n⟦8.⟧ Súd rozhodol."],
    "hint",
  ));

describe("two versions of one fact", () =>
  itFinds("twoVersions", [
    "Poplatok bol ⟦104,70 eur⟧.\nPoplatok ⟦104,07 eur⟧ nezaplatil.",
    "Na pojednávaní dňa ⟦9. 3. 2016⟧ vypovedal.\nNa pojednávaní dňa ⟦9.03.2013⟧ dlh uznal.",
    "Zmluva zo dňa 4. 5. 2019 platí. Zmluvu zo dňa 4. 5. 2019 čítal. Zo zmluvy zo dňa ⟦4. 8. 2019⟧ nič neplynie.",
    "Tovar mal hodnotu ⟦17 023,65 eur⟧.\nZa tovar zaplatil ⟦1 723,65 eur⟧.",
    "Dlh je 81,46 eur, z 81,46 eur nič nevrátil a úrok je 0,18 eur. Vyzval ho na ⟦81,64 eur⟧.",
    "Tovar mal hodnotu 2 224,41 eur.\nZáloha bola 222,44 eur.",
    "Výzvu zo dňa 9. 3. 2020 prevzal. Na výzvu zo dňa 9. 3. 2020 neodpovedal. Výzvu zo dňa ⟦20. 3. 2020⟧ stratil.",
    "Ide o rozsudok č. k. ⟦7C/418/2019⟧-66 zo dňa 4. 5. 2020. Rozsudkom zo dňa 4. 5. 2020, sp. zn. ⟦7C/48/2019⟧ vyhovel.",
    "Napadol rozsudok č. k. 7C/41/2019-66 zo dňa ⟦14. 5. 2020⟧. Rozsudkom č. k. 7C/41/2019-66 zo dňa ⟦27. 5. 2020⟧ súd žalobe vyhovel.",
    "Faktúru č. 2041 zo dňa ⟦3. 6. 2021⟧ prevzal. Faktúru č. 2041 zo dňa ⟦3. 8. 2021⟧ neuhradil.",
    "Rozsudok č. k. 7C/41/2019-66 zo dňa 14. 5. 2020 opravil uznesením č. k. 7C/41/2019-71 zo dňa 27. 5. 2020.",
    "Rozsudky 7C/41/2019 zo dňa 4. 5. 2020 a 7C/42/2019 zo dňa 4. 5. 2020 sú zhodné.",
    "Vec ⟦3T/52/2016⟧ sa skončila. Spis ⟦3T 52/2015⟧ je pripojený.",
    "Istina bola 262,21 eur a s upomienkou 272,21 eur. Vypovedal dňa 9. 3. 2016 a odišiel dňa 9. 4. 2016.",
  ]));

describe("hints", () => {
  itFinds(
    "nearRepeat",
    [
      "貸金は123万4000円である。123万4000円は未払である。原告は⟦128万4000円⟧を請求する。",
      "令和2年5月12日に事故があった。令和2年5月12日は雨であった。被告は、⟦令和3年5月12日⟧、現場を離れた。",
      "Vec 8C/145/2020 spojil. Spis 8C/145/2020 čítal. Vo veci ⟦8C/154/2020⟧ rozhodol.",
      "Dlh bol 200 eur, z 200 eur vrátil časť a žiada 300 eur. Veci 8C/14/2020, 8C/14/2020 a 8C/15/2020 spojil.",
    ],
    "hint",
  );
  itFinds(
    "future",
    [
      slovak("Žalobu zamieta.", "Žaloba bola doručená dňa ⟦2. 11. 2023⟧."),
      japanese("請求を棄却する。", "原告は、⟦令和6年1月20日⟧、訴えを提起した。"),
      slovak("Dlh možno splácať do 31. 12. 2024.", "Prvá splátka je splatná dňa 15. 8. 2022."),
      japanese("被告は、令和5年9月30日限り、建物を明け渡せ。"),
    ],
    "hint",
  );
});

describe("a later date that is also a digit off the ruling's", () =>
  itFinds("future", [slovak("Schvaľuje dohodu, ktorú strany zmenili dňa ⟦14. 6. 2027⟧.")]));

describe("loops", () =>
  itFinds("loop", [
    "Súd začal. Žalovaný neprišiel. ⟦Žalovaný neprišiel. Žalovaný neprišiel⟧. Súd rozhodol.",
    "súd zistil\nže dlh trvá\n⟦že dlh trvá\nŽe dlh trvá,\nže dlh trvá⟧\nkeď neplatil",
    "賃料を怠った。原告は、契約を解除した。⟦原告は、契約を解除した。原告は契約を解除した⟧。よって判決する。",
    "Žalovaný neprišiel. Žalovaný neprišiel. Účet XXXXXXXXXX/XXXX, XXXXXXXXXX/XXXX, XXXXXXXXXX/XXXX.",
    "Platil 100 eur, 100 eur, 100 eur, 100 eur, 100 eur a 100 eur.",
  ]));

describe("stock phrases", () =>
  itFinds("stockPhrase", [
    "よって判決する。\n⟦ご視聴ありがとうございました⟧。",
    "súd žalobu zamietol ⟦ďakujem za pozornosť⟧",
    "被告は、動画の最後に「ご視聴ありがとうございました」と述べた。",
  ]));

it("finds a loop of any sentence wherever it stands, and the same after an edit as afresh", async () => {
  const words = "súd žalobca dlh zistil nájom výzva listina platba neskôr preto úrok svedok".split(" ");
  const some = (minLength: number) =>
    fc.shuffledSubarray(words, { minLength }).map((chosen) => chosen.join(" "));
  await fc.assert(
    fc.asyncProperty(some(0), some(4), fc.integer({ min: 3, max: 6 }), async (before, round, rounds) => {
      const law = new Law(`${before}\n`);
      await check(law);
      const end = before.length + 1;
      law.update([{ edits: [{ from: end, to: end, insert: `${round}.\n`.repeat(rounds) }] }]);
      const found = await check(law);
      expect(found.map(({ rule }) => rule)).toContain("facts/loop");
      expect(found).toEqual(await check(law.text));
    }),
  );
});
