import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { Law } from "../../law/index.ts";
import { definitions } from "./definitions.ts";

const NAMES = "渡船を営む者（以下「事業者」という。）は、届け出る。";
const USES = "事業者は、名簿を備える。";

const LIMITED = "登録を受けた者（以下この条において「登録者」という。）は、登録者の名を示す。";

const law = (...articles: string[]) => articles.map((text, i) => `第${i + 1}条　${text}`).join("\n");

describe("definitions", () => {
  itAccepts(definitions, {
    "a name that is defined, then used": law(NAMES, USES),
    "a name in the statement of purpose": law(
      "この条例は、事業者の責務を明らかにすることを目的とする。",
      NAMES,
      USES,
    ),
    "a name in a caption": `（事業者の届出）\n${law(NAMES, USES)}`,
    "an earlier use that points to the definition": law("次条に規定する事業者は、協力する。", NAMES, USES),
    "an earlier, longer word": law("運送事業者は、協力する。", NAMES, USES),
    "a name limited to each of two articles": law(
      "甲（以下この条において「対象者」という。）は、対象者の名を示す。",
      "乙（以下この条において「対象者」という。）は、対象者の名を示す。",
    ),
    "a name defined again in a supplement": `${law(NAMES, USES)}\n附　則\n${NAMES}${USES}`,
    "a name for use in a table that is not here": law("酒類（別表において「特産酒類」という。）を造る。"),
    "a name for use in a formula that is not here": law(
      "物価の指数（付録において「基準値」という。）を用いる。",
    ),
    "a name that その他 only seems to hold": law(
      "桟橋その他の船舶の用地を置く。",
      "隣の船（以下「他の船舶」という。）とする。",
      "他の船舶は、待つ。",
    ),
    "a name that is an ordinary word outside its limit": law(
      "港を使う船舶（以下この条において「船舶」という。）は、船舶の名を示す。",
      "船舶は、徐行する。",
    ),
    "a name outside its limit, with its source": law(LIMITED, "前条に規定する登録者は、届け出る。"),
    "the full name where the text states it": law(
      "市に、みなと市公会堂（以下「公会堂」という。）を置く。",
      "公会堂の名称は、次のとおりとする。\n(1)　名称　市公会堂",
    ),
    "the full name in the title of a form": law(
      "この規則は、浄化槽法（以下「法」という。）の施行について定める。",
      "法第5条の届出は、浄化槽法に基づく届出書（様式第1号）による。",
    ),
    "a short name of a law in an excerpt":
      "第7条　条例第3条の届出は、書面でする。\n第8条　市長は、公表する。",
    "a law cited by its title": law(
      "渡船に関する条例第3条の届出は、書面でする。",
      "同条例第4条も、同様とする。",
    ),
    "同令 before 令 is named": law(
      "港湾組織令別表第一の事務所及び同令第二条の出張所に届け出る。",
      "渡船法施行令（以下「令」という。）による。",
      "令第三条による。",
    ),
    "a name that an excerpt does not get to use": `第七条　${NAMES}`,
    "names in an amending act": `渡船法の一部を次のように改正する。
第二条中「者」の下に「（以下「船主」という。）」を加え、同条の次に次の一条を加える。
第二条の二　${NAMES}`,
  });

  itReports(definitions, {
    "a use before the definition": [
      law("⟦事業者⟧は、協力する。", NAMES, USES),
      "definitions/early",
      "warning",
    ],
    "a law cited before it is named": [
      law("⟦法⟧第二条の額は、千円とする。", "渡船法（以下「法」という。）による。", "法第三条による。"),
      "definitions/early",
      "warning",
    ],
    "an early use in a list": [
      law("協議会は、次の事務を行う。\n(1)　⟦事業者⟧との連絡", NAMES, USES),
      "definitions/early",
      "hint",
    ],
    "a name outside its article": [
      law(LIMITED, "館長は、⟦登録者⟧に通知する。"),
      "definitions/outside",
      "warning",
    ],
    "a name outside its article that may be the parent law's": [
      law(
        "図書館法（以下「法」という。）第2条の館とする。",
        `法による${LIMITED}`,
        "館長は、⟦登録者⟧に通知する。",
      ),
      "definitions/outside",
      "hint",
    ],
    "a name outside its chapter": [
      `第1章　貸出し\n第1条　${LIMITED.replace("条", "章")}\n第2条　登録者は、返す。\n第2章　雑則\n第3条　館長は、⟦登録者⟧に通知する。`,
      "definitions/outside",
      "warning",
    ],
    ...Object.fromEntries(
      ["条例", "法", "令", "施行規則", "省令", "旧条例"].map((name) => [
        `${name} that is never defined`,
        [law(USES, `市長は、⟦${name}⟧第3条の届出を受ける。`), "definitions/undefined", "warning"],
      ]),
    ),
    "an undefined name with no citation": [
      law(USES, "⟦条例⟧及びこの規則に定めるもののほか、別に定める。"),
      "definitions/undefined",
      "warning",
    ],
    "an undefined name that the text keeps to": [
      law("⟦法⟧第3条の届出は、書面でする。", "法第4条の申請も、法第5条の報告も、同様とする。"),
      "definitions/undefined",
      "hint",
    ],
    ...Object.fromEntries(
      [
        ["みなと市農業委員会", "委員会", "農業委員会"],
        ["下水道法", "法", "下水道法"],
        ["奨学資金", "資金", "奨学資金"],
        ["スポーツ推進委員", "委員", "スポーツ推進委員"],
      ].map(([full, name, written]) => {
        const text = (word) =>
          law(
            `この規則は、${full}（以下「${name}」という。）について定める。`,
            `${word}の事務は、市が行う。`,
          );
        return [
          `${written} after its short name`,
          [text(`⟦${written}⟧`), "definitions/fullName", "warning", text(name)],
        ];
      }),
    ),
    "a second definition": [
      law(NAMES, "船を貸す者（以下「⟦事業者⟧」という。）も同じ。", USES),
      "definitions/twice",
      "warning",
    ],
    "a name that is never used": [
      law("渡船を営む者（以下「⟦届出をする者⟧」という。）は、届け出る。", USES),
      "definitions/unused",
      "hint",
    ],
  });

  it("reports both ends of a name that is used only where it does not hold", async () => {
    const text = law("甲（以下この条において「事業者」という。）は、届け出る。", USES);
    expect(await suggest(definitions, text)).toMatchObject([
      { rule: "definitions/unused", severity: "hint", from: text.indexOf("事業者") },
      { rule: "definitions/outside", severity: "warning", from: text.lastIndexOf("事業者") },
    ]);
  });
});

