import { describe, expect, test } from "vitest";
import { engine } from "../../../test/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { LOCALES } from "../../text/locale.ts";
import { explain } from "../checks.ts";

const LAW = `甲市公園条例
（許可）
第1条　公園を使用する者は、市長の許可を受けなければならない。
（使用料）
第2条　使用者は、使用料（消費税を含む。）を納付しなければならない。
2　使用料は、前納とする。
（減免）
第3条　市長は、使用料を減免することができる。
（過料）
第4条　第2条第2項の規定に違反した者は、過料に処する。
（委任）
第5条　細目は、市長が定める。`;

const bill = (...lines) => ["甲市公園条例の一部を次のように改正する。", ...lines].join("\n");

async function check(text, others = [], layout = []) {
  const law = new Law(text, { layout, others: others.map((other) => ({ text: other })) });
  const found = await engine.check(law, recognise(LAW), ["amendment"]);
  for (const one of found)
    for (const locale of LOCALES) expect(explain(one, locale).message).toMatch(/^(?!.*undefined).{10}/);
  return {
    found: found.map(
      ({ rule, severity, from, to }) => `${rule.split("/")[1]} ${severity} ${text.slice(from, to)}`,
    ),
    messages: found.map((one) => explain(one, "en").message),
    fixed: applyEdits(
      text,
      found.flatMap(({ edits }) => edits),
    ),
  };
}

describe("with no law at hand", () => {
  test.each([
    ["第5条の次に次の2条を加える。\n第6条　公表する。", "form error 2条"],
    ["第7条の次に次の1条を加える。\n第12条の2　公表する。", "form error 第12条の2"],
    ["第7条に次の2項を加える。\n2　公表する。\n4　通知する。", "form error 4"],
    ["第7条を次のように改める。\n第8条　削除", "form error 第8条"],
    ["第7条の次に次の1条を加える。\n2　公表する。", "form warning 第7条の次に次の1条を加える。"],
    ["第7条を次のように改める。\n第8条を削る。", "form error 第7条を次のように改める。"],
    ["第3条中「市長」の次に「等」を改める。", "form warning 改める"],
  ])("reports %s", async (instruction, finding) => {
    expect((await check(bill(instruction))).found).toEqual([finding]);
  });

  test("mends a particle", async () => {
    expect((await check(bill("第3条中「市長」を「館長」を改める。"))).fixed).toBe(
      bill("第3条中「市長」を「館長」に改める。"),
    );
  });

  test.each([
    "第7条の次に次の2条を加える。\n第7条の2　公表する。\n第7条の3　通知する。",
    "第7条の次に次の見出し及び1条を加える。\n（公表）\n第8条　公表する。",
    "第2条のうち甲市港湾条例第3条の改正規定中「甲」を「乙」に改める。",
    "第2条を次のように改める。\n第2条　甲市港湾条例の一部を次のように改正する。\n第3条を削る。",
    "別記様式を次のように改める。",
    "次の表により、改正前欄に掲げる規定を改正後欄に掲げる規定のように改める。",
    "（次のよう略）",
  ])("accepts %s", async (instruction) => {
    expect((await check(bill(instruction))).found).toEqual([]);
  });
});

