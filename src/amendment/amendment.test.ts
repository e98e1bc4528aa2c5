import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { writeAmendment } from "../files/amendment-docx.ts";
import { openFile } from "../files/open.ts";
import { Law } from "../law/index.ts";
import { applyEdits } from "../text/edit.ts";
import { kanjiNumeral, toFullWidth } from "../text/numerals.ts";
import { apply } from "./apply.ts";
import { withRuledRows } from "./bill/rows.ts";
import { draft } from "./draft.ts";
import { amendmentsIn } from "./parse.ts";
import { comparisonOf } from "./print-comparison.ts";

const LAW = `灯台法
目次
第一章　総則（第一条・第二条）
第二章　管理（第三条・第四条）
附則
第一章　総則
（目的）
第一条　この法律は、灯台の管理について定める。
（定義）
第二条　この法律において「灯台」とは、次に掲げる施設をいう。
一　沿岸灯台
二　防波堤灯台
三　灯標であつて次に掲げるもの
イ　岩礁に置くもの
ロ　浅瀬に置くもの
四　照射灯
五　導灯
第二章　管理
（届出）
第三条　灯台を設置する者は、長官に届け出なければならない。ただし、仮設のものは、この限りでない。
２　長官は、第二条の施設を点検する。この場合において、副長官は、第二条の二の記録を作る。
３　手数料は、千円とする。
（報告）
第四条　管理者は、毎年、報告をする。
附　則
この法律は、公布の日から施行する。
別表（第三条関係）
区分\t金額
新設\t千円
変更\t千円
`;

const OPENING = "　灯台法の一部を次のように改正する。";

function applied(law: string, amendment: string) {
  const { edits, faults } = apply(new Law(law), amendmentsIn(new Law(amendment)));
  const found = faults.map(({ cause, at }) => `${cause} ${amendment.slice(at.from, at.to)}`);
  return { text: edits && applyEdits(law, edits), faults: found };
}

/** `LAW` with each text of a pair replaced by the next. */
function changed(pairs: string[]): string {
  const text = pairs.reduce((law, old, i) => (i % 2 ? law : law.replace(old, pairs[i + 1])), LAW);
  expect(text).not.toBe(LAW);
  return text;
}

test.each(["略", "（略）", "（省略）"])("a new form keeps the %s that stands for its content", (omission) => {
  const old = `${LAW}様式第一号（第三条関係）\n${omission}\n`;
  const now = `${old}様式第二号（第四条関係）\n${omission}\n`;
  expect(applied(old, draft(new Law(old), new Law(now)).lines.join("\n"))).toEqual({ text: now, faults: [] });
});

describe("an amendment in official form is both drafted and applied", () => {
  test.each([
    ["第一条中「管理」を「運営」に改める。", "の管理", "の運営"],
    ["第一条中「灯台」の下に「及び浮標」を加える。", "灯台の管理", "灯台及び浮標の管理"],
    ["第四条中「、毎年」を削る。", "、毎年", ""],
    ["第三条第二項中「第二条の施設」を「前条の施設」に改める。", "第二条の施設", "前条の施設"],
    ["第三条第一項ただし書中「仮設」を「臨時」に改める。", "仮設", "臨時"],
    ["第二条第三号イ中「岩礁」を「暗礁」に改める。", "岩礁", "暗礁"],
    ["第三条第一項ただし書を削る。", "ただし、仮設のものは、この限りでない。", ""],
    ["第三条第二項後段を削る。", "この場合において、副長官は、第二条の二の記録を作る。", ""],
    [
      "第四条に次のただし書を加える。\n　ただし、休止中は、この限りでない。",
      "をする。",
      "をする。ただし、休止中は、この限りでない。",
    ],
    [
      "第四条に後段として次のように加える。\n　変更したときも、同様とする。",
      "をする。",
      "をする。変更したときも、同様とする。",
    ],
    ["第三条の見出しを「（設置）」に改める。", "（届出）", "（設置）"],
    [
      "第四条（見出しを含む。）中「報告」を「届出」に改める。",
      "（報告）",
      "（届出）",
      "報告をする",
      "届出をする",
    ],
    [
      "第四条を次のように改める。\n第四条　削除",
      "（報告）\n第四条　管理者は、毎年、報告をする。",
      "第四条　削除",
    ],
    ["第三条第一項及び第二項を削り、同条第三項を同条とする。", /灯台を設置.*\n.*\n３　/, ""],
    ["第三条中第二項を削り、第三項を第二項とする。", /２　.*\n３/, "２"],
    [
      "第三条中第一項を削り、第二項を第一項とし、第三項を第二項とする。",
      /灯台を設置.*\n２　/,
      "",
      "３　",
      "２　",
    ],
    [
      "第四条に次の一項を加える。\n２　様式は、省令で定める。",
      "をする。",
      "をする。\n２　様式は、省令で定める。",
    ],
    [
      "第四条を同条第二項とし、同条に第一項として次の一項を加える。\n　台帳は、省令で定める。",
      "管理者は",
      "台帳は、省令で定める。\n２　管理者は",
    ],
    [
      "第二条中第五号を第六号とし、第二号から第四号までを一号ずつ繰り下げ、第一号の次に次の一号を加える。\n　二　港湾の標識",
      ...["五　", "六　", "四　", "五　", "三　", "四　", "二　", "二　港湾の標識\n三　"],
    ],
    [
      "第二条第三号中ロをハとし、イの次に次のように加える。\n　　ロ　砂州の標識",
      "ロ　",
      "ロ　砂州の標識\nハ　",
    ],
    [
      "第一章中第二条の次に次の一条を加える。\n第二条の二　国は、記録を備える。",
      "導灯",
      "導灯\n第二条の二　国は、記録を備える。",
    ],
    [
      "第二章の次に次の一章を加える。\n　　　第三章　雑則\n第五条　細目は、省令で定める。",
      "附　則",
      "第三章　雑則\n第五条　細目は、省令で定める。\n附　則",
    ],
    ["第二章を削る。", /第二章　管理\n[\s\S]*(?=附　則)/, ""],
    ["第二章の章名を次のように改める。\n　　　第二章　運営", "管理\n（届出）", "運営\n（届出）"],
    ["第二章の章名中「管理」の下に「及び運営」を加える。", "管理\n（届出）", "管理及び運営\n（届出）"],
    ["第四条の前に次の章名を付する。\n　　　第三章　雑則", "（報告）", "第三章　雑則\n（報告）"],
    [
      "第四条の前に次の章名及び節名を付する。\n　　　第三章　雑則\n　　　　第一節　報告",
      "（報告）",
      "第三章　雑則\n第一節　報告\n（報告）",
    ],
    ["題名を次のように改める。\n　　　航路標識法", "灯台法", "航路標識法"],
    ["目次中「第四条」を「第五条」に改める。", "第四条）", "第五条）"],
    ["附則中「公布」を「告示」に改める。", "公布", "告示"],
    [
      "附則を附則第一項とし、同項に見出しとして「（施行期日）」を付する。\n　附則に次の一項を加える。\n２　旧法は、廃止する。",
      /この法律は、公布.*/,
      "（施行期日）\n１　$&\n２　旧法は、廃止する。",
    ],
    ["別表に備考として次のように加える。\n備考　前納とする。", /$/, "備考　前納とする。\n"],
    [
      "別表を次のように改める。\n別表（第三条関係）\n区分\t金額\t期限\n新設\t千円\t一月\n変更\t千円\t二月",
      "金額",
      "金額\t期限",
      "千円\n",
      "千円\t一月\n",
      /千円\n$/,
      "千円\t二月\n",
    ],
    ["別表変更の項中「千円」を「五百円」に改める。", "変更\t千円", "変更\t五百円"],
    ["別表新設の項を削る。", "新設\t千円\n", ""],
    ["別表新設の項の次に次のように加える。\n移設\t八百円", "変更\t", "移設\t八百円\n変更\t"],
  ])("%s", (instruction, ...pairs) => {
    const after = changed(pairs);
    expect(draft(new Law(LAW), new Law(after))).toEqual({
      lines: `${OPENING}\n　${instruction}`.split("\n"),
      unsaid: [],
    });
    expect(applied(LAW, `${OPENING}\n${instruction}`)).toEqual({ text: after, faults: [] });
  });
});