const DEFINES = "この条例において「渡船施設」とは、桟橋をいう。";
const FACILITY = [DEFINES, "渡船施設を置く者は、届け出る。", "渡船施設を変える者も、同様とする。"];
const RULE = ["この規則は、渡船について定める。", "この規則は、市内に適用する。"];

describe("drift", () => {
  itAccepts(definitions, {
    "この規程 for rules that the same sentence provides for":
      "第1条　この規則は、就業について定める。\n第2条　この規則は、全員に適用する。\n第3条　会社は、賃金規程を別に定め、この規程により支払う。",
    "two terms that are both defined": law(...FACILITY, "「渡船設備」とは、綱をいう。", "渡船設備を備える。"),
    "two terms that a sentence tells apart": law(...FACILITY, "渡船施設及び渡船設備を点検する。"),
    "two terms that are both in use": law(...FACILITY, "渡船設備を備える。", "渡船設備を点検する。"),
    "another law's term": law(...FACILITY, "港湾法第二条に規定する渡船設備を除く。"),
    "a narrower term": law(
      "渡船航路警戒区域を置く。",
      "渡船航路警戒区域を示す。",
      "渡船航路特別警戒区域を置く。",
    ),
    "two steps of one procedure": law(
      "変更届を出す。",
      "変更届を受ける。",
      "変更届を綴る。",
      "廃止届を出す。",
    ),
    opposites: law(...Array(4).fill("開始時刻を告げる。"), "終了時刻を記す。"),
    "an act and those who do it": law(...Array(4).fill("登録船主に示す。"), "船主登録は、市長が行う。"),
    "a person and a paper": law(
      "「利用申請者」とは、申し込む者をいう。",
      ...Array(4).fill("利用申請者は、待つ。"),
      "利用申請書を出す。",
    ),
    "本条例 in a preamble": `ここに、本条例を制定する。\n${law("この条例は、渡船について定める。", "この条例は、市内に適用する。")}`,
    "この規則 for rules just spoken of": law(
      "この条例は、渡船について定める。",
      "この条例は、市内に適用する。",
      "委員会は、規則を定める。この規則は、公表する。",
    ),
    "a 要綱 issued as a 告示": `${law("この要綱は、渡船について定める。", "この要綱は、市内に適用する。")}\n附　則\nこの告示は、公布の日から施行する。`,
    "a short name first used in its definition, with 内": law(
      "市長は、区域（以下「抑制区域」という。）を定める。",
      "抑制区域内では、行わない。",
    ),
  });

  const drifts = (rule, marked, right) => [
    marked,
    `definitions/${rule}`,
    "warning",
    marked.replace(/⟦.*⟧/, right),
  ];

  const defining = (term, ...later) =>
    law(`別に示すもの（以下「${term}」という。）を置く。`, `${term}を記す。`, `${term}を示す。`, ...later);

  itReports(
    definitions,
    Object.fromEntries(
      [
        ["本件業務", "本業務"],
        ["本物件", "本件物件"],
        ["本サービス", "当サービス"],
        ["本契約", "本売買契約"],
        ["当会社", "当社"],
        ["借受者", "借受人"],
        ["申立人", "申立者"],
        ["観測機器", "観測器機"],
        ["委員会", "審議会"],
        ["協議会", "審査会"],
      ].map(([usual, slip]) => [
        `${slip} where ${usual} is the short name`,
        drifts("nearMiss", defining(usual, `⟦${slip}⟧を改める。`), usual),
      ]),
    ),
  );

  itAccepts(definitions, {
    "the head office of 当社": defining("当社", "本社に届け出る。"),
    "an employee of the 使用者": defining("使用者", "使用人を置く。"),
  });

  itReports(definitions, {
    "a synonym in a defined term": drifts(
      "nearMiss",
      law(...FACILITY, "当該⟦渡船設備⟧を廃する者は、届け出る。"),
      "渡船施設",
    ),
    ...Object.fromEntries(
      [
        ["使用申請書", "使用申込書"],
        ["納付期限", "納入期限"],
        ["保管期間", "保存期間"],
        ["秘密情報", "機密情報"],
        ["対象区域", "対象地域"],
        ["受託業者", "受注業者"],
        ["研修期間", "研修期限"],
        ["委託業務", "委託事務"],
        ["建築行為", "建設行為"],
        ["基準価格", "基準価額"],
      ].map(([usual, slip]) => [
        `${slip} for the defined ${usual}`,
        drifts(
          "nearMiss",
          law(
            `「${usual}」とは、別に示すものをいう。`,
            ...Array(4).fill(`${usual}を記す。`),
            `⟦${slip}⟧を改める。`,
          ),
          usual,
        ),
      ]),
    ),
    "another word before the head of a defined term": [
      law("「指定業者」とは、市の選ぶ者をいう。", ...Array(4).fill("指定業者に示す。"), "⟦登録業者⟧に示す。"),
      "definitions/nearMiss",
      "hint",
      law("「指定業者」とは、市の選ぶ者をいう。", ...Array(5).fill("指定業者に示す。")),
    ],
    "a second body as undefined, and not as a slip for the first": [
      defining("委員会", "景観審議会に諮る。", "⟦審議会⟧は、答申する。"),
      "definitions/undefinedTerm",
      "warning",
    ],
    "a body by a short name that it was never given": [
      law(...Array(3).fill("環境審議会に諮る。"), "⟦審議会⟧の会議は、公開する。", "審議会に会長を置く。"),
      "definitions/undefinedTerm",
      "warning",
    ],
    "改正後の条例 in a 規則": drifts(
      "ownName",
      `${law(...RULE)}\n附　則\n既にした届出は、改正後の⟦条例⟧の規定にかかわらず、なお従前の例による。`,
      "規則",
    ),
    "この条例 after a bracket that names one": drifts(
      "ownName",
      law(...RULE, "渡船条例（以下「条例」という。）及びこの⟦条例⟧に反する者は、条例により罰する。"),
      "規則",
    ),
    "本規則 among この規則": drifts(
      "ownName",
      law(...RULE, "⟦本規則⟧に定めるもののほか、別に定める。"),
      "この規則",
    ),
    "この訓令 in the provisions of a 規程": drifts(
      "ownName",
      law(...RULE.map((text) => text.replace("規則", "規程")), "この⟦訓令⟧に定めるもののほか、別に定める。"),
      "規程",
    ),
    "a word left out": drifts(
      "nearMiss",
      law("旅客渡船運航事業を許す。", "旅客渡船運航事業を継ぐ。", "⟦旅客渡船事業⟧を廃する。"),
      "旅客渡船運航事業",
    ),
    "the head of another town": drifts(
      "nearMiss",
      law("町長は、許す。", "町長は、命ずる。", "⟦市長⟧は、公表する。"),
      "町長",
    ),
    "この条例 in a 規則": drifts(
      "ownName",
      law(...RULE, "この⟦条例⟧に定めるもののほか、別に定める。"),
      "規則",
    ),
    "この規定 for the whole text": drifts(
      "ownName",
      law(...RULE, "この⟦規定⟧に定めるもののほか、別に定める。"),
      "規則",
    ),
    "a short name used early, with 内": [
      law(
        "この条例は、景観の保全を目的とする。",
        "市は、前条の目的にのっとり、⟦抑制区域⟧内の景観を保全する。",
        "市長は、事業を抑制すべき区域（以下「抑制区域」という。）を指定する。",
        "抑制区域では、行わない。",
      ),
      "definitions/early",
      "warning",
    ],
  });

  // The two words share no kanji, and the corpus does not tell such pairs from 設置場所 and 設置期間.
  it.fails("warns of a synonym with no kanji in common", async () => {
    const text = law(
      "「地域住民」とは、付近の者をいう。",
      ...Array(5).fill("地域住民に示す。"),
      "近隣住民に示す。",
    );
    expect(await suggest(definitions, text)).toMatchObject([{ severity: "warning" }]);
  });

  const seldomUsed = (term: string, slip: string) =>
    law(
      `「${term}」とは、別に示すものをいう。`,
      `${term}を始める者は、届け出る。`,
      `${term}を改める者は、届け出る。`,
      `${slip}をやめる者は、届け出る。`,
    );

  it("warns of a like word in a defined compound, though that is seldom used", async () => {
    expect(await suggest(definitions, seldomUsed("給水施設", "給水設備"))).toMatchObject([
      { rule: "definitions/nearMiss", severity: "warning" },
    ]);
  });

  it("warns of such a compound without its 等", async () => {
    expect(await suggest(definitions, seldomUsed("対象業務等", "対象業務"))).toMatchObject([
      { severity: "warning" },
    ]);
  });

  const settled = (usual: string, slip: string) =>
    law(`「${usual}」とは、別に示すものをいう。`, ...Array(4).fill(`${usual}を記す。`), `${slip}を改める。`);

  // Short nouns that laws often have. In towns that were held out, such doubts are right too seldom for a warning.
  describe.each([
    ["使用料 for the defined 利用料", settled("利用料", "使用料")],
    ["補助金 for the defined 助成金", settled("助成金", "補助金")],
    [
      "立入検査 for a 立入調査 used throughout",
      law("立入調査をする。", "立入調査は、昼に行う。", "前条の立入検査を拒んではならない。"),
    ],
  ])("%s", (_, text) => {
    it("is noticed", async () => {
      expect(await suggest(definitions, text)).toMatchObject([{ rule: "definitions/nearMiss" }]);
    });

    it.fails("is a warning", async () => {
      expect(await suggest(definitions, text)).toMatchObject([{ severity: "warning" }]);
    });
  });

  it("says of an edited text what it says of the same text opened afresh", async () => {
    const edited = new Law(law(...FACILITY, "渡船設備を廃する。", "桟橋設備を点検する。"));
    const counts: number[] = [];
    for (const [before, after] of [
      ["渡船設備", "渡船施設"],
      ["桟橋設備", "渡船設備"],
      ["「渡船施設」", "「渡船設備」"],
      ["「渡船設備」", "「渡船施設」"],
    ] as const) {
      await suggest(definitions, edited);
      const from = edited.text.indexOf(before);
      edited.update([{ edits: [{ from, to: from + before.length, insert: after }] }]);
      const found = await suggest(definitions, edited);
      expect(found).toEqual(await suggest(definitions, edited.text));
      counts.push(found.filter(({ details }) => details.term === "渡船施設").length);
    }
    expect(counts).toEqual([0, 1, 0, 1]);
  });

  it("shows where the usual form stands", async () => {
    const [found] = await suggest(definitions, law(...FACILITY, "渡船設備を廃する。"));
    expect(definitions.explain(found, "ja").evidence).toBe(
      "「渡船施設」は第1条で定義され、2か所で使われています。",
    );
  });
});

