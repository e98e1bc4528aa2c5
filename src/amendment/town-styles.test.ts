import { describe, expect, test } from "vitest";
import { Law } from "../law/index.ts";
import { amendmentsIn, apply, draft, draftPart, printBlock } from "./index.ts";

const amended = (law: string, instructions: string) => {
  const { copy, faults } = apply(new Law(law), amendmentsIn(new Law(instructions)));
  return copy?.print() ?? faults.map(({ cause }) => cause).join();
};

function drafted(before: string, after: string): string {
  const { lines, unsaid } = draft(new Law(before), new Law(after));
  return [...lines.slice(1), ...unsaid].map((line) => line.replace(/^　+/, "")).join("\n");
}

/** The instructions are what a drafter writes for the change, and make it. */
function expectBothWays(law: string, old: string, now: string, instructions: string): void {
  expect(law).toContain(old);
  expect(drafted(law, law.replace(old, now))).toBe(instructions);
  expect(amended(law, instructions)).toBe(law.replace(old, now));
}

const DUTIES = `総務課
(1)　議会に関すること。
(2)　文書に関すること。
税務課
(1)　市税に関すること。
(2)　徴収に関すること。
まちづくり課
(1)　道路に関すること。`;

describe.each([
  ["第1条", `課設置条例\n第1条　課の事務は、次のとおりとする。\n${DUTIES}\n第2条　細目は、規則で定める。`],
  [
    "第1条第2項",
    `課設置条例\n第1条　課を置く。\n2　課の事務は、次のとおりとする。\n${DUTIES}\n3　細目は、規則で定める。`,
  ],
  ["別表", `課設置条例\n第1条　課の事務は、別表のとおりとする。\n別表\n${DUTIES}`],
])("lists under the names of departments, in %s", (place, law) => {
  const CHANGES = [
    ["徴収", "収納", "税務課の項第2号中「徴収」を「収納」に改める。"],
    ["道路", "公園", "まちづくり課の項第1号中「道路」を「公園」に改める。"],
    ["\n(2)　文書に関すること。", "", "総務課の項第2号を削る。"],
    [
      "\n税務課",
      "\n(3)　統計に関すること。\n税務課",
      "総務課の項に次の1号を加える。\n(3)　統計に関すること。",
    ],
    [
      "(2)　徴収",
      "(2)　公債に関すること。\n(3)　徴収",
      "税務課の項中第2号を第3号とし、第1号の次に次の1号を加える。\n(2)　公債に関すること。",
    ],
    ["税務課\n(1)　市税に関すること。\n(2)　徴収に関すること。\n", "", "税務課の項を削る。"],
    [
      "税務課",
      "市民課\n(1)　戸籍に関すること。\n税務課",
      "総務課の項の次に次のように加える。\n市民課\n(1)　戸籍に関すること。",
    ],
  ];

  test.each(CHANGES)("%j becomes %j", (old, now, rest) => expectBothWays(law, old, now, place + rest));

  test.each(CHANGES)("%j becomes %j by a table", (old, now) => {
    const { blocks, unsaid } = draftPart(new Law(law), new Law(law.replace(old, now)), true);
    expect(unsaid).toEqual([]);
    expect(amended(law, blocks.flatMap(printBlock).join("\n"))).toBe(law.replace(old, now));
  });

  test.each(["第2号を削る。", "に次の1号を加える。\n(2)　橋に関すること。"])(
    "an item must name its list: %j",
    (rest) => {
      expect(amended(law, place + rest)).toMatch(/^(?:noProvision|whichPart)$/);
    },
  );
});

describe.each(["（その1）", "その1"])("forms with one number, headed %s", (first) => {
  const second = first.replace("1", "2");
  const law = `渡船規則\n第1条　様式は、別に定める。\n様式第1号\n届\n様式第2号${first}（第1条関係）\n乗船　控\n様式第2号${second}（第1条関係）\n下船　控`;

  test.each([
    ["下船　控", "下船　正", `様式第2号${second}中「控」を「正」に改める。`],
    ["様式第1号\n届\n", "", "様式第1号を削る。"],
    [`\n様式第2号${second}（第1条関係）\n下船　控`, "", `様式第2号${second}を削る。`],
  ])("%j becomes %j", (old, now, instructions) => expectBothWays(law, old, now, instructions));

  test("are renumbered one by one", () => {
    const instruction = `様式第2号${second}を様式第3号${second}とし、様式第2号${first}を様式第3号${first}とする。`;
    expect(amended(law, instruction)).toBe(law.replaceAll("第2号", "第3号"));
  });

  test("are not named by the number alone", () => {
    expect(amended(law, "様式第2号を削る。")).toBe("whichPart");
  });
});