describe("apply", () => {
  test.each([
    [
      "第二条第三号イ及びロ中「置く」を「建てる」に改める。",
      "岩礁に置く",
      "岩礁に建てる",
      "浅瀬に置く",
      "浅瀬に建てる",
    ],
    ["第一条中「法律」を「灯台」に、「灯台」を「浮標」に改める。", "この法律は、灯台", "この灯台は、浮標"],
    ["第二条中「「灯台」を「「標識」に改める。", "「灯台", "「標識"],
    ["第二条第四号及び第五号を削る。", "四　照射灯\n五　導灯\n", ""],
    ["第二条第三号中イを削り、ロをイとする。", "イ　岩礁に置くもの\nロ", "イ"],
    ["第三条第一項本文中「長官」を「大臣」に改める。", "長官に", "大臣に"],
    ["第三条第二項後段を次のように改める。\n記録は、公表する。", /この場合.*/, "記録は、公表する。"],
    ["第三条第二項を削り、同条第三項を同条第二項とする。", /２　.*\n３/, "２"],
    ["第二条第三号ロを同号ハとし、同号イの次に次のように加える。\nロ　砂州", "ロ　", "ロ　砂州\nハ　"],
    ["第二条第四号を同条第六号とする。", "四　照射灯\n五　導灯", "五　導灯\n六　照射灯"],
    ["第二条中第一号を削り、第五号を第一号とする。", "\n五　導灯", "", "沿岸灯台", "導灯"],
    ["第四条の見出しを削る。", "（報告）\n", ""],
    ["第二条及び第三条中第二項を削る。", /（定義）[\s\S]*導灯\n/, "", /２　.*\n/, ""],
    ["本則（第二条及び第三条を除く。）中「灯台」を「浮標」に改める。", "灯台の管理", "浮標の管理"],
    [
      "第三条（第二項を除く。）中「長官」を「大臣」に改め、同条第三項を削る。",
      "長官に",
      "大臣に",
      /３　.*\n/,
      "",
    ],
    ["第二章中第四条を第五条とする。", "第四条　", "第五条　"],
    [
      "目次中「第四条）」を「第四条）\n第三章　雑則（第五条）」に改める。",
      "第四条）",
      "$&\n第三章　雑則（第五条）",
    ],
    ["第二章の章名中「管理」を「運営」に改める。", "管理\n（届出）", "運営\n（届出）"],
    ["別表を次のように改める。\n区分\t料金\n一律\t百円", /区分[\s\S]*/, "区分\t料金\n一律\t百円\n"],
    ["第四条の見出しを削る。第一条中「管理」を「運営。」に改める。", "（報告）\n", "", "の管理", "の運営。"],
    [
      "第四条に次の一項を加える。２　前納とする。第二条第五号を削る。",
      "をする。",
      "をする。\n２　前納とする。",
      "\n五　導灯",
      "",
    ],
    [`${OPENING}第二条第五号を削る。`, "\n五　導灯", ""],
    ["第一条中「管理」を\n　「運営」に改める。", "の管理", "の運営"],
    ["第一条中「管\n理」を「運営」に改\n\nめる。", "の管理", "の運営"],
    ["第四条に次の一項を加え\nる。\n２　前納とする。", "をする。", "をする。\n２　前納とする。"],
    ["「第二章　管理」を「第三章　運営」に改める。", "第二章　管理\n", "第三章　運営\n"],
    [
      "附則を附則第一項とし、附則に次の一項を加える。\n２　旧法は、廃止する。",
      /この法律は、公布.*/,
      "１　$&\n２　旧法は、廃止する。",
    ],
    [
      "附則に次の一項を加える。\n（特例）\n２　当分の間、無料とする。",
      /この法律は、公布.*/,
      "１　$&\n（特例）\n２　当分の間、無料とする。",
    ],
    ["第三条の見出しを「設置」に改める。", "（届出）", "（設置）"],
    ["別表中「第三条関係」を「第四条関係」に改める。", "第三条関係", "第四条関係"],
    [
      "第二条各号列記以外の部分を次のように改める。\n灯台は、次のものとする。\n一　灯標",
      /この法律において[\s\S]*導灯/,
      "灯台は、次のものとする。\n一　灯標",
    ],
    ["別表中「新設　千円」を「新設　百円」に改める。", "新設\t千円", "新設\t百円"],
    ["別表変更の項の下欄中「千円」を「百円」に改める。", "変更\t千円", "変更\t百円"],
    ["別表を次のように改める。\n別表\n一律\t百円", /別表（[\s\S]*/, "別表\n一律\t百円\n"],
  ])("%s", (instruction, ...pairs) => {
    expect(applied(LAW, instruction)).toEqual({ text: changed(pairs), faults: [] });
  });

  test.each([
    ["第四条中「手数料」を「料金」に改める。", "noWords 「手数料」"],
    ["第三条中「届出」を「申請」に改める。", "noWords 「届出」"],
    ["第三条第五項を削る。", "noProvision 第三条第五項"],
    ["第四条ただし書を削る。", "noProvision 第四条ただし書"],
    ["第三条第一項後段を削る。", "noProvision 第三条第一項後段"],
    ["第一章中第四条を第五条とする。", "noProvision 第一章中第四条"],
    ["第三条に次の一号を加える。\n一　新設", "whichParagraph 第三条"],
    ["第三条に後段として次のように加える。\n変更も、同様とする。", "whichParagraph 第三条"],
    ["目次及び章名を削る。", "unsupported 章名"],
    ["第一条及び第四条中見出しを削る。", "unsupported 見出し"],
    ["章名を削る。", "unsupported 章名"],
    ["第三条（第二項を除く。）を削る。", "unsupported 第三条"],
    ["第四条を削除する。", "unreadable 削除する"],
    ["第三条中第二項を第三項とする。", "numberTaken 第三項"],
    ["第三条の次に次の一条を加える。\n第四条　削除", "numberTaken 一条"],
    ["第三条第二項中「第二条」を「前条」に改める。", "insideNumber 「第二条」"],
    ["第一条中「灯台の」を「浮標の」に、「の管理」を「の運営」に改める。", "overlap 「の管理」"],
    ["第三条第一項に次のただし書を加える。\nただし、別とする。", "alreadyThere 第三条第一項"],
    [
      "第二条に次のただし書を加える。\nただし、次のものを除く。\n一　仮設のもの",
      "itemsThere 第二条に次のただし書を加える。",
    ],
    ["第四条の次に次の二条を加える。\n第五条　削除", "count 二条"],
    ["第四条の次に次の一条を加える。\n第九条　削除", "cannotFollow 第九条"],
    ["第四条に次の一項を加える。\n２様式は、省令で定める。", "tightLabel 第四条に次の一項を加える。"],
    ["第四条に次の一項を加える。", "noText 第四条に次の一項を加える。"],
    ["第四条中「毎年」を「毎月」を改める。", "particle を"],
    ["目次中「第二条）\n第二章」を「第三条）」に改める。", "unsupported 「第二条）\n第二章」"],
    ["第四条をよろしく直す。", "unreadable よろしく直す"],
    ["第四条のうち浮標法第二条の改正規定を削る。", "unsupported 第四条のうち浮標法第二条の改正規定"],
    ["次の表により、改正前欄の規定を改める。", "noTable 次の表により、改正前欄の規定を改める。"],
  ])("leaves the whole law alone for %s", (instruction, fault) => {
    const amendment = `${OPENING}\n附則中「公布」を「告示」に改める。\n${instruction}`;
    expect(applied(LAW, amendment)).toEqual({ text: undefined, faults: [fault] });
  });

  test.each([
    "第一条中の「管理」を「運営」に改正する。",
    "様式第一号から様式第三号までを別紙のとおり改める。",
    "第二条を削除する。",
    "令和七年三月一日提出",
    "提案理由",
    "なお、この案は財政課と協議済みである。",
    "以上",
  ])("does not take %s for new text", (line) => {
    const { text, faults } = applied(
      LAW,
      `${OPENING}\n第四条に次の一項を加える。\n２　前納とする。\n${line}`,
    );
    expect([text, faults.length]).toEqual([undefined, 1]);
  });

  test.each([
    "第四条の次に次の一条を加える。\n第五条　細目は、省令で定める。",
    "第二条に次の一号を加える。\n六　霧信号所",
    "第四条に次のただし書を加える。\nただし、休止中は、この限りでない。",
    "題名を次のように改める。\n航路標識法",
    "第一条の前に次のように加える。\n第一節　通則",
    "別表変更の項の次に次のように加える。\n廃止\t百円",
    "別表を次のように改める。\n別表\n一律\t百円",
    "附則を次のように改める。\n附　則\nこの法律は、告示の日から施行する。",
  ])("keeps a remark out of the law after %j", (instruction) => {
    expect(applied(LAW, instruction).faults).toEqual([]);
    expect(applied(LAW, `${instruction}\n詳細は担当課に問い合わせること。`).text).toBeUndefined();
  });

  test.each([
    [LAW, "第五条　額は、次の算式による。\n甲×乙\n甲は、日数とする。"],
    [LAW, "第五条　細目は、省令で\n定める。"],
    [LAW.replace(/[２３]　/g, ""), "第五条　細目は、省令で定める。\n様式も、同様とする。"],
  ])("takes lines with no label that are part of a provision (%#)", (law, article) => {
    expect(applied(law, `第四条の次に次の一条を加える。\n${article}`).text).toContain(article);
  });

  test("does not pass over a faulty line before the first sound instruction", () => {
    expect(applied(LAW, "第一条中の「管理」を「運営」に変更する。\n第四条を削る。").text).toBeUndefined();
  });

  test("gives the same law wherever a page's margin breaks the lines, and reports a fault where it was typed", () => {
    const bill = (words) => `灯台法（昭和二十四年法律第九十九号）の一部を次のように改正する。
第三条第一項中「灯台を設置する者」を「灯台（仮設のものを含む。）を設置し、又は管理する者」に改め、同条第三項中「${words}」を「二千円」に改める。
第四条の次に次の一条を加える。
第五条　この法律に定めるもののほか、この法律の実施のための手続その他この法律の施行に関し必要な事項は、省令で定める。`;
    for (let width = 25; width < 50; width++) {
      const wrapped = (text) => text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&\n");
      expect(applied(LAW, wrapped(bill("千円")))).toEqual(applied(LAW, bill("千円")));
      expect(
        applied(LAW, wrapped(bill("百円")))
          .faults.join()
          .replace("\n", ""),
      ).toBe("noWords 「百円」");
    }
  });

  test.each(["灯台法", "さいたま市公園条例", "こども基本法"])(
    "does not join the bill's title to %s",
    (title) => {
      const bill = `${title}の一部を改正する法律\n　${title}の一部を次のように改正する。\n　第四条を削る。`;
      expect(amendmentsIn(new Law(bill))).toMatchObject([{ title }]);
    },
  );

  test("carries out 「乙」と改める, and says that it is unusual", () => {
    expect(applied(LAW, "第一条中「管理」を「運営」と改める。")).toEqual({
      text: changed(["の管理", "の運営"]),
      faults: ["unusualParticle と"],
    });
  });

  test.each([
    ["次の者を置く。ただし、町は除く。", undefined],
    ["職員を置く。ただし、次の者は除く。", "第1条　職員を置く。ただし、次の場合を除く。\n(1)　災害のとき。"],
  ])("replaces items with a proviso only if they are its own: %s", (words, text) => {
    const amendment = "第1条ただし書を次のように改める。\nただし、次の場合を除く。\n(1)　災害のとき。";
    expect(applied(`第1条　${words}\n(1)　館長\n(2)　司書`, amendment).text).toBe(text);
  });

  test.each([
    ["ただし書を削る。", ["itemsLeft 第1条ただし書を削る。"]],
    ["ただし書を次のように改める。\nただし、町は除く。", ["itemsLeft 第1条ただし書を次のように改める。"]],
    ["ただし書を次のように改める。\nただし、次の者は、別とする。", []],
    ["ただし書を削る。\n第1条各号を削る。", []],
  ])("tells if items are left with no sentence to lead into them: %j", (instruction, faults) => {
    const law = "第1条　職員を置く。ただし、次の者は除く。\n(1)　館長";
    expect(applied(law, `第1条${instruction}`).faults).toEqual(faults);
  });

  test.each([
    ["ア", "イ"],
    ["イ", "ロ"],
    ["(ア)", "(イ)"],
  ])("puts a new first sub-item %s first", (first, second) => {
    const law = (...items) => ["第1条　次の者を置く。", "(1)　次の職員", ...items].join("\n");
    const amendment = `第1条第1号中${first}を${second}とし、同号に${first}として次のように加える。\n${first}　館長`;
    expect(applied(law(`${first}　司書`), amendment).text).toBe(law(`${first}　館長`, `${second}　司書`));
  });

  test.each([
    ["第一條　甲とする。\n一　乙\n第二條　丙とする。", "第一条第一号中「乙」を「丁」に改める。", "乙", "丁"],
    [
      "第一條　甲とする。\n第二條　丙とする。",
      "第二條中「丙」を「丁」に改め、同條を第三條とする。",
      "二條　丙",
      "三條　丁",
    ],
    ["第一條　甲とする。", "第一條の次に左の一條を加える。\n第二條　丁とする。", /$/, "\n第二條　丁とする。"],
    ["第一条　甲とする。\n一　乙", "第一條第一號を左のように改める。\n一　丁", "乙", "丁"],
  ])("takes old forms: %j, %j", (law, instruction, old, next) => {
    expect(applied(law, instruction)).toEqual({ text: law.replace(old, next), faults: [] });
  });

  test("gives a law its first contents and chapters before its first article", () => {
    const added = "目次\n第1章　総則（第1条）\n附則\n第1章　総則\n";
    const law = "港条例\n（設置）\n第1条　港を置く。";
    expect(applied(law, `第1条の前に次の目次及び章名を付する。\n${added}`).text).toBe(
      law.replace("（", `${added}（`),
    );
  });

  test.each([
    ["次に掲げる条例の規定中", "(1)　港条例（平成5年甲市条例第12号）第1条第2項及び第2条", "市長 町長 町長"],
    ["第1条　次の各号に掲げる規則の規定中", "一　港条例第2条", "市長 市長 町長"],
    ["次に掲げる条例の規定中", "(1)　港条例（平成5年甲市条例第12号）", undefined],
    ["次に掲げる条例の規定中", "(1)　港条例第9条", undefined],
  ])("takes one instruction for many laws: %s %s", (lead, item, result) => {
    const law = new Law("港条例\n第1条　市長が置く。\n2　市長が守る。\n第2条　市長が定める。");
    const bill = new Law(
      `${lead}「市長」を「町長」に改める。\n${item}\n(2)　橋条例第1条\n附　則\n公布の日から施行する。`,
    );
    expect(amendmentsIn(bill).map(({ title }) => title)).toEqual(["港条例", "橋条例"]);
    expect(apply(law, amendmentsIn(bill).slice(0, 1)).copy?.print().match(/.長/g).join(" ")).toBe(result);
  });

  test("does not take a proviso for the last sentence", () => {
    const law = "第1条　届け出る。変更も、同様とする。ただし、町は除く。";
    expect(applied(law, "第1条後段を削る。").text).toBe("第1条　届け出る。ただし、町は除く。");
  });

  test.each([
    ["100分の5", "10", false],
    ["２分の１以上", "1以上", false],
    ["十分の一", "十分", false],
    ["10分の休憩", "10分", true],
    ["1,500円", "500円", false],
    ["2.5パーセント", "5パーセント", false],
    ["年２．５割", "年２", false],
    ["五、〇五五円", "〇五五円", false],
    ["一・五倍", "五倍", false],
    ["1万2千円", "1万", false],
    ["第5条、第6条", "第5条", true],
    ["第5条の2", "第5条", false],
    ["第5号の30日", "第5号", true],
  ])("in %s, changes %s only if it is a whole number", (words, quoted, isApplied) => {
    const { faults } = applied(`第1条　${words}による。`, `第1条中「${quoted}」を「甲」に改める。`);
    expect(faults).toEqual(isApplied ? [] : [`insideNumber 「${quoted}」`]);
  });

  test.each([
    ["第1条第1号中イをウとし、アをイとし、同号に次のように加える。\nア　丁", "cannotFollow"],
    ["第1条中第2号を第3号とし、第1号を第2号とし、同条に次の1号を加える。\n(1)　丁", "cannotFollow"],
    ["第1条第1号アの前に次のように加える。\nウ　丁", "cannotFollow"],
    ["第1条第1号に次のように加える。\nウ　丁", undefined],
    ["第1条第1号イを削る。\n第1条第1号に次のように加える。\nイ　丁", undefined],
  ])("keeps a list in the order of its numbers under %j", (instruction, cause) => {
    const law = "第1条　次の者とする。\n(1)　次の者\nア　甲\nイ　乙\n(2)　丙";
    expect(applied(law, instruction).faults[0]?.split(" ")[0]).toBe(cause);
  });

  test.each(["（平成3年条例第2号）中、", "（以下「条例」という。）の一部を"])(
    "reads a title before %s",
    (words) => {
      const bill = new Law(`港条例${words}次のように改正する。\n第1条を削る。`);
      expect(amendmentsIn(bill).map(({ title }) => title)).toEqual(["港条例"]);
    },
  );

  test("points out words that are replaced by themselves", () => {
    expect(applied(LAW, "第一条中「管理」を「管理」に改める。").faults).toEqual(["noChange 「管理」"]);
  });

  test.each([" ", "　", "\n"])("declines words that the law breaks with %j", (gap) => {
    const law = `第1条　市長は、使用する者に市${gap}長の許可を受けさせる。`;
    expect(applied(law, "第1条中「市長」を「町長」に改める。")).toEqual({
      text: undefined,
      faults: ["brokenWords 「市長」"],
    });
  });

  test("leaves every character in its place that no instruction names, however the law is laid out", () => {
    const line = fc.constantFrom(
      ...LAW.split("\n"),
      ...[
        "",
        "　",
        "(様式)",
        "別表第2",
        "## 第2条（定義）",
        "第3条",
        "1. 市長",
        "【第4条】　委任する。",
        "（令2条例3・追加）",
        "（略）",
      ],
      ...["灯台法の一部を次のように改正する。", "第二条を削る。", "　**第一条**　甲とする。　"],
    );
    const property = fc.property(fc.array(line, { maxLength: 25, size: "max" }), (lines) => {
      expect(apply(new Law(lines.join("\n")), []).edits).toEqual([]);
    });
    fc.assert(property, { seed: 15, numRuns: 300 });
    const resumed = "第1条　甲とする。\n別表\n区分\n（委任）\n第2条　乙とする。";
    expect(applied(resumed, "第2条中「乙」を「丙」に改める。").text).toBe(resumed.replace("乙", "丙"));
  }, 60_000);

  test("changes words inside a longer word too, and says so", () => {
    expect(applied(LAW, "第三条第二項中「長官」を「大臣」に改める。")).toEqual({
      text: changed(["２　長官", "２　大臣", "副長官", "副大臣"]),
      faults: ["insideWord 「長官」"],
    });
  });

  test("declines words that each provision of a list has only inside a longer word", () => {
    expect(applied(LAW, "第二条第一号及び第二号中「灯台」を「標識」に改める。")).toEqual({
      text: undefined,
      faults: ["onlyInsideWord 「灯台」"],
    });
  });

  test.each([
    ["副市長が定める", "市長", "onlyInsideWord"],
    ["副市長が定める", "市長が定める", "onlyInsideWord"],
    ["委員会に諮る", "委員", "onlyInsideWord"],
    ["指定管理者が行う", "管理者", "onlyInsideWord"],
    ["ＡＢ型の標識とする", "B型", "onlyInsideWord"],
    ["ミニバスを用いる", "バス", "onlyInsideWord"],
    ["毎年の事業年度開始の日とする", "毎年の事業年度", "insideWord"],
    ["当該市長等が定める", "市長", undefined],
    ["基準日後二月以内とする", "基準日", undefined],
    ["その旨を当該法人に告げる", "を当該", undefined],
    ["区域内の者とする", "区域", undefined],
  ])("in %s, 「%s」 gives %s", (words, quoted, cause) => {
    const law = new Law(`第1条　${words}。`);
    const { edits, faults } = apply(law, amendmentsIn(new Law(`第1条中「${quoted}」を「甲」に改める。`)));
    expect(faults.map((fault) => fault.cause)).toEqual(cause ? [cause] : []);
    expect(edits === undefined).toBe(cause === "onlyInsideWord");
  });

  test("reads a bill's own articles, and lays new text out as the law is", () => {
    const law = "甲市条例\n\n第1条　次の者を置く。\n　(1)　館長\n\n第2条　委任する。";
    const bill = `（甲市条例の一部改正）
第1条　甲市条例（令和2年甲市条例第3号）の一部を次のように改正する。
　　第１条に次の１号を加える。
　　(2)　司書
　　第2条の次に次の1条を加える。
　第3条　公表する。
附　則
この条例は、公布の日から施行する。`;
    expect(applied(law, bill).text).toBe(`${law.replace("館長", "館長\n　(2)　司書")}\n\n第3条　公表する。`);
  });

  test("finds a row by the cells that a file marks, and declines where none are marked", () => {
    const law = "第一条　額は、次の表による。\n甲\n百円\n乙\n百円";
    const layout = [1, 2, 3, 4].map((line) => ({
      line,
      cell: { table: 0, row: (line - 1) >> 1, column: (line - 1) % 2 },
    }));
    const amendment = "第一条の表乙の項中「百円」を「千円」に改める。";
    const { edits } = apply(new Law(law, { layout }), amendmentsIn(new Law(amendment)));
    expect(applyEdits(law, edits)).toBe(law.replace(/百円$/, "千円"));
    expect(applied(law, amendment).faults).toEqual(["noRows 第一条の表乙の項"]);
  });
});

