import { describe, expect, test } from "vitest";
import { Law } from "../law/index.ts";
import { amendmentsIn, apply, draft } from "./index.ts";

const LAW = `渡船条例
第1条　次の者は、運賃を納める。
(1)　旅客
(2)　荷主
附　則
公布の日から施行する。
別表第1（第1条関係）
区分|単位|額
大人|片道|200円
小人|〃|100円
自転車|1台|同上
備考
1　往復は、2倍とする。
2　荷物は、無料とする。
別表第2（第1条関係）
品目|額
米|50円
麦|40円
様式第1号（第1条関係）
（表）
乗船券　控
（裏）
(1)　控は、船長に渡す。
(2)　控は、再発行しない。
様式第2号（第1条関係）
荷札　控`.replaceAll("|", "\t");

/** The faults, and the lines that go (-) and come (+). */
function outcomeOf(instructions: string): string[] {
  const bill = `渡船条例の一部を次のように改正する。\n${instructions.replaceAll("|", "\t")}`;
  const { copy, faults } = apply(new Law(LAW), amendmentsIn(new Law(bill)));
  const [olds = [], news = []] = [LAW, copy?.print() ?? LAW].map((text) =>
    text.replaceAll("\t", "|").split("\n"),
  );
  return [
    ...new Set(faults.map(({ cause }) => cause)),
    ...olds.flatMap((line) => (news.includes(line) ? [] : `-${line}`)),
    ...news.flatMap((line) => (olds.includes(line) ? [] : `+${line}`)),
  ];
}

describe("the new text of a form or a table takes in", () => {
  const NEW_FORM = "様式第2号を次のように改める。\n様式第2号（第1条関係）\n荷札　控\n";

  test.each([
    "別表第2を廃止する。",
    "別表第2の「50円」を「60円」とする。",
    "備考2を削る。",
    "「旅客」を「乗客」に改める。",
    "様式第1号を次のとおりとする。",
  ])("no faulty instruction: %s", (line) => {
    expect(outcomeOf(NEW_FORM + line)).toEqual(["unreadable"]);
  });

  test("no instruction that leaves one appendix", () => {
    expect(outcomeOf(`${NEW_FORM}別表第2を削り、別表第1を別表とする。`)).toContain("+別表（第1条関係）");
  });

  test.each(["（説明）", "理　由"])("no explanation at the end of a bill: %s", (heading) => {
    expect(outcomeOf(`別表第2に次のように加える。\n豆|30円\n${heading}\n品目を加えるため`)).toEqual([
      "unreadable",
    ]);
  });
});

test.each([
  ["別表第2を次のように改める。\n別表第3（第1条関係）\n品目|額\n豆|30円", "cannotFollow"],
  ["別表第1の次に次の1表を加える。\n別表第4（第1条関係）\n品目|額\n豆|30円", "cannotFollow"],
  ["別表第2の次に次の2表を加える。\n別表第3（第1条関係）\n品目|額\n豆|30円", "count"],
  ["様式第2号の次に次の2様式を加える。\n様式第3号（第1条関係）\n定期券", "count"],
  ["別表第1備考1の次に次のように加える。\n3　夜間は、割増しとする。", "cannotFollow"],
  ["別表第1備考2を次のように改める。\n4　夜間は、割増しとする。", "cannotFollow"],
  ["様式第2号（表）中「控」を削る。", "noProvision"],
  ["様式第1号（その2）を削る。", "noProvision"],
  ["様式第1号（裏）を次のように改める。\n控は、捨てる。", "wrongText"],
  ["様式第1号（裏）を様式第3号とする。", "noProvision"],
  ["別表第2中「別表第2」を「別表第3」に改める。", "unsupported"],
])("declines %j", (instructions, cause) => {
  expect(outcomeOf(instructions)).toEqual([cause]);
});

test.each([
  ["第1条に次の1号を加える。\n(4)　車主", ["gap", "+(4)　車主"]],
  ["別表第1備考に次のように加える。\n4　前納とする。", ["gap", "+4　前納とする。"]],
  ["別表第1小人の項中「100円」を「120円」に改める。", ["ditto", "-小人|〃|100円", "+小人|〃|120円"]],
  ["別表第1大人の項を削る。", ["ditto", "-大人|片道|200円"]],
  ["別表第1大人の項の次に次のように加える。\n学生|1月|900円", ["ditto", "+学生|1月|900円"]],
  ["別表第1大人の項の次に次のように加える。\n学生|〃|150円", ["+学生|〃|150円"]],
  ["別表第1大人の項中「200円」を「250円」に改める。", ["-大人|片道|200円", "+大人|片道|250円"]],
])("warns if a number is skipped or a ditto changes its meaning: %j", (instructions, outcome) => {
  expect(outcomeOf(instructions)).toEqual(outcome);
});

