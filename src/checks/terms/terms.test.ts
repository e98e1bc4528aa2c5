import { expect, it } from "vitest";
import { mended, suggestionsOf } from "../../../test/engine.ts";
import { TERM_SETS, TERMS } from "../../languages/japanese/term-sets.ts";
import { explain } from "../checks.ts";
import { GLOSSES } from "./glosses.ts";

const DRAFT = { mode: "draft" };

/** Each has its wrong and its right term as {wrong|right}. */
const CASES = [
  "灯台を設置しようとする{物|者}は、市長の許可を受けなければならない。",
  "灯台（国が設置する{者|もの}を除く。）の管理者は、毎年点検しなければならない。",
  "市長は、灯台の使用を停止し、{若しくは|又は}制限することができる。",
  "灯台の名称{並びに|及び}所在地は、規則で定める。",
  "何人も、灯台に立ち入ってはならない。{この場合において|ただし}、市長が認めるときは、この限りでない。",
  "前条の{規程|規定}に違反した者は、五万円以下の過料に処する。",
  "この条例は、公布の日から{施工|施行}する。",
  ...["から、", "から，", "から,", "から､", "か ら"].map(
    (from) => `この条例は、公布の日${from}{施工|施行}する。`,
  ),
  "この条例の{施工|施行}に関し必要な事項は、規則で定める。",
  "灯台の位置は、港則法{施工|施行}規則の定めるところによる。",
  "市長は、必要があると認める{時|とき}は、灯台の使用を停止することができる。",
  "市は、これによって通常生ずべき損失を{保障|補償}しなければならない。",
  "第3条 灯台を設置しようとする{物|者}(国を除く。)は，市長に届け出なければならない。",
  "灯台の名称{ならびに|及び}所在地は、規則で定める。",
  "灯台の屋根{もしくは|又は}壁面に広告物を表示しようとする者は、市長の許可を受けなければならない。",
  "市および町は、灯台および灯標を置く。\n灯台の名称{ならびに|および}所在地は、規則で定める。",
  "管理者は、灯台及び灯標を点検し、その名称{並びに|及び}所在地を記録しなければならない。",
  "市長は、許可を取り消し、又は交付した補助金の全部{又は|若しくは}一部を返還させることができる。",
  "鍵{若しくは|又は}証を失い、又は壊した者は、届け出る。",
  "所有し、又は借りた土地{若しくは|又は}建物を届け出る。",
];

const variant = (text, which) => text.replace(/\{(.+)\|(.*)\}/, which);

it.each(CASES)("mends %s, and accepts the result", async (text) => {
  expect(await mended("terms", variant(text, "$1"), DRAFT)).toBe(variant(text, "$2"));
  expect(await suggestionsOf("terms", variant(text, "$2"), DRAFT)).toEqual([]);
});

// The network is not sure enough of it.
it.fails("mends 者 for もの where only a noun before it shows that a thing is meant", async () => {
  const text = "灯台（無人の{者|もの}を除く。）の管理者は、毎年点検しなければならない。";
  expect(await mended("terms", variant(text, "$1"), DRAFT)).toBe(variant(text, "$2"));
});

it("leaves it to the drafter whether two 及び join things of one rank", async () => {
  const [found] = await suggestionsOf("terms", "第12条　委員は、医師及び教員及び弁護士とする。", DRAFT);
  expect(found).toMatchObject({ rule: "terms/oyobi", severity: "warning", edits: [] });
  expect(explain(found, "ja").message).toContain("A、B及びC");
});

it("accepts a guarantee that statutes do not speak of", async () => {
  const text = "この省令は、児童が心身ともに健やかに育成されることを保障するものとする。";
  const found = await suggestionsOf("terms", text, DRAFT);
  expect(found.filter(({ severity }) => severity !== "hint")).toEqual([]);
});

it("leaves the quoted text of an amendment alone", async () => {
  expect(
    await suggestionsOf("terms", "第三条中「設置しようとする物は」を「設置する者は」に改める。"),
  ).toEqual([]);
});

