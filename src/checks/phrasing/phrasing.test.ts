import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { engine, suggestionsOf } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { overlaps } from "../../text/range.ts";
import { phrasing } from "./phrasing.ts";

/** Each text has its slip as ⟦wrong⟧, and is followed by what takes that place. No check may object to the fix. */
function itMends(rule: string, cases: readonly (readonly [marked: string, right: string])[]) {
  const mend = (marked: string, right: string) => marked.replace(/⟦.*⟧/, right);
  itReports(
    phrasing,
    Object.fromEntries(
      cases.map(([marked, right]) => [marked, [marked, `phrasing/${rule}`, "warning", mend(marked, right)]]),
    ),
  );
  it.each(cases)("leaves no alarm in mending %s", async (marked, right) => {
    const [text, from] = [mend(marked, right), marked.indexOf("⟦")];
    const found = await engine.check(new Law(text), recognise(text, { mode: "draft" }));
    const place = { from, to: from + right.length };
    expect(found.filter((one) => one.severity !== "hint" && overlaps(one, place))).toEqual([]);
  });
}

describe("formulas", () => {
  itMends("formula", [
    ["第3条第2項⟦で⟧規定する給食費は、毎月納める。", "に"],
    ["前項⟦の⟧規定する検診は、無料とする。", "に"],
    ["第十二条⟦に⟧規定による届出は、書面でする。", "の"],
    ["次の各号に掲げる区分に応じ、当該各号⟦の⟧定める額とする。", "に"],
    ["補欠の理事の任期は、前任者の⟦在任⟧期間とする。", "残任"],
    ["町長は、奨学金の⟦全額⟧又は一部を返還させることができる。", "全部"],
    ["墓地（納骨堂を含む。以下この項⟦について⟧同じ。）を使用する。", "において"],
    ["犬を登録しよ⟦う⟧する者は、鑑札を受ける。", "うと"],
    ["村長は、その結果を保護者に通知する⟦も⟧とする。", "もの"],
    ["組合員は、住所を変更したときは、⟦遅延⟧なく、その旨を届け出る。", "遅滞"],
    ["会長に事⟦故⟧あるときは、副会長がその職務を代理する。", "故が"],
  ]);

  itAccepts(phrasing, {
    "a slip that an amendment quotes": "第3条中「前項で規定する」を「前項に規定する」に改める。",
    "a choice of legal effect": "前項の規定は、臨時の休館の場合について適用する。",
    "nouns run together": "事業実施に関する誓約書を添える。",
    "の for が before a verb": "変更の申請のあったときは、審査する。",
    "a form": "第1条　市に、公園を置く。\n様式第1号（第1条関係）\n第3条で規定する届出をします。",
  });

  it("says how many laws have the formula", async () => {
    const [found] = await suggest(phrasing, "前項で規定する検診は、無料とする。");
    expect(phrasing.explain(found, "ja")).toMatchObject({
      message: expect.stringContaining("前項に規定する"),
      evidence: expect.stringMatching(/\d{4}件/),
    });
  });

  it.each([
    ["a text's own habit", "前項で規定する検診は、無料とする。\n".repeat(10)],
    [
      "a verb that the text uses elsewhere",
      "第1条　車両の改造に助成する。\n第2条　装置等の一部を改造する費用は、対象とする。",
    ],
    ["national law", "この法律において、前項で規定する検診は、無料とする。"],
  ])("only hints in %s", async (_, text) => {
    expect(new Set((await suggest(phrasing, text)).map(({ severity }) => severity))).toEqual(
      new Set(["hint"]),
    );
  });
});

describe("captions", () => {
  const LAST = "第1条　必要な事項は、別に定める。";
  itMends("caption", [
    [`（⟦補足⟧）\n${LAST}`, "補則"],
    [`（⟦主旨⟧）\n${LAST}`, "趣旨"],
    [`（⟦表象⟧）\n${LAST}`, "表彰"],
    [`第1章　⟦補足⟧\n${LAST}`, "補則"],
    ["第1条（⟦主旨⟧）\n本規約は、傘の貸出しについて定める。", "趣旨"],
  ]);

  itAccepts(phrasing, {
    "a word that the provision uses too": "（回議）\n第1条　起案文書は、回議に付する。",
  });
});

