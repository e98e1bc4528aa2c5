import { describe, expect, it } from "vitest";
import { itAccepts, itReports, suggest } from "../../../test/check-tables.ts";
import { references } from "./references.ts";

/** A whole law whose third article is `third`. */
const law = (third: string, supplement = "附　則\nこの法律は、公布の日から施行する。") =>
  `第一条　船長は、次に掲げる物を備える。
一　浮輪
二　次に掲げる灯火
イ　白灯
ロ　紅灯
２　船長は、毎年点検をする。
第二条　削除
第三条　${third}
第三条の二　市は、渡船を助成する。
${supplement}`;

describe("references", () => {
  itAccepts(references, {
    "citations that lead somewhere": law(
      "第一条第一項第二号ロ、同条第二項及び次条並びに第三条の二の規定による。",
    ),
    "a list that keeps its article": law("第一条第一項及び第二項の規定による。"),
    "a bracket that narrows a citation": law("第一条（第二項を除く。）の規定による。"),
    "a range that ends at a deleted article": law("第一条から前条までの規定による。"),
    "another law": law("民法（明治二十九年法律第八十九号）第九十条、法第八条及び同法第七条第四項による。"),
    "a law whose name ends like our own": law("教育基本法第九条による。"),
    "a law whose title does not end like one": law(
      "皇室典範第九条、渡船取締ノ件（明治九年太政官布告第一号）第九条及び渡船心得(昭和2年逓信省令第1号。以下同じ。)附則第九条による。",
    ),
    "our own law before an amendment": law("改正前のこの法律第九条及び第十条による。"),
    "items that list provisions of another law": law(
      "次の各号に掲げる商法の規定の期間は、当該各号による。\n一　第九条及び第十条　一年\n二　船長　第十二条",
    ),
    "items that list provisions within another law": law(
      "届出は、商法中、次に掲げる規定に基づくものとする。\n一　第九条（第十条において準用する場合を含む。）",
    ),
    "a sentence that says how an applied law is read": law(
      "商法第八条から第十条までの規定は、渡船について準用する。この場合において、これらの規定（第九条を除く。）中「甲」とあるのは「乙」と、第十条中「丙」とあるのは「丁」と読み替える。",
    ),
    "the supplement of the law just cited": law("商法附則第二項の船については、同附則第五項の例による。"),
    "前号 in a list that is run on": law("次の物を備える。(1)浮輪 (2)前号の予備"),
    "items that say how another law is read": law(
      "商法第八条から第十条までを準用し、次のように読み替える。\n一　第九条中「甲」とあるのは、「乙」",
    ),
    "citations chained after another law": law(
      "渡船法第八条第一項ただし書、第九条（第四項を除く。）及び第十条から第十二条までによる。",
    ),
    "a provision that another law applies": law("渡船法第八条において準用する第九条ノ二第三項による。"),
    "a loose list after another law": law("河川法第六条の区域及び第五十四条第一項又は第二項の区域とする。"),
    "同条 after another law": law("渡船法第一条の権利は、同条第九項による。"),
    "a read-as clause": law(
      "同法の適用については、商法第八条中「第九条」とあるのは「前五項」と、第十条中「甲」とあるのは「乙」とする。",
    ),
    "words that look like citations": law(
      "第九号被保険者は、事前条件と同条約を様式第八号と予算（第7号）で示す。",
    ),
    "a row of a table": law("別表の三の項に掲げる者は、同項の額を納める。"),
    "the items of a table": law("別表第一各号（第十号を除く。）に掲げる者とする。"),
    "the numbers of court cases": law(
      "平成27年(あ)第703号及び平成七年（フ）第三六号、第三七号の事件による。",
    ),
    "a blank law number": law("港湾法（令和　　年法律第　　号）第九条による。"),
    "a supplement that numbers itself anew": law(
      "市が定める。",
      "附　則\n第一条　施行する。\n第二条　前条及び附則第一条は、第三条に及ぶ。",
    ),
    "the supplement of an amending act": law(
      "市が定める。",
      "附　則　（令和二年法律第五号）　抄\n第九条　第四十条及び前条の規定による。",
    ),
    "another law's articles, listed with words between": law(
      "地方自治法第二百二十五条の使用料、第二百二十七条の手数料及び第二百二十八条の過料による。",
    ),
    "the items of a paragraph that was just cited": law("第一条第一項の物は、第二号の場合には、夜に用いる。"),
    "a sentence that opens with a citation":
      "第一条（発効）\n四月に効力を生ずる。\n第二条（特例）\n第一条 は、適用しない。",
    "another law's list with 各項 in it": law(
      "法第八条第一項から第三項までの各項ただし書、第九条又は第十条の許可による。",
    ),
    "another law's list that a slip breaks": law(
      "法第八条第一項だし書、第九条及び第十条第二項の許可による。",
    ),
    "the same where this law has the articles too": law(
      "法第八条第一項だし書、第三条の二第一項又は第一条第五項の許可による。",
    ),
    "another law's list that goes on in the next line": law(
      "法第八条第一項、\n第二項、第九条及び第十条の許可による。",
    ),
    "the same, broken inside a citation": law("法第八条\n第二項、第九条及び第十条の許可による。"),
    "a bill's table, which is the amended law's":
      "第1条　甲市給与条例の一部を次のように改正する。\n別表を次のように改める。\n附　則\n施行する。\n別表（第3条関係）",
    "another law's forms":
      "第1条　省令第10条に定める計画書のうち別記第64号様式による。\n別記第1号様式（第1条関係）",
    "a form whose heading is garbled":
      "第1条　第2号様式による。\n第1号様式（第1条関係）　第2号様式（第1条関係）",
    "deleted articles that are labelled with および":
      "第1条　定める。\n第2条および第3条　削除\n第4条　第1条による。",
    "sentences that are there":
      "第1条　許可を受ける。変更も、同様とする。\n2　前納する。ただし、後納もできる。\n第2条　前条第1項後段及び第2項ただし書による。",
    "a history note": law("市が定める。\n（平20条例22・旧第九条繰上）"),
    "a table that was not pasted with the text": law("別表第三による。"),
    "items with no numbers":
      "第1条（禁止）\n次の行為を禁じます。\n・転売\n・貸与\n第2条（解除）\n前条第2号の場合は、解除します。",
    "a list of 1. called 項":
      "第1条　次のとおりとする。\n1. 納める。\n2. 前項の額は、返さない。\n第2条　前条第2項による。",
    "an amending act": `第一条　渡船法の一部を次のように改正する。
第九条第三項中「前二項」を「第八条」に改め、同条の次に次の一条を加える。
第九条の二　前条第四項及び第三十条の規定による。
２　前項の届出は、書面でする。
附　則
この法律は、公布の日から施行する。ただし、第九条の改正規定は、四月一日から施行する。`,
  });

  itReports(references, {
    "前号 at the opening of an article": [
      law("市は、⟦前号⟧の灯火を検査する。"),
      "references/missing",
      "warning",
    ],
    "前各号 there": [law("⟦前各号⟧に掲げる物は、市が検査する。"), "references/missing", "warning"],
    "an article beyond the last": [law("⟦第四条⟧の規定による。"), "references/missing", "warning"],
    "a missing branch": [law("⟦第三条の三⟧の規定による。"), "references/missing", "warning"],
    "a missing paragraph": [law("⟦第一条第三項⟧の規定による。"), "references/missing", "warning"],
    "a missing item in a list": [
      law("第一条第一項第一号及び⟦第三号⟧による。"),
      "references/missing",
      "warning",
    ],
    "a missing subitem": [law("⟦第一条第一項第二号ハ⟧による。"), "references/missing", "warning"],
    "a missing paragraph of 同条": [
      law("第一条の物は、⟦同条第五項⟧による。"),
      "references/missing",
      "warning",
    ],
    "our own article after another law's sentence": [
      law("民法第一条による。⟦第九条⟧も同じ。"),
      "references/missing",
      "warning",
    ],
    "an item that lists our own provisions": [
      law("商法によるほか、次に掲げるこの法律の規定による。\n一　⟦第九条⟧"),
      "references/missing",
      "warning",
    ],
    "a missing article of the supplement": [
      law("附則⟦第四条⟧による。", "附則\n第一条　施行する。"),
      "references/missing",
      "warning",
    ],
    "the municipal style": [
      "第1条 市は、助成する。\n第2条 ⟦第1条第2項⟧による。",
      "references/missing",
      "warning",
    ],
    "前項 in a first paragraph": [law("⟦前項⟧の規定による。"), "references/missing", "error"],
    "前各号 in a first item": [law("次のとおりとする。\n一　⟦前各号⟧の物"), "references/missing", "error"],
    "次項 in a last paragraph": [law("⟦次項⟧の規定による。"), "references/missing", "error"],
    "前二項 in a second paragraph": [
      law("定める。\n２　⟦前二項⟧による。"),
      "references/missing",
      "error",
      law("定める。\n２　前項による。"),
    ],
    "前項 in an inserted article": [
      "第五条の次に次の一条を加える。\n第五条の二　⟦前項⟧による。",
      "references/missing",
      "error",
    ],
    "a range that runs backwards": [law("第三条の二から⟦第一条⟧までによる。"), "references/missing", "error"],
    "an excerpt from the middle, once": [
      "⟦第七条⟧　前条及び第二条の規定による。\n第八条　第二十条及び次条による。",
      "references/excerpt",
      "hint",
    ],
    "次条 where the text may only have been cut short": [
      "第一条　市が定める。\n第二条　⟦次条⟧による。",
      "references/missing",
      "warning",
    ],
    "a citation without its second 第": [
      "第1条　納める。\n第2条　⟦第1条2項⟧による。",
      "references/missing",
      "warning",
    ],
    "a citation without its 条": [
      "第1条　納める。\n2　年額とする。\n第2条　⟦第1第2項⟧による。",
      "references/incomplete",
      "warning",
      "第1条　納める。\n2　年額とする。\n第2条　第1条第2項による。",
    ],
    "the end of a range with 本項 and 乃至": [
      "第1条　本項第1号乃至⟦第7号⟧による。\n(1) 甲\n(2) 乙",
      "references/missing",
      "warning",
    ],
    "a reference that opens a sub-item": [
      law("次による。\n一　次の物\nイ　⟦第九条⟧の物"),
      "references/missing",
      "warning",
    ],
    "a missing table": [
      "第1条　⟦別表第3⟧による。\n別表第1（第1条関係）\n甲",
      "references/missing",
      "warning",
    ],
    "an article that a table's heading cites": [
      "第1条　別表による。\n別表（⟦第7条⟧関係）\n甲",
      "references/missing",
      "warning",
    ],
    "this law cited by its title": [
      "甲市公園条例\n第1条　甲市公園条例⟦第9条⟧による。",
      "references/missing",
      "warning",
    ],
    "an article cited with radicals": [
      "第⼀条　定める。\n第二条　⟦第⼗条⟧による。",
      "references/missing",
      "warning",
    ],
    "our own article after another law's, in a new clause": [
      law("民法第一条の規定にかかわらず、市長は、⟦第九条⟧の許可をする。"),
      "references/missing",
      "warning",
    ],
    "a 後段 of one sentence": [law("⟦第一条第二項後段⟧による。"), "references/missing", "warning"],
    "a 後段 where only a bracket has a stop": [
      "第1条　船（はしけを含む。）は、届け出る。\n第2条　⟦前条後段⟧による。",
      "references/missing",
      "warning",
    ],
    "a missing proviso": [law("⟦第一条第一項ただし書⟧による。"), "references/missing", "warning"],
    "前二項 for the items before": [
      law("次による。\n一　甲\n二　乙\n三　⟦前二項⟧に掲げるもののほか、丙"),
      "references/level",
      "warning",
      law("次による。\n一　甲\n二　乙\n三　前二号に掲げるもののほか、丙"),
    ],
    "a copy that has lost its later paragraphs, once": [
      "第1条　⟦次項⟧による。\n第2条　前条第2項による。\n第3条　前条第1項による。\n第4条　定める。\n第5条　定める。",
      "references/excerpt",
      "hint",
    ],
    "a deleted article": [law("⟦第二条⟧の規定による。"), "references/deleted", "warning"],
    "同項 after no paragraph": [law("第一条の物は、⟦同項⟧による。"), "references/same", "warning"],
  });

  it("reports each of many dangling references", async () => {
    const found = await suggest(references, "第一条　第九条及び第十条による。\n第二条　第二十条による。");
    expect(found.map(({ details }) => details.cited)).toEqual(["第九条", "第十条", "第二十条"]);
  });
});