describe("with the law", () => {
  test("reports every instruction that cannot be carried out", async () => {
    const text = bill("第1条中「知事」を「館長」に改める。", "第2条第3項を削る。", "第3条を第4条とする。");
    expect((await check(text, [LAW])).found).toEqual([
      "application error 「知事」",
      "application error 第2条第3項",
      "application error 第4条",
    ]);
  });

  test("says so if no document has the amended law's title", async () => {
    expect((await check(bill("第9条を削る。"), [LAW.replace("公園", "港湾")])).found).toEqual([
      `application hint ${bill()}`,
    ]);
  });

  const MAKES_ROOM = ["第2条中第2項を第3項とし、第1項の次に次の1項を加える。", "2　額は、規則で定める。"];

  test("adds the instruction for a forgotten reference in its article's turn", async () => {
    const last = "第5条中「市長」を「館長」に改める。";
    const { found, fixed } = await check(bill(...MAKES_ROOM, last), [LAW]);
    expect(found).toEqual([`forgotten warning ${MAKES_ROOM[0]}`]);
    expect(fixed).toBe(bill(...MAKES_ROOM, "第4条中「第2条第2項」を「第2条第3項」に改める。", last));
    expect((await check(fixed, [LAW])).found).toEqual([]);
  });

  test.each([
    [
      ["第1条を削り、第2条を第1条とし、第3条から第5条までを1条ずつ繰り上げる。"],
      [
        "第1条を削り、第2条を第1条とする。",
        "第4条中「第2条第2項」を「第1条第2項」に改める。",
        "第3条から第5条までを1条ずつ繰り上げる。",
      ],
    ],
    [
      [
        ...MAKES_ROOM,
        "第5条を第6条とする。",
        "第4条中「過料」を「罰金」に改め、同条を第5条とする。",
        "第3条の次に次の1条を加える。",
        "第4条　公表する。",
      ],
      [
        ...MAKES_ROOM,
        "第5条を第6条とする。",
        "第4条中「第2条第2項」を「第2条第3項」に、「過料」を「罰金」に改め、同条を第5条とする。",
        "第3条の次に次の1条を加える。",
        "第4条　公表する。",
      ],
    ],
    [
      [...MAKES_ROOM, "第4条の見出しを「（罰則）」に改める。", "第5条を削る。"],
      [
        ...MAKES_ROOM,
        "第4条の見出しを「（罰則）」に改め、同条中「第2条第2項」を「第2条第3項」に改める。",
        "第5条を削る。",
      ],
    ],
  ])("adds it under the old number where its article moves or changes (%#)", async (before, after) => {
    const { fixed } = await check(bill(...before), [LAW]);
    expect(fixed).toBe(bill(...after));
    expect((await check(fixed, [LAW])).found).toEqual([]);
  });

  test("adds it last if the amendment quotes that citation itself", async () => {
    const text = bill(
      ...MAKES_ROOM,
      "第4条中「第2条第2項の規定」の次に「又は命令」を加える。",
      "第5条を削る。",
    );
    expect((await check(text, [LAW])).fixed).toBe(`${text}\n第4条中「第2条第2項」を「第2条第3項」に改める。`);
  });

  test("keeps 前2号に掲げるもののほか covering a new item", async () => {
    const law =
      "甲市公園条例\n第1条　次の者を置く。\n(1)　園長\n(2)　主事\n(3)　前2号に掲げる者のほか、必要な職員";
    const added = ["次に次の1号を加える。", "(3)　技師"].join("\n");
    expect((await check(bill(`第1条中第3号を第4号とし、第2号の${added}`), [law])).fixed).toBe(
      bill(`第1条第3号中「前2号」を「前3号」に改め、同号を同条第4号とし、同条第2号の${added}`),
    );
  });

  test.each([
    ["第2条第2項を削る。", "第4条 「第2条第2項」"],
    ["第2条第1項中「を含む。）」を「を含む。」に改める。", "第2条第1項 「（」"],
    ["第3条を削る。", "第4条 「第4条」"],
  ])("reports what %s causes", async (instruction, place) => {
    const { found, messages } = await check(bill("第1条中「市長」を「館長」に改める。", instruction), [LAW]);
    expect(found).toEqual([`caused warning ${instruction}`]);
    expect(messages[0]).toContain(place);
  });

  test("is silent on what was wrong before", async () => {
    const faulty = LAW.replace("第2条第2項", "第2条第5項");
    expect((await check(bill("第1条中「市長」を「館長」に改める。"), [faulty])).found).toEqual([]);
  });
});

describe("a comparison table", () => {
  const amendment = bill("第2条第2項中「前納」を「後納」に改める。");
  const checkTable = (rows, others) => {
    const cells = [
      ["改正案", "現　行"],
      ["（使用料）", "（使用料）"],
      ["第2条　（略）", "第2条　（略）"],
      ...rows,
    ].flat();
    const layout = cells.map((_, line) => ({ line, cell: { table: 0, row: line >> 1, column: line % 2 } }));
    return check(cells.join("\n"), others, layout);
  };
  const row = (after, before) => [after, before].map((words) => `2　使用料は、${words}とする。`);

  test("that agrees with the law and the amendment draws nothing", async () => {
    expect((await checkTable([row("後納", "前納")], [amendment, LAW])).found).toEqual([]);
  });

  test("has each column corrected from its own version", async () => {
    const { found, fixed } = await checkTable([row("分納", "全納")], [LAW, amendment]);
    expect(found).toEqual(["table warning 分納", "table warning 全納"]);
    expect(fixed).toContain(row("後納", "前納").join("\n"));
    expect((await checkTable([row("分納", "全納")], [LAW])).found).toEqual(["table warning 全納"]);
  });

  test.each(["附　則", "附　則（令和8年3月24日条例第6号）"])(
    "leaves the bill's own %s alone",
    async (heading) => {
      const law = `${LAW}\n附　則\n1　この条例は、平成9年4月1日から施行する。\n2　旧条例は、廃止する。`;
      const added = [heading, "1　この条例は、令和8年4月1日から施行する。"].map((text) => [text, "（新設）"]);
      expect((await checkTable([row("後納", "前納"), ...added], [law, amendment])).found).toEqual([]);
    },
  );

  test("must show every change", async () => {
    expect((await checkTable([], [LAW, amendment])).messages).toEqual([
      expect.stringContaining("changes 第2条第2項"),
    ]);
  });
});
