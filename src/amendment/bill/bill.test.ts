import { describe, expect, test } from "vitest";
import { engine } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { writeAmendment } from "../../files/amendment-docx.ts";
import { openFile } from "../../files/open.ts";
import { Law } from "../../law/index.ts";
import {
  addSupplement,
  amendmentsIn,
  amendmentsNaming,
  apply,
  type BillForm,
  composeBill,
  draftPart,
  inForceOn,
  printBlock,
  unsaidIn,
} from "../index.ts";
import { COMMENCEMENTS, TRANSITIONS } from "./form.ts";

const lawText = (title: string, fee: string, ...more: string[]) =>
  [
    title,
    "第1条　使用料は、別表による。",
    "附　則",
    "この条例は、公布の日から施行する。",
    ...more,
    "別表（第1条関係）",
    "区分\t額",
    `午前\t${fee}`,
    "午後\t900円",
  ].join("\n");

const versions = (title: string, ...more: string[]) =>
  [new Law(lawText(title, "500円")), new Law(lawText(title, "600円", ...more))] as const;

const partFor = (title: string, asTable = false) => draftPart(...versions(title), asTable);

const HALL = "丙市公民館条例";
const printed = (form: BillForm, titles = [HALL], cause?: string) =>
  composeBill(
    titles.map((title) => partFor(title)),
    form,
    cause,
  )
    .flatMap(printBlock)
    .join("\n");

describe("a bill", () => {
  test("is filled in from its form", () => {
    const form = {
      number: "第7号",
      submitted: "2027-02-19",
      submitter: "丙市長　職務代理者",
      day: "2027-04-01",
      reason: "使用料の額を改めるため",
    };
    expect(printed(form).replace(/^　{9,}/m, "→")).toBe(`議案第7号
　　　丙市公民館条例の一部を改正する条例の制定について
　丙市公民館条例の一部を改正する条例を次のように制定する。
　　令和9年2月19日提出
→丙市長　職務代理者

　　　丙市公民館条例の一部を改正する条例
　丙市公民館条例（○○○年条例第○号）の一部を次のように改正する。
　別表午前の項中「500円」を「600円」に改める。
　　　附　則
　この条例は、令和9年4月1日から施行する。

　　　提案理由
　使用料の額を改めるため、この案を提出する。`);
  });

  test.each<[string, BillForm, string[], RegExp]>([
    ["shows blanks", {}, [HALL], /^議案第○号.*令和○年○月○日提出.*○○長.*令和○年○月○日から施行.*○○ため/s],
    ["leaves a day that never was blank", { day: "2027-02-30" }, [HALL], /令和○年○月○日から施行/],
    [
      "takes reasons in whole sentences",
      { reason: "費用が増えた。\n改定の必要がある。" },
      [HALL],
      /提案理由\n　費用が増えた。\n　改定の必要がある。$/,
    ],
    [
      "takes an office's frame",
      { number: "3", frame: "第{番号}号議案\r\n理由　{理由}。\r\n｛本文｝", reason: "{番号}$&" },
      [HALL],
      /^第3号議案\n理由　\{番号\}\$&。\n　　　丙市.*施行する。$/s,
    ],
    [
      "keeps the ordinance if the frame forgets it",
      { frame: "議第{番号}号" },
      [HALL],
      /^議第○号\n.*「500円」/s,
    ],
    [
      "has no frame for a regulation",
      { number: "3" },
      [`${HALL}施行規則`],
      /^　　　丙市公民館条例施行規則の一部を改正する規則\n.*この規則は[^\n]*$/s,
    ],
    [
      "names two laws",
      {},
      [HALL, "丙市体育館条例"],
      /丙市公民館条例及び丙市体育館条例の一部を改正する条例\n　（丙市公民館条例の一部改正）\n第1条　丙市.*\n　　別表.*\n　（丙市体育館条例の一部改正）\n第2条/,
    ],
    [
      "names the first of three",
      {},
      [HALL, "丙市体育館条例", "丙市斎場条例"],
      /丙市公民館条例等の一部を改正する条例/,
    ],
    [
      "applies from an earlier day",
      { commencement: "retroactive", day: "2019-05-01", transitions: ["application"], subject: "使用" },
      [HALL],
      /施行期日等.*令和元年5月1日から適用.*令和元年5月1日以後の使用について/s,
    ],
    [
      "lets preparations begin first",
      { commencement: "delegated", months: "6", transitions: ["forms", "preparation"] },
      [HALL],
      /6月を超えない.*規則で定める日.*ただし、次項.*（準備行為）\n2.*（経過措置）\n3.*用紙/s,
    ],
  ])("%s", (_, form, titles, pattern) => expect(printed(form, titles)).toMatch(pattern));

  test("writes numbers as the law does", () => {
    const [before, after] = ["五", "六"].map(
      (days) => new Law(`丙市港湾条例\n第一条　停泊は、${days}日までとする。`),
    ) as [Law, Law];
    const bill = composeBill([draftPart(before, after)], {
      number: "12",
      day: "2027-10-21",
      transitions: ["penalties"],
    });
    expect(bill.join("\n")).toMatch(/^議案第十二号.*\n１　この条例は、令和九年十月二十一日から.*\n２　/s);
  });

  test("takes the 附則 that the drafter wrote, and names a second that differs", () => {
    const parts = ["4", "5"].map((month) =>
      draftPart(...versions(HALL, "附　則", `この条例は、${month}月1日から施行する。`)),
    );
    expect(
      composeBill(parts.slice(0, 1), { commencement: "promulgation" })
        .join()
        .match(/この条例は、.*?から/g),
    ).toEqual(["この条例は、4月1日から"]);
    expect(unsaidIn(parts)).toEqual([`${HALL}附則`]);
  });

  test.each(COMMENCEMENTS)("that enters into force by %s draws no finding", async (commencement) => {
    const text = printed({
      commencement,
      day: "2027-04-01",
      months: "3",
      subject: "使用",
      transitions: TRANSITIONS,
    });
    const bill = new Law(text, { others: [{ text: lawText(HALL, "500円") }] });
    const found = await engine.check(bill, recognise(text), ["amendment", "references", "numbering"]);
    expect(found.map(({ rule, from, to }) => rule + text.slice(from, to))).toEqual([]);
  });

  test.each([false, true])(
    "for two laws is read back from Word, and applied on its day (by table: %s)",
    async (asTable) => {
      const titles = [HALL, "丙市体育館条例"];
      const blocks = composeBill(
        titles.map((title) => partFor(title, asTable)),
        { day: "2027-04-01", transitions: ["preparation"] },
      );
      const file = await openFile(await writeAmendment(blocks));
      if (!file.ok) throw new Error("The bill could not be read.");
      const bill = new Law(file.text, { layout: file.layout });
      for (const [before, after] of titles.map((title) => versions(title))) {
        const on = (day: string) => {
          const { amendments, faults } = inForceOn(day, bill, amendmentsNaming(before, amendmentsIn(bill)));
          return [faults, apply(before, amendments).copy?.print()];
        };
        expect([on("2027-03-31"), on("2027-04-01")]).toEqual([
          [[], before.text],
          [[], after.text],
        ]);
      }
    },
    30_000,
  );
});