describe("words of like sound or sense", () => {
  itMends("word", [
    ["使用者は、施設を⟦現状⟧に戻さなければならない。", "原状"],
    ["使用者は、⟦現状⟧回復の費用を負担し、現状を報告する。", "原状"],
    ["事業者の地位を⟦継承⟧する。", "承継"],
    ["合併その他の包括⟦継承⟧があったときは、届け出る。", "承継"],
    ["解除は、損害賠償の請求を⟦防げ⟧ない。", "妨げ"],
    ["この規定は、別に特約を結ぶことを⟦防げ⟧ません。", "妨げ"],
    ["合意の成立を⟦称す⟧るため、本書2通を作成する。", "証す"],
    ["賃料は、毎年、契約の⟦応答日⟧に改める。", "応当日"],
    ["貸出しの期間は、2週間を⟦越え⟧てはならない。", "超え"],
    ["定員を⟦越え⟧る申込みがあったときは、抽選による。", "超え"],
    ["署名をもって押印に⟦替え⟧ることができる。", "代え"],
    ["議長は、理事会に⟦図⟧って日程を定める。", "諮"],
    ["従業員の健康の増進を⟦計⟧るため、健康診断を行う。", "図"],
    ["会員は、会費を毎月⟦収め⟧なければならない。", "納め"],
    ["寄附金は、図書の購入費に⟦当て⟧るものとする。", "充て"],
    ["決定に不服がある者は、⟦意義⟧を申し立てることができる。", "異議"],
    ["出張者は、帰任の後に旅費を⟦清算⟧しなければならない。", "精算"],
    ["借主は、連帯⟦保障⟧人を立てなければならない。", "保証"],
    ["支出には、部長の⟦決済⟧を受けなければならない。", "決裁"],
    ["町は、事務の効率化を⟦謀⟧るものとする。", "図"],
    ["資材は、敷地内に⟦納め⟧なければならない。", "収め"],
    ["職員は、管理に万全を⟦帰⟧すものとする。", "期"],
    ["借主の責めに⟦期⟧すべき事由による損害は、借主が負う。", "帰"],
    ["その職に⟦着⟧いた日から起算する。", "就"],
    ["分団長は、現場で指揮を⟦取⟧る。", "執"],
    ["会員は、他人の権利を⟦犯⟧してはならない。", "侵"],
    ["罪を⟦侵⟧した者は、除名する。", "犯"],
    ["申込書には、住所及び⟦指名⟧を記入する。", "氏名"],
    ["書記は、会長が⟦氏名⟧する。", "指名"],
    ["用紙は、A4⟦版⟧とする。", "判"],
    ["処分は、違反の⟦様態⟧に応じて定める。", "態様"],
    ["補助の⟦対照⟧となる経費は、謝金とする。", "対象"],
    ["議案には、新旧⟦対象⟧表を添える。", "対照"],
    ["総会は、監事を⟦専任⟧する。", "選任"],
    ["事業所に、⟦選任⟧の職員を置く。", "専任"],
    ["職員は、写しを原本と⟦照会⟧する。", "照合"],
    ["町長は、受講者から費用を⟦聴取⟧する。", "徴収"],
    ["この条例の⟦摘要⟧を受ける者は、届け出る。", "適用"],
    ["管理者は、車両の通行を⟦規正⟧することができる。", "規制"],
    ["職員は、証票を携帯し、請求があったときは、これを⟦掲示⟧しなければならない。", "提示"],
    ["町内に住所を⟦要する⟧者は、申し込むことができる。", "有する"],
    ["修繕に⟦有した⟧費用は、借主が負担する。", "要した"],
    ["看板は、周囲の景観を⟦阻止⟧しないものとする。", "阻害"],
    ["事業者は、近隣への配慮を⟦講じ⟧なければならない。", "し"],
    ["地震が⟦起因⟧となった損傷は、除く。", "原因"],
    ["自己の⟦責務⟧に帰すべき事由があるときは、賠償する。", "責め"],
    ["申込みには、次に⟦係る⟧書類を添える。", "掲げる"],
    ["助成の対象者は、町の検診を受診した⟦もの⟧とする。", "者"],
    ["(3)　施工者　町内で工事を行う⟦もの⟧をいう。", "者"],
    ["検診の実施に⟦あって⟧は、受診者の秘密に配慮する。", "当たって"],
    ["市長は、費用の⟦1部⟧を補助することができる。", "一部"],
    ["申請⟦者⟧を提出した者には、受付票を渡す。", "書"],
    ["⟦誤り⟧その他不正の手段により給付を受けた者は、これを返還する。", "偽り"],
    ["次の各号に掲げる用語の⟦定義⟧は、当該各号に定めるところによる。", "意義"],
    ["この規約における用語の⟦定義⟧は、法の例による。", "意義"],
    ["帳簿は、事業が終わった年度の⟦翌年⟧から5年間保存する。", "翌年度"],
    ["港湾法第4条第2項の⟦規定⟧で定める区域は、内港とする。", "規則"],
    ["会員は、退会届（別記様式第2号）を会長に⟦届け出⟧なければならない。", "提出し"],
    ["受託者は、理事長の指示する⟦こと⟧により、帳簿を備える。", "ところ"],
    ["（⟦号級⟧の決定）\n第1条　給料は、別に定める。", "号給"],
  ]);

  itAccepts(phrasing, {
    "harm that cannot be prevented": "浸水を防げないときは、避難する。",
    "what something is called": "この会は、青葉会と称するものとする。",
    "a border that is crossed": "市の区域を越えて事業を行う者は、届け出る。",
    "things turned into money": "差し押さえた財産は、金銭に換えることができる。",
    "a body that is wound up": "組合の清算は、清算人が行う。",
    "a number of copies": "申請書の1部を申請者に返す。",
    "a loan for use": "使用貸借権を有する者は、届け出る。",
    "a facility of the care insurance": "介護保健施設サービスを受ける者は、届け出る。",
    "what is meaningful": "この事業には、大きな意義がある。",
  });

  it("holds for contracts too", async () => {
    const text = "第1条　甲は、乙に損害を賠償する。\n第2条　乙は、甲に意義を申し立てない。";
    expect(await suggestionsOf("phrasing", text)).toMatchObject([{ rule: "phrasing/word" }]);
  });
});