const LAW = `渡船条例
第1章　総則
第1条　渡船を置く。
第2章　雑則
第2条　運賃は、別表による。
付　則
公布の日から施行する。
付　則（令和2年条例第3号）
令和2年4月1日から施行する。
別表
種別|品目|額
穀物|米|50円
|麦|40円
燃料|炭|30円
備考
1　次の物は、半額とする。
(1)　手荷物
ア　傘`.replaceAll("|", "\t");

test.each([
  ["別表\n", "別表（第2条関係）\n", "別表中「別表」を「別表（第2条関係）」に改める。"],
  ["公布の日", "告示の日", "付則中「公布」を「告示」に改める。"],
  [
    "付　則（",
    "付則別表\n区分\t額\n甲\t1円\n付　則（",
    "付則の次に次の別表を加える。\n付則別表\n区分\t額\n甲\t1円",
  ],
  [
    "第2章",
    "第2章　運航\n第1条の2　毎日運航する。\n第3章",
    "第2章を第3章とし、第1章の次に次の1章を加える。\n第2章　運航\n第1条の2　毎日運航する。",
  ],
])("%j becomes %j", (old, now, instructions) => expectBothWays(LAW, old, now, instructions));

test.each([
  ["別表麦の項中「40円」を「45円」に改める。", "40円", "45円"],
  ["別表の備考の1の(1)のア中「傘」を「杖」に改める。", "傘", "杖"],
  ["別表中「別表」の次に「（第2条関係）」を加え、同表を別表第1とする。", "別表\n", "別表第1（第2条関係）\n"],
  ["「第2章　雑則」を削る。", "第2章　雑則\n", ""],
  ["第2章中第2条を第3条とし、同章を第3章とする。", "第2章　雑則\n第2条", "第3章　雑則\n第3条"],
])("%s", (instruction, old, now) => {
  expect(amended(LAW, instruction)).toBe(LAW.replace(old, now));
});

test("a heading is struck out only if it has the quoted words", () => {
  expect(amended(LAW, "「第2章　補則」を削る。")).toBe("noWords");
});

describe("appendices that read alike are told apart by their labels", () => {
  const withAppendices = (appendices: string) =>
    `渡船規則\n第1条　渡船を置く。\n${appendices.replace(/\d+/g, "様式第$&号").replace(/表(.)/g, "別表第$1").replaceAll("/", "\n")}`;

  test.each([
    ["1/略/2/略/3/略/4/略/5/略", "1/略/3/略/5/略", "様式第2号を削る。\n様式第4号を削る。"],
    ["1/略/2/略/3/略", "1/略/2/届/3/略", "様式第2号を次のように改める。\n様式第2号\n届"],
    [
      "1/略/2/略",
      "1/略/2/届/3/略",
      "様式第2号を様式第3号とし、様式第1号の次に次の1様式を加える。\n様式第2号\n届",
    ],
    [
      "表一/略/表二/略/1/略",
      "表一/略/1/略/2/略",
      "別表第二を削る。\n様式第1号の次に次の1様式を加える。\n様式第2号\n略",
    ],
    ["表一/甲/1/略/2/略/3/略/4/届", "4/届", "別表第一及び様式第1号から様式第3号までを削る。"],
    ["別記様式/略", "1/略/2/略", "別記様式を様式第1号とし、同様式の次に次の1様式を加える。\n様式第2号\n略"],
  ])("%s becomes %s", (old, now, instructions) => {
    const [before, after] = [withAppendices(old), withAppendices(now)];
    expectBothWays(before, before, after, instructions);
    const { blocks, unsaid } = draftPart(new Law(before), new Law(after), true);
    expect(unsaid).toEqual([]);
    expect(amended(before, blocks.flatMap(printBlock).join("\n"))).toBe(after);
  });
});