it("accepts the way in which some orders open an amendment", async () => {
  const text = "灯台に関する省令（昭和二十九年運輸省令第六十四号）の一部を次のように改める。";
  expect(await suggestionsOf("terms", text, DRAFT)).toEqual([]);
});

it("speaks of a choice of policy only at the highest sensitivity", async () => {
  const text =
    "市長は、必要があると認めるときは、職員に灯台に立ち入らせ、又は関係者に質問しなければならない。";
  expect(await suggestionsOf("terms", text, DRAFT)).toEqual([]);
  const found = await suggestionsOf("terms", text, { ...DRAFT, sensitivity: "all" });
  expect(found.filter(({ rule }) => rule === "terms/dekiru")).toMatchObject([
    { severity: "hint", edits: [{ insert: "することができる" }] },
  ]);
});

it("holds national statutes, and only them, to the usual one of に係る and に関する", async () => {
  const text = (kind) => `この${kind}は、灯台の管理に係る基本的な事項を定めるものとする。`;
  expect(await mended("terms", text("法律"))).toBe(text("法律").replace("に係る", "に関する"));
  expect(await suggestionsOf("terms", text("条例"))).toEqual([]);
  expect(await suggestionsOf("terms", text("省令"))).toEqual([]);
});

it("takes a compound that the text keeps writing for meant, but not a slip made twice", async () => {
  const line = "前項の規定による保証金の額は、次に掲げる額とする。\n";
  const habit = "事業者は、保証金を預託しなければならない。\n".repeat(12);
  expect(await suggestionsOf("terms", line.repeat(2), DRAFT)).toHaveLength(2);
  expect(await suggestionsOf("terms", habit + line, DRAFT)).toEqual([]);
});

it.each([
  "第三条第一項{及び|又は}第三項の規定による届出をせず、又は虚偽の届出をした者",
  "第3条{及び|又は}第4条の2の規定に違反した者は、過料に処する。",
  "第三条{及び第五条第一項並びに|並びに第五条第一項及び}第二項の規定は、灯標について準用する。",
  "第3条{若しくは第5条第1号又は|又は第5条第1号若しくは}第2号の灯台",
  "市長は、前条第二項{に|の規定に}よる届出を受理する。",
  "前項{に|の規定に}かかわらず、灯台は、夜間も点灯する。",
  "第1条第2項{及び|又は}前条第2項の規定に違反した者は、過料に処する。",
  "第1条2項{及び|又は}第2条2項の規定に違反した者は、過料に処する。",
  "第3条から第5条まで{及び|又は}次条の規定に違反した者は、過料に処する。",
  "前各号に掲げるもののほか、{その他|}市長が必要と認める書類",
  "この条例において「高齢者」とは、市内に住所を有する者で、満65歳以上の{者|もの}をいう。",
  "第9条第1項{、第2項及び|及び第2項並びに}第10条第3項の規定は、灯標について準用する。",
  "第三条第一号{、|若しくは}第二号又は第五条の灯台",
  "台風の場合{及び|}その他規則で定める場合は、この限りでない。",
  "市長は、管理者に対して報告{又は資料の提出を求め、若しくは|若しくは資料の提出を求め、又は}その職員に灯台を検査させることができる。",
  "使用者は、桟橋を故意{若しくは|又は}過失により破壊し、又は汚損したときは、その損害を賠償しなければならない。",
  "管理者は、灯台の全部{若しくは|又は}一部が滅失し、又は損傷したときは、市長に届け出なければならない。",
  "管理者は、鍵又は腕章を紛失し、{若しくは|又は}汚損したときは、市長に届け出なければならない。",
  "灯台の増設{若しくは|又は}更新により当該灯台が第2条第1号又は第2号に該当するときは、届け出なければならない。",
  "(3)　この条例{及び|又は}この条例に基づく規則に違反したとき。",
  "申請書には、図面{並びに|}その他市長が必要と認める書類を添える。",
  "法人であって、その役員のうちに前号に該当する者がある{者|もの}",
])("mends a set phrase: %s", async (text) => {
  expect(await mended("terms", variant(text, "$1"), DRAFT)).toBe(variant(text, "$2"));
});