test.each([
  ["様式第1号（表）中「控」を「正」に改める。", ["乗船券"]],
  ["様式第1号（裏面）中「控」を「正」に改める。", ["(1)", "(2)"]],
  ["様式第1号（表）及び様式第2号中「控」を「正」に改める。", ["乗船券", "荷札"]],
  ["様式第1号及び第2号中「控」を「正」に改める。", ["乗船券", "(1)", "(2)", "荷札"]],
  ["様式第1号から第2号までの規定中「控」を「正」に改める。", ["乗船券", "(1)", "(2)", "荷札"]],
])("finds the words of %s", (instruction, openings) => {
  const added = outcomeOf(instruction).filter((line) => !line.startsWith("-"));
  expect(added.map((line) => line.split("　")[0])).toEqual(openings.map((opening) => `+${opening}`));
});

test.each([
  ["様式第1号（裏）を削る。", ["-（裏）", "-(1)　控は、船長に渡す。", "-(2)　控は、再発行しない。"]],
  ["様式第1号（表面）を次のように改める。\n（表）\n定期券", ["-乗船券　控", "+定期券"]],
  ["別表第2中「別表第2（第1条関係）」を「別表第2」に改める。", ["-別表第2（第1条関係）", "+別表第2"]],
  [
    "別表第2米の項額の欄中「50」を「55」に改め、同表麦の項同欄中「40」を「45」に改める。",
    ["-米|50円", "-麦|40円", "+米|55円", "+麦|45円"],
  ],
])("carries out %j", (instruction, outcome) => {
  expect(outcomeOf(instruction)).toEqual(outcome);
});

test.each([
  ["別表第2米の項中「米」を「麦」に改める。", "麦", "whichPart"],
  ["別表第2に次のように加える。\n米|70円", "米", "whichPart"],
  ["別表第2米の項を削る。", "米", "noProvision"],
])("a name leads to no one row after %j", (instructions, name, cause) => {
  const naming = "別表第2麦の項中「40円」を「45円」に改める。";
  expect(outcomeOf(`${naming}\n${instructions}\n別表第2${name}の項を削る。`)).toEqual([cause]);
});

describe("a name may hold a figure with a comma", () => {
  function expectApplied(instruction: string, name: string): void {
    const law = (rate: string) =>
      `第1条　別表による。\n別表第1\n区分\t10，000人未満\n下\t2割\n${name}\t${rate}`;
    const amendments = amendmentsIn(new Law(`${instruction}中「2割」を「3割」に改める。`));
    expect(apply(new Law(law("2割")), amendments).copy?.print()).toBe(law("3割"));
  }

  test.each([
    ["別表第1の5,000円以上の項", "5,000円以上"],
    ["別表第1中五、〇〇〇円以上の項", "五、〇〇〇円以上"],
    ["別表第1上の項10，000人未満の欄", "上"],
  ])("%s", expectApplied);

  // The number of the appendix runs into the name, and the instruction is declined.
  test.fails("別表第1五、〇〇〇円以上の項", () =>
    expectApplied("別表第1五、〇〇〇円以上の項", "五、〇〇〇円以上"));
});

test.each([
  ["平成9年4月1日\t条例第3号\n平成12年3月24日\t条例第46号", "令和7年3月26日\t条例第32号", ""],
  ["平成9年4月1日条例第3号", "改正　令和七年三月二六日条例第三二号", ""],
  ["平成9年4月1日 条例第3号", "最終改正：令和7年3月26日 条例第32号", "目次\n第1章　総則（第1条）\n附則\n"],
])("the list of amendments above a law is no change: %j", (list, added, contents) => {
  const law = (head: string, who: string) =>
    new Law(`渡船条例\n${head}\n${contents}第1章　総則\n第1条　${who}は、運賃を納める。`);
  const { lines, unsaid } = draft(law(list, "旅客"), law(`${list}\n${added}`, "荷主"));
  expect([...lines.slice(1), ...unsaid]).toEqual(["　第1条中「旅客」を「荷主」に改める。"]);
});