describe("an appendix with tables under captions", () => {
  const first =
    "渡船条例\n第1条　運賃は、別表による。\n別表\n1　旅客\n区分\t単位\t額\n1　大人\t1回\t90円\n2　小人\t1回\t40円\n備考　税を含む。";
  const both = `${first}\n2　貨物\n区分\t単位\t額\n米\t1俵\t50円`;
  const addition = "別表に次のように加える。\n3　幼児\t1回\t10円";

  test("takes a new row into its only table", () => {
    expect(amended(first, "別表に次のように加える。\n幼児\t1回\t10円")).toBe(
      first.replace("備考", "幼児\t1回\t10円\n備考"),
    );
    expect(amended(first, addition)).toBe(first.replace("備考", "3　幼児\t1回\t10円\n備考"));
  });

  test.each([
    addition,
    "別表に次のように加える。\n麦\t1俵\t40円",
    "別表の2の項を削る。",
    "別表区分の項を削る。",
  ])("must say which of two is meant: %j", (instruction) =>
    expect(amended(both, instruction)).toBe("whichPart"),
  );

  test("keeps the number of a row that is struck out", () => {
    expect(amended(both, "別表1の表1の項を次のように改める。\n1　削除")).toMatch(/額\n1\s削除\t+\n2　小人/);
  });
});

describe.each([
  "(1)　第1条中「渡船」を「船」に改める。",
  "また、第1条中「渡船」の次に「場」を加える。",
  "この規則中「渡船」を削ります。",
  "第1条は、削除とする。",
  "第1条を第2条にする。",
  "第1条を第2条の次に移す。",
  "様式第1号を別記のとおりとする。",
  "第1条　削除",
  "第1条削除",
  "第１条　（削除）",
  "第1条中 渡船→船",
  "第1条の「渡船」は「船」に変更",
  "「渡船」→「船」",
  "第1条中「渡船」⇒「船」",
  "第1条中「渡船」を「船」に読み替える。",
  "以下1条ずつ繰り下げる。",
])("a faulty instruction is never passed over, or taken for a part of a form or table: %s", (faulty) => {
  const law = "渡船規則\n第1条　渡船を置く。\n別表\n品目\t額\n米\t10円\n様式第1号\n届";
  const form = "様式第1号を次のように改める。\n様式第1号\n願";
  const row = "別表に次のように加える。\n豆\t30円";

  test.each([`${faulty}\n${form}`, `${form}\n${faulty}`, `${row}\n${faulty}`])("%j", (instructions) => {
    expect(amended(law, instructions)).toMatch(/^(?:unreadable|particle)/);
  });
});

describe("a form keeps a line of its own that names an article", () => {
  const keeps = (line: string) => {
    const form = `様式第1号\n願\n${line}`;
    const law = "渡船規則\n第1条　渡船を置く。\n様式第1号\n届";
    expect(amended(law, `様式第1号を次のように改める。\n${form}`)).toContain(form);
  };

  test.each(["第3条の規定による変更", "第2条の「届」を添えて申請します。"])("%s", keeps);
  test.fails("第1条　契約の変更", () => keeps("第1条　契約の変更"));
});

test.fails.each(["第2条を百円に直す", "第2条：無料をやめる"])(
  "a change in free words is no part of a form: %s",
  (note) => {
    const law = "渡船規則\n第1条　渡船を置く。\n第2条　運賃は、無料とする。\n様式第1号\n届";
    expect(amended(law, `様式第1号を次のように改める。\n様式第1号\n願\n${note}`)).not.toContain(note);
  },
);

test("an article is vacated after a table is removed in the same instruction", () => {
  const law = "渡船規則\n第1条　運賃は、次の表による。\n品目\t額\n米\t10円\n第2条　渡船を置く。";
  expect(amended(law, "第1条の表を削り、第2条を次のように改める。\n第2条　削除")).toMatch(/\n第2条　削除$/);
});

test("a new chapter does not follow one that has yet to move", () => {
  const law = (...chapters: string[]) =>
    ["渡船条例", ...chapters.map((chapter, i) => `第${i + 1}章　${chapter}`)].join("\n");
  const [first, second, last] = [
    "総則\n第1条　渡船を置く。",
    "運賃\n第2条　運賃は、無料とする。",
    "雑則\n第3条　細目は、規則で定める。",
  ];
  const before = law(first, second, last);
  const after = law(
    first,
    "運航\n第1条の2　毎日運航する。",
    second,
    "安全\n第2条の2　救命具を備える。",
    last,
  );
  expect(amended(before, drafted(before, after))).toBe(after);
});