describe("names that are cut short or changed", () => {
  const WORKS = "市が発注する工事及び業務（以下「対象工事等」という。）は、入札に付する。";
  const FILES = "利用者は、届出書を市長に提出する。";

  itAccepts(definitions, {
    "the one whom a name with 等 describes": law(
      "代表者又はその代理人（以下「代表者等」という。）は、届け出る。",
      "代表者等は、署名する。代表者が欠けたときも、同様とする。",
    ),
    "a form by its own name": law(FILES, "前条の届出書には、図面を添える。"),
    "the act that a form is for": law(FILES, "前条の届出には、図面を添える。"),
    "a form of a provision that borrows another's": law(
      "第9条の規定は、変更の届出について準用する。",
      "前条の申請書には、図面を添える。",
    ),
  });

  itReports(definitions, {
    "a name without its 等": [
      law(WORKS, "対象工事等の図面は、公表する。", "⟦対象工事⟧の業種は、市長が定める。"),
      "definitions/nearMiss",
      "warning",
      law(WORKS, "対象工事等の図面は、公表する。", "対象工事等の業種は、市長が定める。"),
    ],
    "a form under another name": [
      law(FILES, "前条の⟦申請書⟧には、図面を添える。"),
      "definitions/paper",
      "warning",
      law(FILES, "前条の届出書には、図面を添える。"),
    ],
    "an act that is described, under another name": [
      law("船主は、廃業したときは、市長に届け出る。", "市長は、前条に定める廃業の⟦報告⟧を公表する。"),
      "definitions/paper",
      "warning",
      law("船主は、廃業したときは、市長に届け出る。", "市長は、前条に定める廃業の届出を公表する。"),
    ],
    "an act under another name": [
      law("入会しようとする者は、会長に申し込む。", "会長は、前条の規定による⟦請求⟧を審査する。"),
      "definitions/paper",
      "warning",
      law("入会しようとする者は、会長に申し込む。", "会長は、前条の規定による申込みを審査する。"),
    ],
  });

  it("holds an amending supplement to its own name", async () => {
    const text = `${law(...RULE)}\n附　則（令和2年3月1日規則第5号）\n1　この規則は、公布の日から施行する。\n2　この規則による改正後の規定は、この条例の施行の日から適用する。`;
    expect(await suggest(definitions, text)).toMatchObject([
      { rule: "definitions/ownName", edits: [{ insert: "規則" }] },
    ]);
  });

  it("warns of a law that a whole text never names, however often it is cited", async () => {
    const cites = Array.from({ length: 4 }, (_, i) => `法第${i + 3}条の届出は、書面でする。`);
    const severities = async (text: string) => (await suggest(definitions, text)).map((one) => one.severity);
    expect(await severities(law(...cites))).toEqual(["hint"]);
    expect(await severities(`${law(...cites)}\n附　則\n公布の日から施行する。`)).toEqual(["warning"]);
  });
});