describe("parts that do not fit together", () => {
  itAccepts(phrasing, {
    "a title that ends in について": "保育の基準について（昭和50年告示第3号）に定める給食を出す。",
    "a text that lays a body down": "この規程は、町に置く協議会（以下「協議会」という。）について定める。",
    "a word that is explained": "「対象者」とは、町内に住所を有する者をいう。",
    "a word that is explained in a bracket": "対象者は、児童（18歳未満の者をいう。）とする。",
    "a matter after the topic": "町長は、手数料について、別に定める基準による。",
    "a comparison with a person": "補欠の委員は、前任者より長く在任しない。",
    "verbs that 又は joins": "鍵を紛失し、毀損し、又は汚損した者は、弁償する。",
    "an attachment": "見積書を申請書に添えて、計画書を作る者に送る。",
    "a person who is described further": "対象者は、町民であって、検診を受診したものとする。",
    "a payment in time": "使用料は、指定する期間内に納めなければならない。",
    "business that is handled": "会計の事務を取り扱う者を置く。",
    "該当する before the noun that it qualifies": "館長は、結果表を該当する学校に送付する。",
    "の for が before a run of verbs": "水路の分岐し、合流し、又は屈曲する場所に標識を置く。",
    "two conditions": "会議は、会長が必要と認めたとき、又は請求があったとき、開くものとする。",
    "a comparison with a provision": "期間を前項の規定より短縮することができる。",
    "a paper in a compound, after its を": "転居した者は、その旨を書類提出しなければならない。",
    "及び as a verb before 又は": "身体に危険が及び又は財産に損害が生ずるときは、避難する。",
  });
  itReports(phrasing, {
    "two conjunctions in a row": ["点検及び清掃⟦並びに及び⟧修理を行う。", "phrasing/repeated", "warning"],
    "a list with no conjunction before a limited short name": [
      "館長は、演台、椅子⟦、⟧映写機（以下この章において「備品」という。）を貸し出す。",
      "phrasing/list",
      "warning",
    ],
  });
  it.fails("reports such a list with a noun of one kanji", async () => {
    const text = "館長は、机、椅子、映写機（以下この章において「備品」という。）を貸し出す。";
    expect(await suggest(phrasing, text)).toMatchObject([{ rule: "phrasing/list" }]);
  });
  itMends("particle", [
    ["会社は、業務の都合⟦より⟧、休日を振り替える。", "により"],
    ["協会は、町長の求めがあった⟦とき⟧、帳簿を示さなければならない。", "ときは"],
    [
      "借主は、鍵（予備を含む。）の紛失が生じた⟦とき⟧、その旨（経緯を含む。）を届け出なければならない。",
      "ときは",
    ],
    ["委員の報酬⟦について⟧、町の条例の例による。", "については"],
    ["町長は、適任の者に対し調査員⟦に⟧委嘱する。", "を"],
    ["借主は、見積書⟦に⟧添えて改修申請書を提出する。", "を"],
    ["館長は、特別⟦の必要と⟧認めるときは、休館する。", "の必要があると"],
    ["前条の規定⟦を⟧受ける者は、届け出る。", "の適用を"],
    ["脱退する者は、助成⟦金⟧返還しなければならない。", "金を"],
    ["指導員は、職務を行うため⟦の⟧必要な技能を身に付ける。", "に"],
    ["対象は、要介護者⟦の⟧有する世帯とする。", "を"],
    ["前条の規定⟦より⟧提出された書類は、返さない。", "により"],
    ["欠勤する者は、医師の診断⟦書⟧提出しなければならない。", "書を"],
    ["申込みには、関係書⟦類⟧添付するものとする。", "類を"],
    ["管理者は、利用者の安全⟦を⟧配慮しなければならない。", "に"],
    ["従業員は、上司の指示⟦を⟧従わなければならない。", "に"],
    ["会員は、この会の規定⟦に⟧遵守しなければならない。", "を"],
    ["学校（小学校及び中学校⟦と⟧いう。以下同じ。）に図書室を置く。", "を"],
    ["転⟦居⟧伴う費用は、会社が負担する。", "居に"],
    ["この⟦場合⟧おいて、期間は、延長しない。", "場合に"],
    ["料金（消費⟦税⟧含む。）は、前納とする。", "税を"],
    ["この規程は、公布の日⟦より⟧施行する。", "から"],
    ["申込みの日⟦に⟧属する月の会費は、徴収しない。", "の"],
    ["申込者⟦の⟧同一の世帯に属する者は、同伴することができる。", "と"],
    ["手術⟦を⟧必要である者は、申し出る。", "が"],
    ["理事会⟦は⟧、理事長及び副理事長2人を置く。", "に"],
    ["会長及び副会長⟦が⟧共に事故があるときは、年長の委員が代理する。", "に"],
    ["館長は、不承認通知書（様式第3号）⟦を⟧申込者に通知する。", "により"],
    ["会費は、1人につき⟦に⟧500円とする。", ""],
    ["港湾法第1条⟦を⟧及び第2条の規定を準用する。", ""],
  ]);
  itMends("ending", [
    ["会長が⟦やむえ⟧ないと認めるときは、延期する。", "やむを得"],
    ["この規程に⟦定める⟧ほか、必要な事項は、理事長が定める。", "定めるものの"],
    ["借主は、賃料を支払わ⟦なけらばならな⟧い。", "なければならな"],
    ["料金は、別表に⟦定めこ⟧ろによる。", "定めるとこ"],
    ["町は、職員の技能を⟦向上する⟧よう努める。", "向上させる"],
    ["貸与を受け⟦れ⟧る者は、市民とする。", "られ"],
    ["市内に居住し⟦て⟧る者は、申し込むことができる。", "てい"],
    ["前項に⟦規定する⟧ほか、必要な事項は、理事長が定める。", "規定するものの"],
    ["会員が次の各号に該当する⟦者⟧に至ったときは、退会する。", ""],
    ["この規程は、災害を防ぐことを目的と⟦している⟧。", "する"],
  ]);
  itMends("repeated", [
    ["借主は、7日⟦以内まで⟧に鍵を返さなければならない。", "以内"],
    ["⟦会員は、⟧住所を変更した会員は、届け出る。", ""],
    ["借主は、⟦専用専用⟧駐車場を使うことができる。", "専用"],
    ["志願者は、修了⟦予定予定⟧証明書を提出する。", "予定"],
    ["借主は、敷金⟦を⟧（利息を除く。）を受け取る。", ""],
    ["貸主は、盗難による損害について、⟦貸主は⟧責任を負わない。", ""],
  ]);

  it.each([
    ["objects", "管理者は、点検の結果⟦を報告書その他の記録を⟧保存しなければならない。"],
    ["objects", "会社は、通勤費の一部⟦を毎月手当を⟧支給するものとする。"],
    ["objects", "借主は、その事実⟦を貸主に事故届を⟧提出すること。"],
    ["clause", "⟦理事長は⟧、前項の規定による公告は、掲示により行う。"],
    ["clause", "避難の経路⟦が⟧確保することができないときは、使用を中止する。"],
    ["clause", "許可を受けた者⟦で⟧使用をやめようとするときは、届け出る。"],
    ["clause", "⟦当該貸与⟧する際に、使い方を説明する。"],
    ["clause", "対象となる経費⟦には⟧、次に掲げるものを除く。"],
    ["clause", "⟦委員会は⟧、前項の規定による公告は、掲示により行う。"],
    ["clause", "⟦この要綱は⟧、防犯を進めるため、防犯協議会（以下「協議会」という。）を置く。"],
    ["clause", "墓地の使用者（承継人を含む。）⟦が⟧変更したときは、届け出る。"],
    ["list", "備品を汚損し⟦、⟧紛失した者は、弁償する。"],
    ["list", "借主は、その権利を他人に譲渡し⟦、⟧転貸してはならない。"],
    ["list", "対象は、検診のうち歯科検診、眼科検診⟦、⟧結核検診とする。"],
    ["hanging", "台帳の⟦作成⟧又は保存する期間は、5年とする。"],
    ["ending", "館内では、飲食し⟦たり⟧、又は喫煙しないこと。"],
  ])("points at a broken %s: %s", async (rule, marked) => {
    const [from, to] = [marked.indexOf("⟦"), marked.indexOf("⟧") - 1];
    expect(await suggest(phrasing, marked.replace(/[⟦⟧]/g, ""))).toMatchObject([
      { rule: `phrasing/${rule}`, severity: "warning", from, to, edits: [] },
    ]);
  });

  it.each([
    "町長は、あらかじめ、協議会に意見を聴くものとする。",
    "借主は、規則により定める額を納める。",
    "保健師は、乳児のいる家庭に訪問し、助言する。",
    "借主は、退去の少なくとも30日以前に通知する。",
    "館長は、利用者より申出があったときは、鍵を貸す。",
    "手数料は、次に掲げる区分に応じ、当該各号に定める額とする。",
  ])("only hints at what some bureaus let stand: %s", async (text) => {
    expect(await suggest(phrasing, text)).toMatchObject([{ severity: "hint" }]);
  });

  itAccepts(phrasing, {
    "a payment in kind": "旅費は、現金支給するものとする。",
    "two objects, each with its verb": "市長は、その旨を申請をした者に通知しなければならない。",
    "two objects that share a verb": "会長は、甲を委員に、乙を幹事を補佐する職に任命するものとする。",
    "an object of a noun": "市長は、申請書を審査の上、決定を行うものとする。",
    "an object that is a standard": "市長は、前年の実績を基に補助金の額を算定するものとする。",
    "a condition before the topic": "申請者は、変更の場合は、届け出る。",
    "a person who can": "申請者が確認することができるよう、掲示する。",
    "an owner who changes something": "用途を所有者が変更したときは、届け出る。",
    "a topic that comes again in a new clause":
      "貸主は、鍵を渡し、その後の盗難について、貸主は責任を負わない。",
    "a name that ends as the next begins": "港町地区地区計画及び国勢調査調査区による。",
    "an effect that hardly reaches": "支援が及びにくい世帯を助ける。",
  });

  itReports(phrasing, {
    "の before a verb that ends its clause": [
      "店長は、売上⟦の⟧集計し、本部に報告する。",
      "phrasing/particle",
      "warning",
    ],
    "two objects": ["受付係は、氏名を確認⟦を⟧しなければならない。", "phrasing/particle", "warning"],
    "a conjunction with nothing after it": [
      "次のア⟦又は⟧に掲げる者は、除く。",
      "phrasing/particle",
      "warning",
    ],
    "an active verb beside a passive": [
      "登録を⟦取り消し⟧、又は停止された者は、証を返す。",
      "phrasing/voice",
      "warning",
    ],
    "one thing on both sides of 及び": ["添付書類は、定款⟦及び定款⟧とする。", "phrasing/repeated", "warning"],
  });

  itAccepts(phrasing, {
    "a causative": "市長は、職員を従事させることができる。",
    "の for the subject before a noun": "市長の指定する者は、立ち会う。",
    "a noun that ends like する": "許可の取消し、停止その他の処分をする。",
    "a loss beside a theft": "証を紛失し、又は窃取された者は、届け出る。",
    "a noun that goes on after 又は": "この条例又はこの条例に基づく規則に違反したとき。",
  });
});