describe("draft", () => {
  test("follows the municipal style", () => {
    const [before, after] = ["", "及び手数料"].map(
      (more) => new Law(`甲市条例\n（令和2年甲市条例第3号）\n第1条　使用料${more}を納める。`),
    );
    expect(draft(before, after).lines).toEqual([
      "　甲市条例（令和2年甲市条例第3号）の一部を次のように改正する。",
      "　第1条中「使用料」の次に「及び手数料」を加える。",
    ]);
  });

  test.each([
    ["6月以内", "1年以内", "「6月」を「1年」に"],
    ["1,500円", "1,800円", "「1,500円」を「1,800円」に"],
    ["3月31日まで", "9月30日まで", "「3月31日」を「9月30日」に"],
    ["第2条から第4条まで", "第2条から第5条まで", "「第2条から第4条まで」を「第2条から第5条まで」に"],
    ["住民の届出", "住民の住所の届出", "「住民の」の次に「住所の」を"],
    ["その他市長が定める額", "その他教育委員会が定める額", "「市長」を「教育委員会」に"],
    ["甲、乙及び丙", "甲及び丙", "「、乙」を"],
    ["額の100分の50", "額の100分の100", "「100分の50」を「100分の100」に"],
    ["額の三分の一", "額の三分の二", "「三分の一」を「三分の二」に"],
    ["縮尺1/500", "縮尺1/1,000", "「1/500」を「1/1,000」に"],
    ["着手する日60日前", "着手する日30日前", "「60日前」を「30日前」に"],
    ["令和7年4月1日", "令和8年4月1日", "「令和7年4月1日」を「令和8年4月1日」に"],
    ["年14.6パーセント", "年7.3パーセント", "「年14.6パーセント」を「年7.3パーセント」に"],
    ["昭和25年法律第201号", "昭和26年法律第201号", "「昭和25年法律第201号」を「昭和26年法律第201号」に"],
  ])("quotes whole words when %s becomes %s", (before, after, quoted) => {
    const [old, next] = [before, after].map((words) => new Law(`第1条　この場合は、${words}とする。`));
    expect(draft(old, next).lines[1]).toContain(`第1条中${quoted}`);
  });

  function expectQuoted(heading: string, cell: string) {
    const before = "第1条　甲とする。\n別表（第3条関係）\n区分\t額\n第3条の許可\t100円";
    const after = before.replace("第3条の", `${cell}の`).replace("第3条関係", `${heading}関係`);
    const amendment = draft(new Law(before), new Law(after)).lines.join("\n");
    expect(applied(before, amendment).text).toBe(after);
    expect(amendment).not.toContain("次のように改める");
  }

  test("quotes a citation that changes in an appendix's heading or in its table", () => {
    expectQuoted("第3条", "第4条");
    expectQuoted("第4条", "第3条");
  });

  test("quotes a citation that changes in both", () => {
    expectQuoted("第4条", "第4条");
  });

  test.each([
    ["甲\t100円\t100円", "甲\t100円\t200円"],
    ["甲\t100円\t300円", "甲\t200円\t400円"],
  ])("quotes no words across the cells of %j", (row, next) => {
    const [before, after] = [row, next].map((one) => `第1条　甲とする。\n別表\n区分\t昼\t夜\n${one}`);
    const amendment = draft(new Law(before), new Law(after)).lines.join("\n");
    expect(amendment).not.toMatch(/「[^」]*\t/);
    expect(applied(before, amendment).text).toBe(after);
  });

  test.each([
    "【甲市条例】",
    "(甲市条例)\n(趣旨)",
    "[甲市条例]\n令和2年4月1日",
    "甲市条例をここに公布する。",
  ])("finds the title in %j", (head) => {
    const [before, after] = ["甲", "乙"].map((word) => new Law(`${head}\n(趣旨)\n第1条　${word}とする。`));
    expect(draft(before, after).lines[0]).toBe("　甲市条例の一部を次のように改正する。");
  });

  test.each([
    ["令和2年3月25日\n条例第3号", "令和2年条例第3号"],
    ["令和２年３月25日条例第３号\n改正　令和4年3月1日条例第9号", "令和２年条例第３号"],
    ["令和2年3月25日 甲市長 氏名\n甲市条例第3号", "令和2年甲市条例第3号"],
  ])("cites the law's number in %j", (head, number) => {
    const [before, after] = ["甲", "乙"].map(
      (word) => new Law(`○甲市公園条例\n${head}\n第1条　${word}とする。`),
    );
    expect(draft(before, after).lines[0]).toBe(`　甲市公園条例（${number}）の一部を次のように改正する。`);
  });

  function expectRetitled(head: string) {
    const [before, after] = ["甲市条例", "乙市条例"].map(
      (title) => new Law(`${head.replace("%", title)}\n第1条　置く。`),
    );
    const { lines, unsaid } = draft(before, after);
    expect([lines.slice(1), unsaid]).toEqual([["　題名を次のように改める。", "　　　乙市条例"], []]);
  }

  test.each(["○%", "【%】\n（設置）"])("gives a new title without the marks of %j", expectRetitled);

  // It is read as the article's caption.
  test.fails("tells a title in brackets that stands straight before an article", () =>
    expectRetitled("【%】"));

  test.each([
    ["台帳に基づいて、台帳を写す", "名簿に基づいて、台帳を写す"],
    ["台帳に基づいて、台帳に載せる", "名簿に基づいて、台帳に載せる"],
    ["台帳に基づいて、当該使用料は、台帳に載せる", "名簿に基づいて、当該使用料は、台帳に載せる"],
    ["市に示す額を市に納める", "県に示す額を市に納める"],
    ["8万円(町外は、8万円)とする", "9万円(町外は、8万円)とする"],
    ["8万円(税込み)とする", "9万円(税抜き)とする"],
    ["水位が上がるときに納める", "水位が下がるときに納める"],
  ])("ends no quotation inside a word or a bracket: %s", (before, after) => {
    const [old, next] = [before, after].map((words) => new Law(`第1条　使用料は、${words}。`));
    expect(draft(old, next).lines[1]).toMatch(/^(?!.*(?:基づ?い?|示|載|上|\([^)」]*)」).*「/);
  });

  test("says once that a term is renamed, also where 当該 stands before it", () => {
    const before = "第1条　住民は、住民の意見を当該住民に示す。";
    expect(draft(new Law(before), new Law(before.replaceAll("住民", "市民"))).lines[1]).toBe(
      "　第1条中「住民」を「市民」に改める。",
    );
  });

  test("puts new contents under the law's number", () => {
    const before = "甲市条例\n令和2年3月25日条例第3号\n第1条　置く。\n附　則\n公布の日から施行する。";
    const added = "目次\n第1章　総則（第1条）\n附則\n第1章　総則";
    const after = before.replace("第1条", `${added}\n第1条`);
    const { lines, unsaid } = draft(new Law(before), new Law(after));
    expect([lines[1], unsaid]).toEqual(["　題名の次に次の目次を付する。", []]);
    expect(applied(before, lines.join("\n")).text).toBe(after);
    expect(applied(before, `題名の次に次の目次及び章名を付する。\n${added}`).text).toBe(after);
  });

  test.each([
    ["（施行期日）\n", "（施行日）\n"],
    ["（施行期日）\n", ""],
    ["", "（施行期日）\n"],
  ])("changes the caption of a supplement's only paragraph from %j to %j", (...captions) => {
    const [before, after] = captions.map(
      (caption) => `第1条　置く。\n附　則\n${caption}公布の日から施行する。`,
    );
    const { lines } = draft(new Law(before), new Law(after));
    expect(lines[1]).toMatch(/^　附則[のに]見出し/);
    expect(applied(before, lines.join("\n")).text).toBe(after);
  });

  test("takes the number from a supplement's paragraph that is left alone", () => {
    const [before, after] = [
      "（施行期日）\n1　公布の日から施行する。\n2　旧条例は、廃止する。",
      "公布の日から施行する。",
    ].map((words) => `第1条　甲とする。\n附　則\n${words}`);
    const instruction = "　附則第2項を削り、附則第1項の見出し及び項番号を削る。";
    expect(draft(new Law(before), new Law(after)).lines.slice(1)).toEqual([instruction]);
    expect(applied(before, instruction).text).toBe(after);
    expect(
      applied(before, "附則第1項の見出しを削る。\n附則第2項を削る。\n附則第1項の項番号を削る。").text,
    ).toBe(after);
  });

  test("gives a supplement that the new version adds as the amending law's own", () => {
    const after = changed([
      "別表（",
      "附　則（令和八年法律第　号）\n１　この法律は、四月一日から施行する。\n別表（",
      "毎年",
      "毎月",
    ]);
    expect(draft(new Law(LAW), new Law(after))).toEqual({
      lines: [
        OPENING,
        "　第四条中「毎年」を「毎月」に改める。",
        "　　　附　則",
        "１　この法律は、四月一日から施行する。",
      ],
      supplement: ["　　　附　則", "１　この法律は、四月一日から施行する。"],
      unsaid: [],
    });
  });

  test("names a change that no instruction can make", () => {
    const after = LAW.replace("別表（", "附　則（令和二年法律第一号）\n公布の日から施行する。\n別表（");
    expect(draft(new Law(LAW), new Law(after)).unsaid).toContain("附　則（令和二年法律第一号）");
  });

  const words = fc
    .array(
      fc.constantFrom(
        "市長",
        "副市長",
        "は、",
        "の",
        "及び",
        "第二条",
        "第二条の二",
        "届出",
        "（許可を含む。）",
        "「施設」",
        "を",
      ),
      { minLength: 1, maxLength: 7 },
    )
    .map((all) => `当該${all.join("")}`);
  const paragraph = fc.record({
    words,
    proviso: fc.option(words, { freq: 2 }),
    items: fc.array(words, { maxLength: 5 }),
  });
  const article = fc.record({
    caption: fc.option(fc.constantFrom("目的", "届出", "届出の特例")),
    isBranch: fc.boolean(),
    paragraphs: fc.array(paragraph, { minLength: 1, maxLength: 3 }),
  });

  /** A list in which some members are changed, some dropped and some new. */
  const revised = (list, fresh, revise) =>
    fc
      .tuple(
        ...list.map((one) =>
          fc.oneof(
            { weight: 4, arbitrary: fc.constant([one]) },
            revise(one).map((next) => [next]),
            fc.constant([]),
            fresh.map((next) => [next, one]),
          ),
        ),
        fc.array(fresh, { maxLength: 1 }),
      )
      .map((parts) => (parts.flat().length > 0 ? parts.flat() : list));
  const reworded = (old) =>
    fc
      .tuple(fc.constantFrom("市長", "届出", "の", "第二条"), words)
      .map(([from, to]) => old.replace(from, to));
  const revisedParagraph = (old) =>
    fc.record({
      words: reworded(old.words),
      proviso: fc.constantFrom(old.proviso, null, "当該届出"),
      items: revised(old.items, words, reworded),
    });
  const revisedArticle = (old) =>
    fc.record({
      caption: fc.constantFrom(old.caption, "特例", null),
      isBranch: fc.constant(old.isBranch),
      paragraphs: revised(old.paragraphs, paragraph, revisedParagraph),
    });

  function print(articles, isNational) {
    const numeral = isNational ? kanjiNumeral : String;
    let [stem, branch] = [0, 1];
    const lines = articles.flatMap(({ caption, isBranch, paragraphs }) => {
      [stem, branch] = isBranch && stem > 0 ? [stem, branch + 1] : [stem + 1, 1];
      const label = `第${numeral(stem)}条${branch > 1 ? `の${numeral(branch)}` : ""}`;
      const body = paragraphs.flatMap(({ words, proviso, items }, i) => [
        `${i === 0 ? label : isNational ? toFullWidth(`${i + 1}`) : i + 1}　${words}は、次による。${proviso ? `ただし、${proviso}を除く。` : ""}`,
        ...items.map((item, j) => `${isNational ? numeral(j + 1) : `(${j + 1})`}　${item}`),
      ]);
      return caption ? [`（${caption}）`, ...body] : body;
    });
    return ["試験条例", ...lines].join("\n");
  }

  test("applied to the old version, the draft of any change gives the new one", () => {
    const versions = fc
      .array(article, { minLength: 1, maxLength: 6 })
      .chain((old) => fc.tuple(fc.constant(old), revised(old, article, revisedArticle)));
    const property = fc.property(versions, fc.boolean(), (pair, isNational) => {
      const [before, after] = pair.map((articles) => print(articles, isNational));
      const { lines, unsaid } = draft(new Law(before), new Law(after));
      expect(unsaid).toEqual([]);
      expect(applied(before, lines.join("\n")).text).toBe(after);
    });
    fc.assert(property, { seed: 15, numRuns: 60 });
  }, 60_000);
});