// The rule needs a doubt of the network, which has none here.
it.fails("mends 若しくは after a 又は that joins only verbs", async () => {
  const text = "市長は、市が所有し、又は管理する灯台{若しくは|又は}桟橋の点検を委託することができる。";
  expect(await mended("terms", variant(text, "$1"), DRAFT)).toBe(variant(text, "$2"));
});

it.each(["（委嘱）", "(委託)", "（閲覧）", "（規程）", "（補償）"])(
  "leaves a caption of one word alone: %s",
  async (text) => {
    expect(await suggestionsOf("terms", text, { ...DRAFT, language: "ja" })).toEqual([]);
  },
);

it("asks for a conjunction in a list of citations, and leaves the choice to the drafter", async () => {
  const [found, ...others] = await suggestionsOf("terms", "第三条、第五条の規定は、灯標について準用する。");
  expect([found, others]).toMatchObject([{ rule: "terms/list", edits: [] }, []]);
  expect(explain(found, "ja").message).toContain("「及び」又は「又は」");
});

it.each([
  "管理者は、灯台の点検を終えた場合は、速やかに市長に報告しなければならない。",
  "市長は、前項の規定による届出があった場合は、その旨を告示するものとする。",
  "法人にあっては、その名称及び代表者の氏名並びに主たる事務所の所在地",
  ...["グループ", "グループ".normalize("NFD"), "ｸﾞﾙｰﾌﾟ", "グル ープ"].map(
    (group) => `法人にあっては、その名称及び${group}の代表者の氏名並びに主たる事務所の所在地`,
  ),
  "この規程により表彰された者は、名簿に登載する。",
  "この条例の規定は、沖合の灯標について適用する。",
  "校長は、児童の歯ならびに異常があるときは、保護者に知らせる。",
  "(1)　灯台の保存に努め、他の模範とするに足る者",
  "第三条及び第四条の規定による届出は、書面でする。",
  "第三条中「前項による届出」を「前項の届出」に改める。",
  "第一条、第二条の規定による改正後の灯台法第三条及び第四条",
  "職員は、精算による過払金があるときは、7日以内に返納しなければならない。",
  "灯台守の給与並びに旅費に関する条例の規定は、灯標の番人について準用する。",
  "灯台には、岸壁若しくは岸壁に接する通路がある場合の当該通路又は桟橋に面して、柵を設ける。",
  "前項の規定により任命された者とみなされたものの任期は、2年とする。",
  "事故が起きた時において灯台の管理者であった者は、市長に報告しなければならない。",
  "管理者は、改めて第三条及び第五条の規定による手続を行わなければならない。",
  "灯台法を実施するため、並びに灯台法施行令の規定に基づき、灯台法施行規則を次のように定める。",
  "第一条中灯台及び灯標管理規則第二条の改正規定及び第二条中桟橋及び岸壁管理規則第四条の改正規定",
  "三　灯台の工事の施工者の氏名及び住所",
  "灯台の敷地又は当該敷地に隣接し、若しくは近接する土地には、柵を設ける。",
  "事業者は、工事に着手する前に施工計画書を提出しなければならない。",
])("leaves alone what is as right as the usual term: %s", async (text) => {
  expect(await suggestionsOf("terms", text, DRAFT)).toEqual([]);
});

it("only hints at 者 where those who apply may be groups", async () => {
  const applies = "補助を受けようとするものは、申請書を市長に提出しなければならない。";
  const severities = async (text) =>
    (await suggestionsOf("terms", text, DRAFT)).map(({ severity }) => severity);
  expect(await severities(applies)).toEqual(["warning"]);
  for (const groups of [
    "市内で活動する団体とする。",
    "次に掲げる個人又は団体とする。",
    "市内の団体で、規約があるものとする。",
  ])
    expect(await severities(`補助の対象は、${groups}\n${applies}`)).toEqual(["hint"]);
});

