import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { suggestionsOf } from "../../../test/engine.ts";
import { applyEdits } from "../../text/edit.ts";
import { typos } from "./typos.ts";

const CLEAN =
  "第一条　市長は、必要があると認めるときは、事業者に対し、報告を求め、又は職員に検査をさせることができる。";

describe("typos", () => {
  it("gives no warning on a plain word that laws lack", async () => {
    const found = await suggest(
      typos,
      "第1条　使用者は、敷地内の樹木を剪定し、又は職員の士気を損なう行為をしてはならない。",
    );
    expect(found.filter(({ severity }) => severity !== "hint")).toEqual([]);
  });

  itAccepts(typos, {
    "a plain provision": CLEAN,
    "an amendment's own grammar": "第四条第一項を同条第二項とし、同条に第一項として次の一項を加える。",
    "words for a law in katakana": "第二条中「第七項」の下に「並ニ船舶法第九条第一項及第三項」を加える。",
    "dictation with no punctuation":
      "被告は原告に対し金員を支払う義務があると主張するがこれを認めるに足りる証拠はないしたがって請求は理由がない",
    "two steps in time":
      "第一条　前前事業年度における実績を基礎とし、翌翌年度の初日までに報告しなければならない。",
    "kana that are rightly doubled":
      "第一条　届出は、書面によることとし、おおむね三十日以内に行うこととなる。",
    "the large つ of an old law":
      "第一条　組合員であつた者は、政令で定めるところによつて届け出なければならない。",
    "small kana that old laws wrote large": "第一条　船舶の停留又はびょう泊の用に供する水域とする。",
    "any letter as the name of a subitem": "第1条 法第15条第1項第2号クに規定する区域とする。",
    "the columns of a table written across":
      "第1条 次の表の左欄に掲げる字句は、それぞれ同表の右欄に掲げる字句とする。",
    "names of people and places":
      "上告代理人朴憲洙、同鷲尾嶺太の上告理由について。幌加内町朱鞠内の土地である。",
    "a defined term": "第一条　市は、緑地を守る団体（以下「地緑団体」という。）を助成する。",
    "a new word that the text keeps using": Array.from(
      "届出 公告 登記 解散 合併 清算 監査 報告 総会 規約".split(" "),
      (matter, i) => `第${i + 1}条　認可地緑団体の${matter}については、別に定める。`,
    ).join("\n"),
    "the name of a town": "第1条 この規則は、北斗市の区域について定める。",
    "the mistake that an amendment mends": "第三条中「譲渡し、若ししくは貸し付け」を「譲渡し」に改める。",
    "fragments in an amendment": "第三条中「しなければな」の下に「らず、かつ、することがで」を加える。",
    "another spelling of a word, which the spelling check judges": "会議の議長には、会長がこれに当る。",
    "old okurigana, with no other fix in its place":
      "第一条　前項の指示をするに当つては、あらかじめ、意見を聴く。",
    "a choice between legal terms, which the terms check judges":
      "第一条　前項の規程により届け出なければならない。",
    "a full stop after an item's noun":
      "第1条 次に掲げる者は、届け出る。\n(1) 正当な理由なく従わない者。\n(2) 屋上に設置する事業。",
    "polite wording":
      "第1条 当社は、お客様がご利用になれないときでも、責任を負いません。詳しくはお問い合わせください。",
    "a sentence wrapped over lines": "乙は、甲に損害を与えたときは、その損\n害を賠償しなけ\nればならない。",
    "the wording of the title": "認可地緑団体に関する条例\n第一条　市長は、認可地緑団体の代表者に通知する。",
    "a later year in a law written before the era ended":
      "第一条　この法律は、昭和六十五年度の予算から適用する。",
    "the last year of an era":
      "渡船法（昭和六十四年法律第一号）及び港法（平成三十一年法律第二号）は、令和元年に廃止する。",
    "a later year in a cited title": "平成三十六年世界漕艇大会特別措置法第三条第一項の規定による。",
    "a blank law number": "渡船法（令和　　年法律第　　号）の規定による。",
  });

  itReports(typos, {
    "a doubled kana": [
      "財産を譲渡し、若⟦しし⟧くは貸し付けてはならない。",
      "typos/doubled",
      "warning",
      "財産を譲渡し、若しくは貸し付けてはならない。",
    ],
    "a doubled voiced kana": [
      "市長は、報告を求めること⟦がが⟧できる。",
      "typos/doubled",
      "warning",
      "市長は、報告を求めることができる。",
    ],
    "a doubled kanji": [
      "この法律の⟦施施⟧行の日から適用する。",
      "typos/doubled",
      "warning",
      "この法律の施行の日から適用する。",
    ],
    "a dropped kana": [
      "事業者は、市長に届け出な⟦けば⟧ならない。",
      "typos/dropped",
      "warning",
      "事業者は、市長に届け出なければならない。",
    ],
    "a dropped っ": [
      "組合員で⟦あた⟧者は、届け出なければならない。",
      "typos/dropped",
      "warning",
      "組合員であった者は、届け出なければならない。",
    ],
    "a dropped つ in an old law": [
      "組合員で⟦あた⟧者は、書面によつて届け出なければならない。",
      "typos/dropped",
      "warning",
      "組合員であつた者は、書面によつて届け出なければならない。",
    ],
    "a shorter word than statutes use, as a hint": [
      "第1条 申請書には、氏名を記載した書類及び事業計画の概要を⟦記し⟧た書類を添付しなければならない。",
      "typos/dropped",
      "hint",
      "第1条 申請書には、氏名を記載した書類及び事業計画の概要を記載した書類を添付しなければならない。",
    ],
    "a が that literary style leaves out, as a hint": [
      "委員長に事⟦故あ⟧るときは、副委員長が代理する。",
      "typos/dropped",
      "hint",
      "委員長に事故があるときは、副委員長が代理する。",
    ],
    "a real word that is rare in its place": [
      "処分に不服がある者は、⟦異義⟧の申出をすることができる。",
      "typos/homophone",
      "warning",
      "処分に不服がある者は、異議の申出をすることができる。",
    ],
    "a real word that cannot be meant": [
      "渡船（市が運航する船をいう。以⟦上⟧同じ。）を置く。",
      "typos/mistaken",
      "warning",
      "渡船（市が運航する船をいう。以下同じ。）を置く。",
    ],
    "a stray kana": [
      "市長は、報告を求めるこ⟦を⟧とができる。",
      "typos/added",
      "warning",
      "市長は、報告を求めることができる。",
    ],
    "a kanji of like shape": [
      "市長は、認可地⟦緑⟧団体の代表者に通知する。",
      "typos/mistaken",
      "warning",
      "市長は、認可地縁団体の代表者に通知する。",
    ],
    "a kanji of like sound": [
      "損害を賠⟦証⟧する責任を負う。",
      "typos/mistaken",
      "warning",
      "損害を賠償する責任を負う。",
    ],
    "a slip in the new words of an amendment": [
      "第三条中「譲渡」を「譲渡し、若⟦しし⟧くは貸し付け」に改める。",
      "typos/doubled",
      "warning",
      "第三条中「譲渡」を「譲渡し、若しくは貸し付け」に改める。",
    ],
    "a law number that never was": ["渡船法（⟦昭和六十六年⟧法律第一号）による。", "typos/era", "error"],
    "an ordinance number that never was": [
      "公園条例（⟦平成32年⟧川崎市条例第1号）による。",
      "typos/era",
      "error",
    ],
    "a year past its era in a text that knows the next": [
      "令和二年から⟦平成三十五年⟧までとする。",
      "typos/era",
      "hint",
    ],
  });

  it.each([
    ["particle", "事業者は、工事⟦を→に⟧着手しようとするときは、市長に届け出なければならない。"],
    ["particle", "市は、地域⟦の→に⟧おける防災に努めるものとする。"],
    ["particle", "次の各号に掲げる用語の意義は、当該各号⟦の→に⟧定めるところによる。"],
    ["particle", "船長は、港長の指示⟦を→に⟧従わなければならない。"],
    ["homophone", "この条例において使用する用語の⟦異議→意義⟧は、法の例による。"],
    ["homophone", "事業者は、廃棄物を⟦適性→適正⟧に処理しなければならない。"],
    ["homophone", "この条例は、⟦交付→公布⟧の日から施行する。"],
    ["homophone", "船長⟦意外→以外⟧の者は、舵を取ってはならない。"],
    ["homophone", "委員の任期は、前任者の残任⟦機関→期間⟧とする。"],
    ["homophone", "市民は、環境の保全に⟦務→努⟧めなければならない。"],
    ["particle beside a stray space", "市長は、規則⟦に→で⟧ 定めるところにより、公表する。"],
    ["set phrase", "事業者は、事業を廃止したときは、⟦遅延→遅滞⟧なく、その旨を市長に届け出なければならない。"],
    ["stray kanji", "会議は、委員の半数以上が出⟦飾→席⟧しなければ開くことができない。"],
    ["stray kanji", "申請者は、申請書を市長に提⟦岩→出⟧しなければならない。"],
    ["verb that is no word", "委員長は、会議を招⟦隼→集⟧する。"],
    ["verb that is no word", "委員長は、委員会を招⟦隼→集⟧し、その議長となる。"],
    ["caption that is no word", "（原状回⟦腹→復⟧）\n使用者は、施設を修理しなければならない。"],
    ["caption with no brackets", "秘密保⟦侍→持⟧\n受託者は、秘密を保持しなければならない。"],
    ["topic with no は", "会議の議事⟦→は⟧、出席した委員の過半数で決する。"],
    ["dropped word", "港湾法(昭和25年法律⟦→第⟧218号)の定めるところによる。"],
    ["doubled words", "市長は、航行の安全のために⟦必要な必要な→必要な⟧措置を講ずる。"],
    ["ending", "船長は、港長の許可を⟦受ける→受け⟧なければならない。"],
    ["swap", "市長は、必要があると認める⟦きと→とき⟧は、報告を求める。"],
  ])("mends a %s: %s", async (_, marked) => {
    const [wrong, right] = ["$1", "$2"].map((side) => `第1条 ${marked.replace(/⟦(.*)→(.*)⟧/, side)}`);
    const found = await suggest(typos, wrong);
    expect(found).toMatchObject([{ severity: "warning" }]);
    expect(applyEdits(wrong, found[0].edits)).toBe(right);
  });

  it.each([
    "（損害倍償）\n第1条 使用者は、施設を壊したときは、損害を賠償しなければならない。",
    "（使用料の減面）\n第1条 市長は、使用料を減額し、又は免除することができる。",
    "第1章 服務規侓\n第1条 職員は、規律を守らなければならない。",
  ])("warns of a caption or heading that is no word: %s", async (text) => {
    expect(await suggest(typos, text)).toMatchObject([{ rule: "typos/mistaken", severity: "warning" }]);
  });

  it.each([
    "（剪定枝の処理）\n第1条 枝は、束ねて出さなければならない。",
    "（遥拝所）\n第1条 遥拝所は、山頂に置く。",
    "（灯台守宿舎）\n第1条 宿舎は、岬に置く。",
  ])("accepts a caption of rare words: %s", async (text) => {
    expect(await suggest(typos, text)).toEqual([]);
  });

  const TWO_WAYS = "第1条 既納の使用料は、換付しない。";

  it.each([
    TWO_WAYS,
    "第1条 市長は、申請があったときは、その内容を審机し、可否を決定する。",
    "第1条 市長は、書類の審机を行う。",
  ])("offers no fix where two are about as likely: %s", async (text) => {
    expect(await suggest(typos, text)).toMatchObject([{ severity: "warning", edits: [] }]);
  });

  it.fails("mends a look-alike that could stand for either of two words", async () => {
    const [found] = await suggest(typos, TWO_WAYS);
    expect(applyEdits(TWO_WAYS, found.edits)).toBe("第1条 既納の使用料は、還付しない。");
  });

  it.fails.each([
    "市長は、その責任を追求することができる。",
    "事業者は、工事を着手する前に届け出なければならない。",
    "使用者は、使用を終えたときは、直ちに現状に回復しなければならない。",
    "市長は、あらかじめ、その義務を尽さない者の意見を聴く。",
  ])("notices %s", async (text) => {
    expect(await suggest(typos, `第1条 ${text}`)).toHaveLength(1);
  });

  it.fails("gives no hint on sound wording that statutes seldom use", async () => {
    const text = "第1条 事業者は、見やすい場所に、規則で定める事項を記した標識を設置しなければならない。";
    expect(await suggest(typos, text)).toEqual([]);
  });

  const SLIPPED = "事業者は、工事を着手したときは、市長に届け出なければならない。";

  it("still reports a slip that is made twice", async () => {
    expect(await suggest(typos, `第1条 ${SLIPPED}\n第2条 ${SLIPPED}`)).toHaveLength(2);
  });

  it("shows the counts of the corpora, and the text's own usual wording", async () => {
    const [found] = await suggest(typos, `第1条 ${SLIPPED}\n第2条 工事に着手した者は、標識を掲げる。`);
    expect(typos.explain(found, "en").evidence).toMatch(
      /に着手[^」]*」 about [\d,]+ times.*を着手.*「工事に着手」 \(1×\)/,
    );
  });

  it.each([
    "第5条 試用期間中の労働条件については、個別に通知書にて定める。",
    "第4条 会員は、登録を変更したいときは、届け出るものとする。",
    "第7条 日当は、移動距離に応じて、下の表のとおり支給する。",
    "第3条 当法人の公告は、当法人の主たる事務所に掲示する。その他当法人の目的を達成する事業を行う。",
  ])("raises no alarm on the wording of private rules: %s", async (text) => {
    const found = await suggestionsOf("typos", text, { mode: "contract" });
    expect(found.filter(({ severity }) => severity !== "hint")).toEqual([]);
  });

  it.each([
    "第3条 利用者は、申込書を館長へ提出し、その承認を受けなければならない。",
    "第4条 事業者は、届け出た事項に変更のあったときは、速やかに届け出なければならない。",
    "第5条 条例第2条の規則で定める場合とは、次の各号に掲げる場合とする。",
    "第6条 台帳の管理は、電子計算機を使用し行うものとする。",
    "第7条 課長が不在のとき、係長がその事務を代決する。",
    "第7条 市長は、現状変更を不許可にしようとする場合は、審議会の意見を聴くものとする。",
    "第7条 申請者は、申請書を提出するときに、条例の定める手数料を納付しなければならない。",
    "第7条 ただし、他の法令に規定がある場合その他正当な理由がある場合は、この限りでない。",
    "第7条 この施設は、幼児から高齢者までの多様な世代が集う場とする。",
    "第7条 町は、町民及び事業者が相互に連携を図れるよう努めなければならない。",
    "第7条 町長は、この章の規定の適用にあたり、特に必要と認めるときは、助言をすることができる。",
    "第7条 塀の長さに1メートル未満の端数があるときは、これを切り捨てる。",
    "第7条 この場合においては、当該敷地面積を敷地面積の最低限度とする。",
    "第8条 申請者は、申請書に氏名その他必要事項を記入しなければならない。",
    "第9条 手数料の額は、1頭につき500円とする。",
    "第10条 この施設は、住民の心のふれあいの場とする。",
    "第11条 職員は、試験に合格した者のうちから市長が任用する。",
    "第14条 使用者は、指定管理者に使用に係る料金を支払わなければならない。",
    "第15条 事業者は、市長に事業に関する報告書を提出しなければならない。",
    "第16条 受託者は、組合に業務に関する報告書を提出しなければならない。",
    "第17条 会員は、協会に入会に係る費用を支払わなければならない。",
    "第18条 館長は、必要と認めたときは、開館の時刻を早めることができる。",
    "第19条 職員は、内容の説明を十分行うとともに、その能力を最大限発揮する。",
    "第20条 第4条の改正中「甲」を「乙」に改める部分は、4月1日から施行する。",
    "第21条 溶液から食塩を晶出し、その重さを量る。",
    "第22条 この条例の施行前に公布した条例は、公布の日から左横書きとする。",
    "第23条 この規則施行前に公布した現に効力を有する規則は、左横書きに改める。",
    "第24条 使用者は、施設を元に戻さなければならない。",
    "第12条 助成の対象は、65歳以上74歳以下の者とする。",
    "第13条 この要項に定めるもののほか、必要な事項は、教育長が別に定める。",
  ])("raises no alarm on wording that is only rare in statutes: %s", async (text) => {
    expect((await suggest(typos, text)).filter(({ severity }) => severity !== "hint")).toEqual([]);
  });

  it.each([
    "しかし、経過を観察することとした医師栗原信の判断は、相当である。",
    "原審証人中村等の証言及び鑑定人高橋実の供述によれば、次の事実が認められる。",
    "被告代表者田中正の作成した書面は、真正に成立したものと認められる。",
    "この点についての裁判官三好進の反対意見は、次のとおりである。",
    "原審は、次のとおり判断した。「被告の主張は理由がないものといわざるを得ない」と。",
    "原告は、本件事故により重大な損害を蒙ることとなった。",
    "この事情を考慮に容れても、前記の判断は左右されない。",
    "原告は、工事が続けば営業に影響がでると主張する。",
    "本件処分は、同法三条二項の規定する処分に当たり、同条三項が定める要件を満たす。",
  ])("raises no alarm on the names and wording of a ruling: %s", async (text) => {
    const found = await suggestionsOf("typos", text, { mode: "judgment" });
    expect(found.filter(({ severity }) => severity !== "hint")).toEqual([]);
  });

  it("only hints in a transcript", async () => {
    const found = await suggestionsOf("typos", "被告は原告に対し金員を支払わなけばならない", {
      mode: "transcript",
    });
    expect(found).toMatchObject([{ rule: "typos/dropped", severity: "hint" }]);
  });

  it("gets through an endless run of one character", async () => {
    for (const character of "のアー法")
      expect((await suggest(typos, `第1条 ${character.repeat(5000)}`)).length).toBeLessThan(1500);
  });

  it("finds a doubled kana wherever it is in a sentence", async () => {
    for (const { 0: kana, index } of CLEAN.matchAll(/[ぁ-ん]/g)) {
      const found = await suggest(typos, CLEAN.slice(0, index) + kana + CLEAN.slice(index));
      expect(found, `${kana} at ${index}`).toHaveLength(1);
    }
  });
});