describe("a word that should repeat another", () => {
  const captioned = (caption: string, text: string) =>
    `（${caption}）\n${law(text, "必要な事項は、別に定める。")}`;
  const fixed = (marked: string, term: string) =>
    [marked, "definitions/nearMiss", "warning", marked.replace(/⟦.*⟧/, term)] as const;
  const regulation = (title: string, cited: string) =>
    `${title}施行規則\n${law(`この規則は、${cited}（令和2年甲市条例第3号）の施行について定める。`, "届出は、書面でする。")}`;
  const fourTimes = (word: string) =>
    ["置く", "開く", "閉じる", "改める"].map((verb) => `市は、${word}を${verb}。`);

  itAccepts(definitions, {
    "a caption that shortens a short word": captioned("係留料", "係留船料は、前納とする。"),
    "a caption with another short word": captioned("入港者の届出", "出港者は、届け出る。"),
    "a caption with another paper": captioned("係留施設使用許可申請者", "係留施設使用許可申請書を出す。"),
    "当該 before another party": law("元請負人があるときは、当該下請負人にも知らせる。"),
    "numbers that differ by a digit": law(...fourTimes("平成二十九年度"), "市は、平成二十年度を除く。"),
    "the ordinance of the title": regulation("甲市渡船の運航に関する条例", "甲市渡船の運航に関する条例"),
    "that ordinance without the town": regulation("渡船の運航に関する条例", "市渡船の運航に関する条例"),
    "another ordinance": regulation("甲市渡船の運航に関する条例", "甲市港湾施設管理条例"),
    "an act that the cited article has in its caption": `（使用の申請）\n${law("利用者は、届出書を出す。", "市長は、前条の申請があったときは、審査する。")}`,
    "a noun that another law's provision describes": law(
      "市が指定した林（以下「保護樹林」という。）は、保護樹林として示す。",
      "市は、保護樹林を見回る。",
      "森林法第2条の規定により指定された保存樹又は保存樹林は、除く。",
    ),
  });

  itReports(definitions, {
    "a kanji lost from a caption": fixed(
      captioned("⟦賃貸契約⟧の締結", "市は、賃貸借契約を結ぶ。"),
      "賃貸借契約",
    ),
    "a kanji changed in a caption": fixed(
      captioned("⟦総括運航管理者⟧", "港に統括運航管理者を置く。"),
      "統括運航管理者",
    ),
    "words exchanged in a caption": fixed(
      captioned("⟦係留船舶台帳⟧", "市は、船舶係留台帳を備える。"),
      "船舶係留台帳",
    ),
    "a kanji lost after 当該": fixed(law("市は、再受託者があるときは、当該⟦再託者⟧に知らせる。"), "再受託者"),
    "a kanji lost from a usual term": fixed(
      law(...fourTimes("渡船運航審議会"), "市は、⟦渡船運航審会⟧に諮る。"),
      "渡船運航審議会",
    ),
    "a paper of another kind": fixed(
      law(...fourTimes("乗船記録簿"), "船長は、⟦乗船記録票⟧に記す。"),
      "乗船記録簿",
    ),
    "an ordinance that the title calls otherwise": [
      regulation("甲市渡船の運航に関する条例", "⟦甲市渡船の運航等に関する条例⟧"),
      "definitions/parent",
      "warning",
    ],
    "この条例 in the supplement of an amending 規則": [
      `${law("この規則は、渡船について定める。")}\n附　則（令和3年3月1日規則第8号）\nこの⟦条例⟧は、公布の日から施行する。`,
      "definitions/ownName",
      "warning",
      `${law("この規則は、渡船について定める。")}\n附　則（令和3年3月1日規則第8号）\nこの規則は、公布の日から施行する。`,
    ],
    "この省令 in a ministry's 規則, softly": [
      law(
        "この規則は、渡船について定める。",
        "この規則で船とは、渡船をいう。",
        "この⟦省令⟧は、湖にも適用する。",
      ),
      "definitions/ownName",
      "hint",
      law(
        "この規則は、渡船について定める。",
        "この規則で船とは、渡船をいう。",
        "この規則は、湖にも適用する。",
      ),
    ],
    "申請書 for a 届": [
      law("利用者は、変更届（第3号様式）を出す。", "前条の⟦申請書⟧には、図面を添える。"),
      "definitions/paper",
      "warning",
      law("利用者は、変更届（第3号様式）を出す。", "前条の届出書には、図面を添える。"),
    ],
  });
});

