import { describe, expect, it } from "vitest";
import { type Fault, itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { suggestionsOf } from "../../../test/engine.ts";
import { Law } from "../../law/index.ts";
import { references } from "./references.ts";

const rules = (...sentences: string[]) =>
  sentences.map((sentence, i) => `第${i + 1}条　${sentence}`).join("\n");

const ROADS = "道路法（昭和27年法律第180号。以下「法」という。）の施行について定める。";

describe("citations of national laws", () => {
  it("only hints at a missing provision in text that an amendment inserts", async () => {
    const article = "第2条　道路法第900条による。";
    const severities = async (text: string) =>
      (await suggest(references, new Law(text))).map(({ severity }) => severity);
    expect(await severities(`第1条　目的とする。\n${article}`)).toEqual(["warning"]);
    expect(await severities(`第1条の次に次の1条を加える。\n${article}`)).toEqual(["hint"]);
  });

  it.each([
    ["国民金融公庫が行う恩給担保金融に関する法律", "hint"],
    ["株式会社日本政策金融公庫が行う恩給担保金融に係る法律", "warning"],
  ])("takes %s, as the title of an amended law, for a former title or a slip", async (title, severity) => {
    const law = new Law(`${title}（昭和二十九年法律第九十一号）の一部を次のように改正する。`);
    expect(await suggest(references, law)).toMatchObject([{ severity }]);
  });

  itAccepts(references, {
    "a title, its number and its provisions": rules(
      ROADS,
      "法第32条第1項第2号及び第3項並びに同法施行令第7条による。",
    ),
    "a short name that e-Gov knows": rules("個人情報保護法（平成15年法律第57号）による。"),
    "a title that was wrapped": rules("地方 自治法（昭和22年法律第67号）による。"),
    "a law that is newer than the list": rules(
      "道路法（令和12年法律第3号）第900条及び渡船法（令和11年法律第9号）による。",
    ),
    "an amending act": rules("道路法の一部を改正する法律（平成19年法律第19号）第900条による。"),
    "a law as it once stood": rules("改正前の道路法第900条及び旧道路法（大正8年法律第58号）第900条による。"),
    "a short name for an earlier version": rules(
      "道路法（以下「旧法」という。）による。",
      "旧法第900条による。",
    ),
    "a supplement": `${rules(ROADS)}\n附　則\n法第900条及び宅地造成等規制法（昭和36年法律第191号）による。`,
    "another law's supplement or table": rules(ROADS, "法附則第900条及び第901条並びに法別表第900号による。"),
    "a title that ends like a known one": rules("甲市臨時道路法第900条による。"),
    "同法 after a law that is not on the list": rules(
      "道路法第3条の道路は、渡船法の規定により同法第900条の渡船場とする。",
    ),
    "an order that is named after its act": rules(
      "道路法（昭和27年法律第180号）及び同法施行令（昭和27年政令第479号）による。",
      "地方自治法（昭和22年法律第67号）及び同施行規則（昭和22年内務省令第29号）による。",
    ),
    "等 between a title and its number": rules("地方自治法等（昭和22年法律第67号）による。"),
    "a law of another country": rules("米国の著作権法第512条及びドイツの民法第2000条による。"),
    "the law that is replaced whole": `道路法（大正8年法律第58号）の全部を次のように改正する。\n${rules("道路を定める。")}`,
    "a former title that the text keeps as a short name": rules(
      "産業標準化法（昭和24年法律第185号。以下「工業標準化法」という。）による。",
      "工業標準化法第20条による。",
    ),
    "a blank number": rules("道路法（令和　年法律第　号）による。"),
  });

  itReports(references, {
    "a wrong number": [
      rules("道路法（⟦昭和27年法律第108号⟧）による。"),
      "references/lawName",
      "warning",
      rules("道路法（昭和27年法律第180号）による。"),
    ],
    "a wrong year, in kanji": [
      rules("河川法（⟦昭和四十九年法律第百六十七号⟧）による。"),
      "references/lawName",
      "warning",
      rules("河川法（昭和三十九年法律第百六十七号）による。"),
    ],
    "a title that is slightly off": [
      rules("市は、⟦廃棄物の処理と清掃に関する法律⟧（昭和45年法律第137号）による。"),
      "references/lawName",
      "warning",
      rules("市は、廃棄物の処理及び清掃に関する法律（昭和45年法律第137号）による。"),
    ],
    "a former title": [
      rules("⟦宅地造成等規制法⟧（昭和36年法律第191号）による。"),
      "references/lawName",
      "warning",
      rules("宅地造成及び特定盛土等規制法（昭和36年法律第191号）による。"),
    ],
    "a missing article, by a short name": [
      rules(ROADS, "法⟦第900条⟧による。"),
      "references/elsewhere",
      "warning",
    ],
    "a missing article, by the title alone": [
      rules("民法⟦第2000条⟧による。"),
      "references/elsewhere",
      "warning",
    ],
    "a missing paragraph, after 同法": [
      rules("民法第1条及び道路法第3条による。ただし、同法⟦第32条第20項⟧を除く。"),
      "references/elsewhere",
      "warning",
    ],
    "a missing item in a list": [
      rules(ROADS, "法第3条第1号及び⟦第9号⟧による。"),
      "references/elsewhere",
      "warning",
    ],
    "a missing paragraph of 同条": [
      rules(ROADS, "法第32条の許可は、⟦同条第20項⟧による。"),
      "references/elsewhere",
      "warning",
    ],
    "項 for 号": [
      rules(ROADS, "法⟦第3条第4項⟧の道路とする。"),
      "references/level",
      "warning",
      rules(ROADS, "法第3条第4号の道路とする。"),
    ],
  });

  const misspelt = (before: string, written: string, right: string, after: string): Fault => [
    rules(`${before}⟦${written}⟧${after}による。`),
    "references/lawName",
    "warning",
    rules(`${before}${right}${after}による。`),
  ];
  const GANGS = [
    "暴力団による不当な行為の防止等に関する法律",
    "暴力団員による不当な行為の防止等に関する法律",
  ] as const;

  itReports(references, {
    "a misspelt title that opens an article": misspelt("", ...GANGS, "（平成3年法律第77号）"),
    "a misspelt title after a comma": misspelt("市、", ...GANGS, "（平成3年法律第77号）"),
    "a misspelt title after a particle": misspelt("市は", ...GANGS, "（平成3年法律第77号）"),
    "a misspelt title in quotation marks": misspelt("「", ...GANGS, "」（平成3年法律第77号）"),
    "a title whose year is in digits": misspelt(
      "市長は、",
      "平成22年度における子ども手当の支給に関する法律",
      "平成二十二年度等における子ども手当の支給に関する法律",
      "（平成22年法律第19号）",
    ),
    "a wrong number that lacks 第": misspelt("道路法（", "昭和27年法律108号", "昭和27年法律第180号", "）"),
    "a wrong number after a quoted title": misspelt(
      "「道路法」（",
      "昭和27年法律第108号",
      "昭和27年法律第180号",
      "）",
    ),
    "a wrong number of 同法施行令": misspelt(
      "道路法及び同法施行令（",
      "昭和27年政令第497号",
      "昭和27年政令第479号",
      "）",
    ),
  });

  const unmended = (sentence: string, rule: string): Fault => [
    rules(sentence),
    `references/${rule}`,
    "warning",
  ];

  itReports(references, {
    "a former title before an article, which may have moved": unmended(
      "⟦工業標準化法⟧第20条による。",
      "lawName",
    ),
    "the same with its number": unmended("⟦工業標準化法⟧（昭和24年法律第185号）第19条による。", "lawName"),
    "the same with の between": unmended("⟦工業標準化法⟧（昭和24年法律第185号）の第19条による。", "lawName"),
    "the same before a form": unmended("⟦工業標準化法⟧（昭和24年法律第185号）別記様式による。", "lawName"),
    "the same with a short name": unmended(
      "⟦大麻取締法⟧（昭和23年法律第124号。以下「法」という。）による。",
      "lawName",
    ),
    "the same of an order, whose former title is not listed": unmended(
      "⟦マンションの建替え等の円滑化に関する法律施行規則⟧（平成14年国土交通省令第116号）第52条による。",
      "lawName",
    ),
    "a repealed law": unmended("⟦主要農作物種子法⟧（昭和27年法律第131号）による。", "outdated"),
    "a repealed law without its number": unmended("⟦過疎地域自立促進特別措置法⟧第2条による。", "outdated"),
    "a repealed law whose successor has its title": unmended(
      "⟦行政不服審査法⟧（昭和37年法律第160号）第5条による。",
      "outdated",
    ),
    "a missing article of that successor": unmended("行政不服審査法⟦第500条⟧による。", "elsewhere"),
    懲役: [
      rules("1年以下の⟦懲役⟧に処する。"),
      "references/outdated",
      "warning",
      rules("1年以下の拘禁刑に処する。"),
    ],
    "both of the former penalties": [
      rules("2年以下の⟦懲役若しくは禁錮⟧又は罰金に処する。"),
      "references/outdated",
      "warning",
      rules("2年以下の拘禁刑又は罰金に処する。"),
    ],
    禁こ: [
      rules("⟦禁こ⟧以上の刑に処せられた者"),
      "references/outdated",
      "warning",
      rules("拘禁刑以上の刑に処せられた者"),
    ],
    "号 for 項 in a table": [
      `${rules("次の表による。")}\n区域\t都市計画法⟦第4条第13号⟧に規定する開発区域`,
      "references/level",
      "warning",
      `${rules("次の表による。")}\n区域\t都市計画法第4条第13項に規定する開発区域`,
    ],
  });

  itAccepts(references, {
    "a title in digits": rules(
      "平成22年度等における子ども手当の支給に関する法律（平成22年法律第19号）による。",
    ),
    "the ministries of a joint order, however joined": rules(
      "建築物エネルギー消費性能基準等を定める省令（平成28年経済産業省令・国土交通省令第1号）による。",
    ),
    "a repealed law that is cited as such": rules("旧主要農作物種子法（昭和27年法律第131号）による。"),
    "a law that the list has only lost": rules("租税特別措置法（昭和32年法律第26号）第41条による。"),
    "懲役 in a supplement": `${rules("定める。")}\n附　則\n懲役に処せられた者は、除く。`,
    "懲役 as it was": rules("改正前の刑法第12条に規定する懲役を含む。"),
    "懲役 in an amendment": "第5条中「懲役」を「拘禁刑」に改める。",
    "an old word in a title": rules("甲市精神薄弱者援護条例第4条による。"),
  });

  it.each([
    ["道路法（昭和27年法律第180号、以下「法」という。）による。", "法"],
    ["道路法（昭和27年法律第180号　以下「法」という。）による。", "法"],
    ["道路法（昭和27年法律第180号）（以下「法」という。）による。", "法"],
    ["道路法（昭和27年法律第180号。次条において「法」という。）による。", "法"],
    ["この条例において「法」とは、道路法（昭和27年法律第180号）をいう。", "法"],
    ["用語の意義は、次のとおりとする。\n(1)　法　道路法（昭和27年法律第180号）をいう。", "法"],
    ["道路法及び同法施行令（昭和27年政令第479号。以下「令」という。）による。", "令"],
    [ROADS, "法施行令"],
    [ROADS, "道路法及び同施行令"],
    [ROADS, "「道路法」"],
  ])("after %s, follows %s", async (naming, name) => {
    const found = await suggest(references, rules(naming, `${name}第900条による。`));
    expect(found).toMatchObject([{ rule: "references/elsewhere" }]);
  });

  it.each(["道路法第3条第1項第9号による。", "道路法第12条第1項第1号による。", "民法第1条第2号の2による。"])(
    "offers no fix that would lead nowhere either: %s",
    async (sentence) => {
      expect(await suggest(references, rules(sentence))).toMatchObject([
        { rule: "references/elsewhere", edits: [] },
      ]);
    },
  );

  it("shows the first few of many failed citations of one law, and counts the rest", async () => {
    const found = await suggest(
      references,
      rules("民法第2001条、第2002条、第2003条、第2004条及び第2005条による。"),
    );
    expect(found.map(({ details }) => details.more)).toEqual([2, 2, 2]);
    expect(found.map(({ severity }) => severity)).toEqual(["warning", "hint", "hint"]);
  });

  it("warns of ten failed citations in a text, and hints at the rest", async () => {
    const laws = ["民法", "刑法", "商法", "会社法", "道路法", "河川法"];
    const found = await suggest(
      references,
      rules(...laws.map((law) => `${law}第2001条及び第2002条による。`)),
    );
    expect(found.map(({ severity }) => severity)).toEqual([...Array(10).fill("warning"), "hint", "hint"]);
  });

  it.each([
    ["政令", ["warning", "hint", "hint"]],
    ["条例", ["warning", "warning", "warning"]],
  ])(
    "takes a %s that cites a former title for an old version only if it is national law",
    async (kind, all) => {
      const text = rules(
        `この${kind}は、大麻取締法（昭和23年法律第124号）による。`,
        "民法第2001条による。",
        "刑法第2001条による。",
      );
      expect((await suggest(references, text)).map(({ severity }) => severity)).toEqual(all);
    },
  );

  it("gives the date of the list on the card", async () => {
    const [found] = await suggest(references, rules("民法第2000条による。"));
    expect(references.explain(found, "en").evidence).toMatch(/July 1, 2026|1 July 2026/);
  });
});

describe("citations of the user's own laws", () => {
  const parent =
    "○甲市公園条例\n平成10年4月1日\n条例第5号\n第1条　許可を受ける。\n2　条件を付する。\n第2条　削除";
  const named = "甲市公園条例（平成10年甲市条例第5号。以下「条例」という。）の施行について定める。";
  const underlined = async (text: string, others = [parent]) =>
    (await suggest(references, new Law(text, { others: others.map((other) => ({ text: other })) }))).map(
      ({ from, to }) => text.slice(from, to),
    );

  it("are judged against the documents that the text is checked with", async () => {
    const text = rules(named, "条例第1条第2項、第1条第3項、第2条及び第3条による。");
    expect(await underlined(text)).toEqual(["第1条第3項", "第2条", "第3条"]);
    expect(await underlined(text, [])).toEqual([]);
  });

  it("must give the right number, and keep the town's name", async () => {
    const law = new Law(rules(named.replace("第5号", "第6号")), { others: [{ text: parent }] });
    expect(await suggest(references, law)).toMatchObject([{ edits: [{ insert: "平成10年甲市条例第5号" }] }]);
  });

  it.each([
    "（甲市公園条例）",
    "【甲市公園条例】",
    "甲市公園条例をここに公布する。",
    "甲市公園条例（平成10年条例第5号）",
  ])("know the law that opens with %s", async (title) => {
    const others = [parent.replace("○甲市公園条例", title)];
    expect(await underlined(rules(named, "条例第3条による。"), others)).toEqual(["第3条"]);
  });

  it("take 条例 for the ordinance that a regulation is named after", async () => {
    expect(await underlined(`甲市公園条例施行規則\n${rules("条例第3条による。")}`)).toEqual(["第3条"]);
  });

  it("get no fix for 第1項 of a lone paragraph, which may have moved", async () => {
    const law = new Law(rules(named, "条例第1条第1項の許可による。"), {
      others: [{ text: parent.replace("\n2　条件を付する。", "") }],
    });
    expect(await suggest(references, law)).toMatchObject([{ rule: "references/level", edits: [] }]);
  });

  it("must have the sentence that is cited", async () => {
    expect(await underlined(rules(named, "条例第1条第2項ただし書による。"))).toEqual(["第1条第2項ただし書"]);
  });

  it.each([parent, "第1条　許可を受ける。"])("get a notice if there are none", async (text) => {
    const law = new Law(rules("甲市都市公園条例第1条による。"), { others: [{ text }] });
    expect(await suggest(references, law)).toMatchObject([{ rule: "references/uncited", severity: "hint" }]);
  });
});

describe("citations in a ruling", () => {
  const underlined = async (text: string) =>
    (await suggestionsOf("references", text, { mode: "judgment" })).map(({ from, to }) =>
      text.slice(from, to),
    );

  it.each([
    ["被告は、民法7090条に基づく責任を負う。", "7090条"],
    ["平成3年4月1日の事故につき、民法7090条の責任を負う。", "7090条"],
    ["令和7年4月1日の事故につき、民法709条3項の責任を負う。", "709条3項"],
    ["本件道路は、道路法（昭和27年法律第108号）の道路である。", "昭和27年法律第108号"],
  ])("are checked: %s", async (text, cited) => {
    expect(await underlined(text)).toEqual([cited]);
  });

  it.each([
    "被告は、平成3年4月1日、商法266条1項の責任を負った。",
    "主文\n本件上告を棄却する。\n理由\n被告は、商法266条1項の責任を負う。",
    "商法（平成17年法律第87号による改正前のもの。以下同じ。）が適用される。\n被告は、商法266条の責任を負う。",
    "都市計画法（平成11年法律第160号（中央省庁等改革関係法施行法）による改正前のもの）が適用される。",
    "被告人は、懲役1年に処せられた。本件契約書第9条及び前項の合意がある。",
  ])("are left alone where they mean earlier law, or no law: %s", async (text) => {
    expect(await underlined(text)).toEqual([]);
  });
});