describe("grammar", () => {
  itMends("hanging", [
    ["市長は、保育料を⟦減額⟧又は免除することができる。", "減額し、"],
    ["図書を⟦汚損⟧若しくは紛失した者は、弁償する。", "汚損し、"],
    ["部会は、専門の事項を⟦調査⟧及び審議する。", "調査し、"],
    ["資料を⟦コピー⟧又は転載する者は、申し出る。", "コピーし、"],
    ["鍵を⟦紛失⟧又は壊した者は、弁償する。", "紛失し、"],
    ["館長は、休館日を⟦変更⟧又は臨時に休館することができる。", "変更し、"],
    ["市長は、許可を⟦撤回⟧又は工事の中止を命ずることができる。", "撤回し、"],
  ]);
  itMends("hanging", [
    ["鍵を⟦紛失⟧又は使用に堪えない程度に壊した者は、届け出る。", "紛失し、"],
    ["備品を⟦譲渡⟧又は貸与（以下「譲渡等」という。）する者は、届け出る。", "譲渡し、"],
    ["事務室に⟦出入り⟧又は備品を持ち出すこと。", "出入りし、"],
  ]);
  itMends("clause", [["助成の対象者は、町内に住所を有する者（学生を除く。）⟦をいう⟧。", "とする"]]);
  itMends("conjunction", [["通知は、郵便⟦あるいは⟧電子メールで行う。", "又は"]]);
  itMends("subject", [
    ["審査会は、会長が招集し、⟦その議長とな⟧る。", "会長がその議長とな"],
    ["理事会は、必要に応じて理事長が招集し、⟦会議の議長とな⟧る。", "理事長が会議の議長とな"],
  ]);
  itMends("items", [["この要綱における用語の意義は、⟦当該各号⟧に定めるところによる。", "次の各号"]]);

  itReports(phrasing, {
    "a subject that is changed": [
      "管理者⟦が⟧変更したときは、届け出なければならない。",
      "phrasing/clause",
      "warning",
    ],
    "the same in an act, as some have it": [
      "この法律の管理者⟦が⟧変更したときは、届け出なければならない。",
      "phrasing/clause",
      "hint",
    ],
    "a hanging verb before a passive": ["手当が⟦廃止⟧又は停止された者を除く。", "phrasing/hanging", "hint"],
    "a hanging verb after its subject": [
      "受給者が⟦死亡⟧又は転出したときは、支給しない。",
      "phrasing/hanging",
      "hint",
      "受給者が死亡し、又は転出したときは、支給しない。",
    ],
    "a set phrase in a form that is good Japanese too": [
      "市長が調査の必要⟦を⟧認めるときは、立ち入る。",
      "phrasing/formula",
      "hint",
      "市長が調査の必要と認めるときは、立ち入る。",
    ],
    "a hanging verb in its old spelling": [
      "図書を⟦き損⟧又は汚損した者は、弁償する。",
      "phrasing/hanging",
      "warning",
      "図書をき損し、又は汚損した者は、弁償する。",
    ],
    "a hanging noun that takes no する": [
      "住所を⟦届出⟧又は申告した者に限る。",
      "phrasing/hanging",
      "warning",
    ],
    "あるいは beside 又は": [
      "職員は、欠勤し、⟦あるいは⟧早退し、又は外出してはならない。",
      "phrasing/conjunction",
      "warning",
    ],
    "a whole list with no conjunction": [
      "職員の種類は、正職員、嘱託員⟦、⟧臨時職員とする。",
      "phrasing/list",
      "warning",
    ],
    "a read-as clause worded as an amendment": [
      "同項中「10日」⟦を「5日」に⟧、「市長」を「館長」とする。",
      "phrasing/readAs",
      "warning",
      "同項中「10日」とあるのは「5日」と、「市長」とあるのは「館長」とする。",
    ],
  });

  itAccepts(phrasing, {
    "nouns that are the object of する": "使用料の減額又は免除をすることができる。",
    "nouns that share a particle": "市長は、基金を修繕又は改良に充当する。",
    "nouns in a clause of their own": "市長は、通知書を申請又は届出をした者に送付する。",
    "two causes of a loss": "証を紛失又は盗難により失った者は、届け出る。",
    "の for who does both": "町の設置又は管理する施設に置く。",
    "a noun that is no verb": "市長は、書類を会長又は理事に送付する。",
    "a noun made from a verb": "市長は、期日を変更又は取り消しの日とする。",
    "a whole or a part": "事務を全部又は一部委託する。",
    "a chair who is the topic": "会長は、会議を招集し、その議長となる。",
    "an open list": "備品は、机、椅子、書棚等とする。",
    "a list with its conjunction": "委員は、医師、教員、弁護士及び保護者とする。",
    "an amendment that moves a quoted item": "第3条中「甲」を「乙」に改め、「丙」を「丁」とする。",
  });
});