describe.each(["", "前文\n"])(
  "contents that list a preamble, headed %j, do not open a supplement",
  (heading) => {
    const law = `渡船条例\n目次\n前文\n第1章　総則（第1条）\n付則\n${heading}渡船は、町の足である。\n第1章　総則\n第1条　渡船を置く。\n付　則\n公布の日から施行する。`;

    test.each([
      ["置く", "備える", "第1条中「置く」を「備える」に改める。"],
      ["公布", "告示", "付則中「公布」を「告示」に改める。"],
      ["総則（", "通則（", "目次中「総則」を「通則」に改める。"],
    ])("%s becomes %s", (old, now, instruction) => expectBothWays(law, old, now, instruction));
  },
);

describe("a town's looser ways to name a place", () => {
  const law = `甲町渡船場条例
第1条　渡船場は、次のとおりとする。
名称|位置
北渡船場|甲町1番地
別表（第1条関係）
職名||報酬
船長|常勤|月額　900円
見張り||日額　50円`.replaceAll("|", "\t");

  test.each([
    ["題名中「渡船」を「連絡船」に改める。", "甲町渡船", "甲町連絡船"],
    ["第1条の表以外の部分中「渡船場」を「桟橋」に改める。", "渡船場は", "桟橋は"],
    ["第1条（表を除く。）中「渡船場」を「桟橋」に改める。", "渡船場は", "桟橋は"],
    ["第1条の表「北渡船場」の項中「1番地」を「2番地」に改める。", "1番地", "2番地"],
    ["別表中「見張り」の項を削る。", "\n見張り\t\t日額　50円", ""],
    ["別表（第1条関係）中「900円」を「950円」に改める。", "900円", "950円"],
    ["別表（第1条関係）船長の項中「900円」を「950円」に改める。", "900円", "950円"],
    ["別表中「見張り　日額　50円」を「見張り　月額　60円」に改める。", "日額　50円", "月額　60円"],
    [
      "別表中「船長　常勤　月額　900円」を「船頭　常勤　月額　950円」に改める。",
      "船長\t常勤\t月額　900",
      "船頭\t常勤\t月額　950",
    ],
  ])("%s", (instruction, old, now) => expect(amended(law, instruction)).toBe(law.replace(old, now)));

  test.each([
    ["別表（第2条関係）中「900円」を「950円」に改める。", "noProvision"],
    ["別表（第2条関係）を削る。", "noProvision"],
    ["第1条の表以外の部分を削る。", "unsupported"],
    ["別表中「見張り　日額　50円」を「見張り　60円」に改める。", "wrongCells"],
  ])("%s is declined", (instruction, cause) => expect(amended(law, instruction)).toBe(cause));
});

test.each(["30トン", "3人"])("a table that amends does not take the row %s for paragraph 3", (name) => {
  const law = `渡船条例\n第1条　渡船を置く。\n2　運賃は、次の表による。\n区分\t額\n${name}\t1円\n3　運賃は、前納する。`;
  const { blocks, unsaid } = draftPart(new Law(law), new Law(law.replace("置く", "備える")), true);
  expect(unsaid).toEqual([]);
  expect(amended(law, blocks.flatMap(printBlock).join("\n"))).toBe(law.replace("置く", "備える"));
});

describe.each(["運賃表", "（令和2年4月1日適用）"])(
  "the only table of an appendix is not cited by its caption, %s",
  (caption) => {
    const law = `渡船条例\n第1条　運賃は、別表による。\n別表\n${caption}\n区分\t額\n大人\t90円\n小人\t40円\n備考　税を含む。`;

    test.each([
      ["40円", "45円", "別表小人の項中「40円」を「45円」に改める。"],
      ["\n備考", "\n幼児\t10円\n備考", "別表に次のように加える。\n幼児\t10円"],
      ["\n大人\t90円", "", "別表大人の項を削る。"],
    ])("%j becomes %j", (old, now, instruction) => expectBothWays(law, old, now, instruction));
  },
);