describe("the names of a contract", () => {
  const contract = (...articles: string[]) =>
    `港商事株式会社（以下「甲」という。）と渚運輸株式会社（以下「乙」という。）は、次のとおり契約する。\n${law(
      "甲は、荷役の管理（以下「本サービス」という。）を乙に委託し、その対価（以下「委託料」という。）を支払う。",
      "乙は、本サービスを行った月の末日に、委託料を請求する。",
      "甲は、翌月の末日までに、本サービスの委託料を振り込む。",
      ...articles,
    )}`;

  itAccepts(definitions, {
    "the parties and the subject": contract(),
    "two words for an author that is never named": contract("当社は、料金を示す。", "弊社は、料金を改める。"),
    "a word that only holds one for the author": contract(
      "渚商事（以下「弊社」という。）は、弊社の担当社員を示す。",
    ),
    "a third party that is defined": contract("倉庫の管理者（以下「丙」という。）は、丙の倉庫を開ける。"),
    "a grade that is named like a party": contract("乙は、丙種の免状を持つ者を置く。"),
    "other things of the same contract": contract(
      "委託先と委託期間は、別に定める。",
      "委託者の名は、伏せる。",
    ),
    "a subject that heads an item of a list of terms": contract(
      "用語の意味は、次のとおりとする。\n(1)　本サイト\n乙が開く案内の頁",
      "乙は、本サイトに料金を掲げる。",
    ),
    "a name with a suffix of place": contract("乙は、本サービス上に料金を掲げる。"),
    "a longer word that begins with a name": contract("乙は、本サービスメニューを示す。"),
    "a body that the text never spells out": law("審議会は、会長が招集する。", "審議会の会議は、公開する。"),
    "a body in the title of a law": law("農業委員会等に関する法律による。", "委員会は、会長が招集する。"),
  });

  itReports(definitions, {
    ...Object.fromEntries(
      [
        ["当社", "弊社"],
        ["弊社", "当社"],
        ["当協会", "当法人"],
      ].map(([name, other]) => {
        const text = (word) =>
          contract(`渚（以下「${name}」という。）は、${name}の料金を示す。`, `${word}は、料金を改める。`);
        return [`${other} for ${name}`, [text(`⟦${other}⟧`), "definitions/nearMiss", "warning", text(name)]];
      }),
    ),
    "a party that is never defined": [
      contract("⟦丙⟧は、乙の債務を保証する。"),
      "definitions/undefinedTerm",
      "warning",
    ],
    "a subject that is never defined": [
      contract("乙は、⟦本サイト⟧に料金を掲げる。", "甲は、本サイトを見る。"),
      "definitions/undefinedTerm",
      "warning",
    ],
    "a 本件 that is never defined": [
      contract("乙は、⟦本件倉庫⟧を守る。"),
      "definitions/undefinedTerm",
      "warning",
    ],
    "another suffix on a defined term": [
      contract("甲は、⟦委託金⟧の支払を怠ったときは、利息を支払う。"),
      "definitions/nearMiss",
      "warning",
      contract("甲は、委託料の支払を怠ったときは、利息を支払う。"),
    ],
  });
});