describe("private rules", () => {
  const check = (sentence: string) => suggestionsOf("phrasing", `第1条　${sentence}`, { mode: "contract" });

  it.each([
    ["formula", "乙は、前条⟦で→に⟧規定する通知をする。"],
    ["word", "通知の方法は、前条に⟦順→準⟧ずるものとします。"],
    ["word", "退会する者は、理由を⟦伏→付⟧して届け出る。"],
    ["partner", "甲又は乙は、解約することができる。甲⟦若しくは→又は⟧乙は、その旨を通知する。"],
    ["hanging", "乙は、物件を⟦改造→改造し、⟧又は第三者に転貸してはならない。"],
    ["hanging", "会員は、備品を汚損、⟦破損→破損し⟧、または持ち出してはなりません。"],
    ["word", "催告を受けたにも⟦関わらず→かかわらず⟧支払わないときは、解約します。"],
    ["word", "前項の規定に⟦係わらず→かかわらず⟧、会費は返しません。"],
    ["word", "当社は、情報の正確性を⟦保障→保証⟧するものではありません。"],
    ["word", "理事会は、理事長が⟦召集→招集⟧する。"],
    ["word", "この会則は、総会の日より⟦施工→施行⟧する。"],
    ["word", "会費は、前条の⟦規程→規定⟧により納める。"],
    ["repeated", "議事は、出席者の⟦過半数以上→過半数⟧で決する。"],
    ["particle", "料金（消費⟦税→税を⟧含みます。）は、前払いとします。"],
    ["particle", "「会員」とは、登録を終えた個⟦人→人を⟧いいます。"],
  ])("mends a slip of %s: %s", async (kind, marked) => {
    const [wrong, right] = ["$1", "$2"].map((side) => marked.replace(/⟦(.*)→(.*)⟧/, side));
    const found = await check(wrong);
    expect(found).toMatchObject([{ rule: `phrasing/${kind}`, severity: "warning" }]);
    expect(applyEdits(`第1条　${wrong}`, found[0].edits)).toBe(`第1条　${right}`);
  });

  it.each([
    "甲は、本契約を変更又は解除することができる。",
    "通知は、郵便あるいは電子メールで行います。",
    "本規約における用語の定義は、次のとおりとします。",
    "会員は、前項の定めるところにより会費を納める。",
    "会長に事故あるときは、副会長が代行する。",
    "金額の多少に関わらず、領収書を発行します。",
    "甲若しくは乙（その代理人を含む。）または丙は、異議を述べることができる。",
    "本規程は、4月1日より施行する。",
    "乙は、契約の日から施工する。",
    "ただし、会社が認めた場合は、その限りではない。",
    "本契約に定めるほか、必要な事項は、協議して定める。",
    "乙は、本契約に定める以外の費用を負担しない。",
    "乙は、前条の規定に定めるところにより支払う。",
    "本会は、親睦を目的としている。",
    "前号に掲げるもののほか、その他当社が認める行為",
    "各社が横並びに価格を定めてはならない。",
  ])("leaves their own manner alone: %s", async (sentence) => {
    expect(await check(sentence)).toEqual([]);
  });

  it.each([
    "当社は、氏名ならびに住所を記録します。",
    "当社は、氏名並びに住所を記録します。",
    "乙は、故意もしくは過失により生じた損害を賠償します。",
  ])("only hints at a conjunction that prose has alone: %s", async (sentence) => {
    expect(await check(sentence)).toMatchObject([{ rule: "phrasing/partner", severity: "hint" }]);
  });
});