describe("the amending law's supplement", () => {
  const CHANGE = `${HALL}の一部を次のように改正する。\n別表中「500円」を「600円」に改める。`;
  const IN_FORCE = "この条例は、令和9年4月1日から施行する。";

  function withSupplement(text: string): string | undefined {
    const [law, bill] = [versions(HALL)[0], new Law(text)];
    const { copy } = apply(law, amendmentsIn(bill));
    return copy && addSupplement(copy, law, bill, amendmentsIn(bill)) && copy.print();
  }

  test.each([
    [
      `${HALL}の一部を改正する条例をここに公布する。\n令和9年3月24日\n丙市条例第6号\n${HALL}の一部を改正する条例\n${CHANGE}\n　　附　則\n　${IN_FORCE}`,
      "令和9年3月24日条例第6号",
    ],
    [
      `${HALL}の一部を改正する条例\n令和9年3月24日\n条例第6号\n${CHANGE}\n附則\n${IN_FORCE}\n${HALL}新旧対照表\n改正後\t改正前`,
      "令和9年3月24日条例第6号",
    ],
    [
      `${HALL}の一部を改正する条例（令和9年丙市条例第6号）\n${CHANGE}\n附　則　${IN_FORCE}\n（理由）\n額を改める。`,
      "令和9年○月○日条例第6号",
    ],
    [`${CHANGE}\n附　則\n${IN_FORCE}\n別表（第1条関係）\n区分\t額`, "令和○年○月○日条例第○号"],
    [
      `${CHANGE}\n附　則\n${IN_FORCE}\n${HALL}\n平成3年9月3日丙市条例第20号\n第1条　略`,
      "令和○年○月○日条例第○号",
    ],
    [printed({ number: "7", submitted: "2027-02-19", day: "2027-04-01" }), "令和○年○月○日条例第○号"],
  ])("stands before the appendices, under its day and number %#", (bill, heading) =>
    expect(withSupplement(bill)).toBe(lawText(HALL, "600円", `附　則（${heading}）`, IN_FORCE)),
  );

  test.each([
    "上記の議案を提出する。\n令和9年2月19日\n提出者　丙市長　丙野　三郎",
    "令和9年2月19日\n丙市長　丙野　三郎",
    "令和９年２月１９日　丙市議会議員　丙野　三郎",
    "令和9年2月19日提出　丙市長　丙野　三郎",
    "（説明）額を改める必要がある。",
    "【改正の理由】\n額を改める。",
    "〔提案理由〕\n額を改める。",
    "理　由　額を改めるため。",
  ])("ends before %s", (tail) =>
    expect(withSupplement(`${CHANGE}\n附　則\n${IN_FORCE}\n${tail}`)).toBe(
      lawText(HALL, "600円", "附　則（令和○年○月○日条例第○号）", IN_FORCE),
    ),
  );

  test("keeps a table of days and reasons", () => {
    const table = "理由\t期限\n転居\t30日\n令和9年4月1日\t市長が定める額";
    expect(withSupplement(`${CHANGE}\n附　則\n${IN_FORCE}\n${table}`)).toContain(table);
  });

  test("is not the one that an instruction rewrites", () =>
    expect(
      withSupplement(`${HALL}の一部を次のように改正する。\n附則を次のように改める。\n附　則\n${IN_FORCE}`),
    ).toBeUndefined());
});