describe("a table of fees", () => {
  const FEES = `第1条　使用料は、別表による。
附　則
公布の日から施行する。
別表第1（第1条関係）
区分\t昼\t夜
会議室\t300円\t400円
中会議室\t600円\t700円
和室\t100円\t200円
備考
1　町外の者は、2倍とする。
2　冷房は、3割を加算する。`;
  const NOTES = /\n備考[\s\S]*/;

  test.each([
    ["別表第1備考第2項中「3割」を「5割」に改める。", "3割", "5割"],
    ["別表第1備考に次のように加える。\n　3　端数は、切り捨てる。", /$/, "\n3　端数は、切り捨てる。"],
    [
      "別表第1備考を次のように改める。\n備考　町外の者は、2倍とする。",
      NOTES,
      "\n備考　町外の者は、2倍とする。",
    ],
    ["別表第1備考を削る。", NOTES, ""],
    ["別表第1中会議室の項中「600円」を「650円」に改める。", "600円", "650円"],
    ["別表第1中「第1条」を「第2条」に改める。", "第1条関係", "第2条関係"],
    ["別表第1和室の項中「和室」を「茶室」に改める。", "和室", "茶室"],
    ["別表第1の次に次の1表を加える。\n別表第2\n　机\t50円", /$/, "\n別表第2\n机\t50円"],
  ])("is drafted and applied: %j", (instruction, old, next) => {
    const after = FEES.replace(old, next);
    expect(draft(new Law(FEES), new Law(after)).lines.slice(1).join("\n")).toBe(`　${instruction}`);
    expect(applied(FEES, instruction)).toEqual({ text: after, faults: [] });
  });

  test.each([
    ["別表第1に次のように加える。\n調理室\t1円\t2円", "備考", "調理室\t1円\t2円\n備考"],
    ["別表第1備考中「3割」を「5割」に改める。", "3割", "5割"],
    ["別表第1中和室の項を削る。", /和室.*\n/, ""],
    ["別表第1の備考第1項中「者」を「団体」に改める。", "の者", "の団体"],
    ["別表第1和室の項を削り、同表備考2を削る。", /和室.*\n(.*\n.*)\n.*/, "$1"],
    [
      "別表第1中\n「\n中会議室\t600円\t700円\n和室\t100円\t200円\n」を\n「\n広間\t800円\t900円\n」に改める。",
      /中会議室.*\n.*/,
      "広間\t800円\t900円",
    ],
  ])("is applied: %j", (instruction, old, next) => {
    expect(applied(FEES, instruction)).toEqual({ text: FEES.replace(old, next), faults: [] });
  });

  test.each([
    ["別表第1備考1中「3割」を「5割」に改める。", "noWords 「3割」"],
    ["別表第1備考3を削る。", "noProvision 別表第1備考3"],
    ["別表第1中\n「\n700円\n200円\n」を\n「\n750円\n」に改める。", "unsupported 「\n700円\n200円\n」"],
  ])("is left alone for %j", (instruction, fault) => {
    expect(applied(FEES, instruction)).toEqual({ text: undefined, faults: [fault] });
  });

  test("keeps its rows through Word, as a law and as an amendment", async () => {
    const throughWord = async (lines) => {
      const { text, layout } = await openFile(await writeAmendment(withRuledRows(lines, [])));
      expect(text).not.toContain("\t");
      return new Law(text, { layout });
    };
    const rows = "茶室\t1円\t2円\n広間\t\t4円";
    const after = FEES.replace("備考", `${rows}\n備考`);
    const { lines, unsaid } = draft(
      await throughWord(FEES.split("\n")),
      await throughWord(after.split("\n")),
    );
    expect([lines.filter((line) => line.includes("\t")).join("\n"), unsaid]).toEqual([rows, []]);
    const { edits } = apply(new Law(FEES), amendmentsIn(await throughWord(lines)));
    expect(applyEdits(FEES, edits)).toBe(after);
  }, 60_000);
});

