import { describe } from "vitest";
import { itAccepts, itReports } from "../../../test/check-tables.ts";
import { numbering } from "./numbering.ts";

/** A line for each label. */
const lines = (labels: string) => labels.replace(/(\S+) ?/g, "$1　市が定める。\n");

const WRAPPED =
  "第1条　会館を使おうとする者は、使う日の10日前までに申し込まなけ\nればならない。\n2　申込みの方法その他会館を使うために必要な事項については、";

const RULE = "numbering/sequence";

const withContents = (range: string) =>
  `目次\n第一章　総則（${range}）\n第二章　雑則（第四条）\n附則\n第一章　総則\n${lines("第一条 第二条 第三条")}第二章　雑則\n${lines("第四条")}`;

describe("numbering", () => {
  itAccepts(numbering, {
    "branch numbers": lines("第一条 第一条の二 第一条の二の二 第一条の三 第二条 一 一の二 二"),
    "deleted articles": `${lines("第一条")}第二条から第四条まで　削除\n第五条及び第六条　削除\n${lines("第七条")}`,
    "an item 二 after a subitem ハ": lines("第一条 一 イ ロ ハ 二 イ （１） （ｉ） （ｉｉ） （２） ロ 三"),
    "a first subitem on the line of its item": `${lines("第一条")}一　イ　市が定める。\n${lines("ロ ハ 二")}`,
    "the letters of a formula": "第1条　額は、次の式による。\nA＝a×v\na　単価\nb　日数\nv　容積",
    "digits for the parts of an item": `第一条　次の事項を調べる。\n一　港\n１　名称\n２　位置\n二　船\n１　船名\n２　長さ\n３　幅\n${lines("２")}`,
    "the kanji that a scan gives for kana": lines("第1条 (1) ア イ ウ エ 才 カ (2) イ ロ 八 ニ"),
    "kana that an amendment adds from the middle of アイウ": `渡船条例の一部を次のように改正する。\n第3条第2号に次のように加える。\n${lines("セ ソ タ チ")}`,
    "the municipal style": lines("第1条 (1) ア イ (ア) (イ) ウ (2) 2 (1) 第2条"),
    "a first paragraph numbered under its article": `第1条\n${lines("1 2")}`,
    "a supplement that counts anew": `${lines("第一条 第二条")}附　則\n${lines("第一条")}附　則\n${lines("１ ２")}`,
    "an extract": `${lines("第一条")}附　則　抄\n${lines("第一条 三 第九条 ４")}`,
    "provisions left out with （略）":
      "第4条　（略）\n2　前納する。\n3・4　（略）\n5　還付しない。\n（中略）\n第9条　定める。",
    "a list that begins again under a subheading": "第1条　次による。\n(1)　甲\n(2)　乙\n法人の場合\n(1)　丙",
    "provisions left out in other words": "第4条　［略］\n２～４　（現行どおり）\n５　定める。",
    "an excerpt": lines("第七条 第八条 第十五条 第三十条"),
    "the rows of a table": `第一条　次の表による。\n一　甲\n三　乙\n一　丙\n${lines("２")}`,
    "a sentence that begins with a number": `${lines("第一条")}１＋０．１×率\n一般の例による。\n${lines("２")}`,
    "a table of contents": withContents("第一条―第三条"),
    "inserted articles numbered like the amending act's own": `第一条　渡船法の一部を次のように改正する。
第三条を次のように改める。\n${lines("第三条")}第一条から第三条までを次のように改める。\n${lines("第一条 第二条 第三条")}`,
    "two laws in one file": `${lines("第一条 第二条")}渡船法施行規則\n${lines("第一条")}`,
    "an amending act": `第一条　渡船法の一部を次のように改正する。
第九条の次に次の二条を加える。
${lines("第九条の二 ２ 第九条の三")}第十二条第四項を次のように改める。
${lines("４")}第十三条に次の一号を加える。
${lines("七")}第二条　港則法の一部を次のように改正する。
第三条を次のように改める。
${lines("第三条 第三条")}附　則\n${lines("第一条")}`,
  });

  itReports(numbering, {
    "the numeral 二 for the subitem ニ": [
      lines("第一条 一 イ ロ ハ ⟦二⟧ ホ 二 三"),
      RULE,
      "warning",
      lines("第一条 一 イ ロ ハ ニ ホ 二 三"),
    ],
    "a repeated label on a line of its own": [
      "第1条（会費）\n第1項\n納める。\n⟦第1項⟧\n返さない。",
      RULE,
      "error",
      "第1条（会費）\n第1項\n納める。\n第2項\n返さない。",
    ],
    "a citation that a page's margin has cut": [
      `${WRAPPED}第1\n⟦2条⟧による。`,
      "numbering/cut",
      "hint",
      `${WRAPPED}第12条による。`,
    ],
    "two lists run together, with no fix": [lines("第1条 (1) (2) (3) ⟦(1)⟧ (2)"), RULE, "error"],
    "chapters that each count anew": [lines("第1章 第1条 第2条 第2章 ⟦第1条⟧ 第2条"), RULE, "hint"],
    "a skipped last paragraph": [lines("第一条 ２ ⟦４⟧"), RULE, "error", lines("第一条 ２ ３")],
    "a mistyped paragraph": [lines("第一条 ２ ⟦４⟧ ４ ５"), RULE, "error", lines("第一条 ２ ３ ４ ５")],
    "a repeated item": [lines("第1条 (1) (2) ⟦(2)⟧ (3)"), RULE, "error", lines("第1条 (1) (2) (3) (4)")],
    "a list that starts late": [lines("第一条 ⟦二⟧ 三"), RULE, "error", lines("第一条 一 二")],
    "two articles swapped": [
      lines("第一条 ⟦第三条⟧ 第二条 第四条"),
      RULE,
      "error",
      lines("第一条 第二条 第三条 第四条"),
    ],
    "a skipped branch": [
      lines("第一条 ⟦第一条の三⟧ 第二条"),
      RULE,
      "error",
      lines("第一条 第一条の二 第二条"),
    ],
    "a skipped subitem": [lines("第一条 一 イ ⟦ハ⟧"), RULE, "error", lines("第一条 一 イ ロ")],
    "a skipped chapter": [
      lines("第一章 第一条 第二章 第二条 第三章 ⟦第五章⟧"),
      RULE,
      "error",
      lines("第一章 第一条 第二章 第二条 第三章 第四章"),
    ],
    "a gap in inserted text": [
      `第五条の次に次の一条を加える。\n${lines("第五条の二 ⟦３⟧")}`,
      RULE,
      "error",
      `第五条の次に次の一条を加える。\n${lines("第五条の二 ２")}`,
    ],
    "an insertion before branches and deleted articles": [
      `${lines("第一条 ⟦第一条⟧ 第一条の二")}第二条及び第三条　削除\n第四条　第一条の二と民法第一条と「第一条」による。`,
      RULE,
      "error",
      `${lines("第一条 第二条 第二条の二")}第三条及び第四条　削除\n第五条　第二条の二と民法第一条と「第一条」による。`,
    ],
    "a removal, and leaves alone what cited the removed article": [
      `${lines("第一条 第二条")}⟦第四条⟧　第三条及び第五条による。\n${lines("第五条")}`,
      RULE,
      "error",
      `${lines("第一条 第二条")}第三条　第三条及び第四条による。\n${lines("第四条")}`,
    ],
    "an insertion that makes a number longer, in a house that narrows long numbers": [
      `${lines("第８条 第９条")}⟦第９条⟧　第９条による。\n${lines("第10条")}`,
      RULE,
      "error",
      `${lines("第８条 第９条")}第10条　第10条による。\n${lines("第11条")}`,
    ],
    "a provision that has lost its line break": [
      "第一条　市が定める。⟦２⟧　町が定める。\n３　村が定める。",
      RULE,
      "warning",
      "第一条　市が定める。\n２　町が定める。\n３　村が定める。",
    ],
    "a gap where the structure was guessed, as a warning": [
      "第1条（会費）\n1. 納める。\n⟦3.⟧ 返さない。",
      RULE,
      "warning",
      "第1条（会費）\n1. 納める。\n2. 返さない。",
    ],
    "a stale table of contents": [
      withContents("⟦第一条・第二条⟧"),
      "numbering/contents",
      "warning",
      withContents("第一条―第三条"),
    ],
  });
});