it.each([
  "町長は、計画書を提出したものに対し、必要な助言をすることができる。",
  "委員は、次に掲げるもののうちから町長が委嘱する。",
])("warns of もの where only a person can be meant, though groups are addressed: %s", async (text) => {
  const found = await suggestionsOf("terms", `補助の対象は、町内で活動する団体とする。\n${text}`, DRAFT);
  expect(found).toMatchObject([{ rule: "terms/mono", severity: "warning" }]);
});

it.each([
  "借主は、建物又は備品を故意若しくは過失により損傷し、又は滅失したときは、賠償しなければならない。",
  "職員は、所長又は所長の指名した職員に連絡し、若しくは引き継がなければならない。",
])("warns of a 若しくは that no 又は stands above: %s", async (text) => {
  expect(await suggestionsOf("terms", text, DRAFT)).toMatchObject([
    { rule: "terms/matawa", severity: "warning" },
  ]);
});

it("wants 又は between two verbs that share an object with a choice in it", async () => {
  const text = "鑑札又は前条の腕章を紛失し、若しくは汚損したため再交付を受けようとする者は、申請する。";
  expect(await suggestionsOf("terms", text, DRAFT)).toMatchObject([
    { rule: "terms/levels", edits: [{ insert: "又は" }] },
  ]);
});

it("only hints at もの for the 者 that ends an item of a town's list", async () => {
  const text = "(2)　市内に住所を有する者で、灯台の保存に関する講習を修了した者";
  expect(await suggestionsOf("terms", text, DRAFT)).toMatchObject([{ severity: "hint" }]);
});

it.each([
  "入場券、整理券、会員券その他これらに類する物を発行する場合は、その見本を添える。",
  "職員のうち、別表に定める項目の点数の合計が25点以上の者については、手当を支給する。",
  "第5条　危険物の漏えい時の措置に関する計画を届け出るものとする。",
  "事務の委託を受けた者は、同項の規程の定めるところにより、帳簿を備えなければならない。",
  "市長は、資料の調査を、その区域内に設立された司法書士会に委嘱することができる。",
])("raises no alarm outside statutes on a term that is only rare there: %s", async (text) => {
  const found = await suggestionsOf("terms", text, DRAFT);
  expect(found.filter(({ severity }) => severity !== "hint")).toEqual([]);
});

it("hints at とき for the smaller of two conditions", async () => {
  const text = "市長は、届出があった場合において、必要があると認める場合は、灯台を検査することができる。";
  expect(await suggestionsOf("terms", text, DRAFT)).toMatchObject([
    { severity: "hint", from: text.lastIndexOf("場合"), edits: [{ insert: "とき" }] },
  ]);
});

it("explains a term by its rule, the confidence in each choice, and the corpus", async () => {
  const [suggestion] = await suggestionsOf("terms", variant(CASES[0], "$1"), DRAFT);
  const { choices, evidence } = explain(suggestion, "en");
  expect(choices).toMatchObject([
    { label: "者", gloss: "a person in law", isWritten: false },
    { label: "物", isWritten: true },
    { label: "もの", isWritten: false },
  ]);
  expect(choices.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1);
  expect(evidence).toMatch(/^In “.*とする＿＿は.*”, statutes write 者 [\d,]+×/);
});

it("has a rule in words for every term of at least 26 sets", () => {
  expect(TERM_SETS.length).toBeGreaterThanOrEqual(26);
  expect(Object.keys(GLOSSES)).toEqual(TERMS.map(({ text }) => text));
});

it.each([
  ["灯台の塔並びに鐘は、市が管理する。", 1],
  ["灯台の塔若しくは鐘若しくは旗を壊してはならない。港又は岸は、この限りでない。", 1],
  ["灯台の塔及び鐘並びに港の岸壁は、市が管理する。", 0],
])("reports a conjunction without its partner once: %s", async (text, expected) => {
  const found = await suggestionsOf("terms", text, DRAFT);
  expect(found.filter(({ rule }) => rule === "terms/nesting")).toHaveLength(expected);
});