describe("comparisonOf", () => {
  const marked = (phrases) => phrases.map(({ text, isChanged }) => (isChanged ? `[${text}]` : text)).join("");
  const shown = (...pairs) =>
    comparisonOf(new Law(LAW), new Law(changed(pairs))).provisions.flatMap(({ lines }) =>
      lines.map(({ after, before }) =>
        [after, before]
          .map(
            ({ phrases, rows }) =>
              rows?.map((row) => row.map(({ lines }) => marked(lines.flat())).join("\t")).join("\n") ??
              marked(phrases),
          )
          .join("|"),
      ),
    );

  test("underlines whole words under the article's caption, and leaves the rest out", () => {
    expect(shown("千円とする", "二千円とする")).toEqual([
      "（届出）|（届出）",
      "第三条　（略）|第三条　（略）",
      "２　（略）|２　（略）",
      "３　手数料は、[二千円]とする。|３　手数料は、[千円]とする。",
    ]);
  });

  test("faces what is new and what is gone with a mark, and joins what only moves", () => {
    expect(shown("五　", "六　", "四　", "四　港湾の標識\n五　").slice(2)).toEqual([
      "一～三　（略）|一～三　（略）",
      "[四　港湾の標識]|（新設）",
      "[五・六]　（略）|[四・五]　（略）",
    ]);
    expect(shown(/（報告）\n.*\n/, "")).toEqual([
      "|[（報告）]",
      "（削る）|[第四条　管理者は、毎年、報告をする。]",
    ]);
  });

  test("shows a supplement's heading and a table's heading and changed rows", () => {
    expect(shown("公布", "告示", "変更\t千円", "変更\t百円")).toEqual([
      "附　則|附　則",
      "この法律は、[告示]の日から施行する。|この法律は、[公布]の日から施行する。",
      "別表（第三条関係）|別表（第三条関係）",
      "区分\t金額\n（略）\n変更\t[百円]|区分\t金額\n（略）\n変更\t[千円]",
    ]);
  });
});
