import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markedText } from "../../test/tables.ts";
import { writeAmendment, writeComparison } from "../files/amendment-docx.ts";
import { openFile } from "../files/open.ts";
import { Law } from "../law/index.ts";
import { withRuledRows } from "./bill/rows.ts";
import { amendmentsIn, apply, comparisonOf, comparisonTablesIn, draft, draftPart } from "./index.ts";

const HEAD = "港条例\n第1条　使用料は、別表による。\n附　則\n公布の日から施行する。\n別表第1（第1条関係）\n";

const tabbed = (text: string) => text.replaceAll("|", "\t");

/** Two versions of an appendix. A bar is a tab; a line after - is only in the old one, and after + only in the new. */
const versions = (lines: string) =>
  ["+", "-"].map(
    (sign) =>
      HEAD +
      tabbed(
        lines
          .split("\n")
          .filter((line) => line[0] !== sign)
          .join("\n")
          .replace(/^[+-]/gm, ""),
      ),
  );

function applied(law: string, amendment: string) {
  const { copy, faults } = apply(new Law(law), amendmentsIn(new Law(tabbed(amendment))));
  return copy?.print() ?? faults.map(({ cause }) => cause).join();
}

const instructionsFor = (before: string, after: string) =>
  draft(new Law(before), new Law(after))
    .lines.slice(1)
    .join("\n")
    .replace(/^　+/gm, "")
    .replaceAll("\t", "|");

const BERTHS = "岸壁|区分|額\n東|昼|700円\n|夜|900円\n西|昼|500円\n|夜|900円";
const COUNTED = "番号|設備|額\n1|給水|110円\n2|給電|220円\n3|照明|330円";

describe("is drafted and applied", () => {
  test.each([
    [
      "別表第1中3の項を4の項とし、2の項の次に次のように加える。\n3|荷役|440円",
      COUNTED.replace("3|照明|330円", "-3|照明|330円\n+3|荷役|440円\n+4|照明|330円"),
    ],
    [
      "別表第1中1の項を削り、2の項を1の項とし、3の項から5の項までを1項ずつ繰り上げる。",
      "番号|設備\n-1|給水\n-2|給電\n-3|照明\n-4|荷役\n-5|倉庫\n+1|給電\n+2|照明\n+3|荷役\n+4|倉庫",
    ],
    [
      "別表第1西の部夜の項中「900円」を「950円」に改める。",
      BERTHS.replace(/\|夜\|900円$/, "-$&\n+|夜|950円"),
    ],
    [
      "別表第1東の部昼の項を削る。",
      BERTHS.replace("東|昼|700円\n|夜|900円", "-東|昼|700円\n-|夜|900円\n-|朝|1円\n+東|夜|900円\n+|朝|1円"),
    ],
    [
      "別表第1東の部昼の項の前に次のように加える。\n朝|300円",
      BERTHS.replace("東|昼|700円", "-$&\n+東|朝|300円\n+|昼|700円"),
    ],
    ["別表第1東の部に次のように加える。\n深夜|990円", BERTHS.replace("西", "+|深夜|990円\n西")],
    ["別表第1東の部を削る。", BERTHS.replace("東|昼|700円\n", "-$&-")],
    ["別表第1中「900円」を「950円」に改める。", BERTHS.replace(/\|夜\|900円/g, "-$&\n+|夜|950円")],
    ["別表第1の2の表夜の項を削る。", "1　岸壁\n区分|額\n昼|1円\n夜|2円\n2　桟橋\n区分|額\n昼|3円\n-夜|2円"],
    [
      "別表第1桟橋の表昼の項中「1円」を「3円」に改める。",
      "岸壁\n区分|額\n昼|1円\n桟橋\n区分|額\n-昼|1円\n+昼|3円",
    ],
    [
      "別表第1第1項(2)の表昼の項を削る。",
      "1　岸壁\n(1)　東\n区分|額\n昼|1円\n(2)　西\n区分|額\n-昼|1円\n夜|2円",
    ],
    ["別表第1条例第2条の船の項を削る。", "区分|額\n-条例第2条の船|1円\n漁船|2円"],
    ["別表第1の2の表を削る。", "1　岸壁\n区分|額\n昼|1円\n-2　桟橋\n-区分|額\n-昼|3円\n備考　前納とする。"],
    ["別表第1の2級の項中「200円」を「250円」に改める。", "等級|額\n1級|100円\n-2級|200円\n+2級|250円"],
    [
      "別表第1漁船の項夜の欄中「300円」を「380円」に改める。",
      "区分|昼|夜\n-漁船|300円|300円\n+漁船|300円|380円",
    ],
    [
      "別表第1漁船の項を次のように改める。\n漁船||300円",
      "区分|昼|夜\n客船|1円|2円\n-漁船|300円|\n+漁船||300円",
    ],
    ["別表第1単位の欄を削る。", "-区分|単位|額\n-漁船|1回|1円\n+区分|額\n+漁船|1円"],
    [
      "別表第1中「五、〇五五円」を「五、一五五円」に改める。",
      "昼|夜\n-五、〇五五円|六円\n+五、一五五円|六円",
    ],
    ["別表第1客船の項から中型船の項までを削る。", "区分|額\n漁船|1円\n-客船|2円\n-貨物船|3円\n-中型船|4円"],
    [
      "別表第1備考第2項第1号中「町内」を「県内」に改める。",
      `${COUNTED}\n備考\n1　町内の者は、半額とする。\n2　次の者は、無料とする。\n-(1)　町内の学校\n+(1)　県内の学校`,
    ],
    [
      "別表第1備考中第2項を第3項とし、第1項の次に次のように加える。\n2　端数は、切り捨てる。",
      `${COUNTED}\n備考\n1　前納とする。\n-2　税を含む。\n+2　端数は、切り捨てる。\n+3　税を含む。`,
    ],
    [
      "別表第1第2号イ中「灯台」を「浮標」に改める。",
      "一　灯台の点検\n二　次の設備の修理\n-イ　灯台の電源\n+イ　浮標の電源\nロ　灯台の外壁",
    ],
    [
      "別表第1中\n「\n船|2円\n」\nを\n「\n船|2円\n船|9円\n」\nに改める。",
      "区分|額\n船|1円\n船|2円\n+船|9円\n船|3円",
    ],
    ["別表第1注中「前納」を「後納」に改める。", `${COUNTED}\n-注　前納とする。\n+注　後納とする。`],
    ["別表第1備考ただし書を削る。", `${COUNTED}\n-備考　前納とする。ただし、町を除く。\n+備考　前納とする。`],
    [
      "別表第1備考第1項に後段として次のように加える。\nこの場合は、還付しない。",
      `${COUNTED}\n備考\n-1　前納とする。\n+1　前納とする。この場合は、還付しない。\n2　税を含む。`,
    ],
  ])("%j", (instruction, lines) => {
    const [before, after] = versions(lines);
    expect(instructionsFor(before, after)).toBe(instruction);
    expect(applied(before, instruction)).toBe(after);
  });
});

test.each([
  ["別表第1の1岸壁の表昼の項を削る。", "1　岸壁\n区分|額\n-昼|1円\n夜|2円\n2　桟橋\n区分|額\n昼|3円"],
  [
    "別表第1の備考中1を削り、2を1とする。",
    `${COUNTED}\n備考\n-1　前納とする。\n-2　税を含む。\n+1　税を含む。`,
  ],
  [
    "別表第1に次のように加える。\n客船|2円\n別表第1中「漁船|1円」を「釣船|3円」に改める。",
    "区分|額\n-漁船|1円\n+釣船|3円\n+客船|2円",
  ],
  ["別表第1漁船の項及び同表中型船の項を削る。", "区分|額\n-漁船|1円\n客船|2円\n-中型船|4円"],
  ["別表第1夜の項を削る。", "1　岸壁\n区分|額\n昼|1円\n-夜|2円\n2　桟橋\n区分|額\n昼|3円"],
  ["別表第1額の欄を次のように改める。\n料金\n5円", "-区分|額\n-漁船|1円\n+区分|料金\n+漁船|5円"],
  [
    "別表第1の2の項の次に次のように加える。\n2の2　給油　250円",
    COUNTED.replace("3|", "+2の2|給油|250円\n3|"),
  ],
  [
    "別表第1中備考以外の部分を次のように改める。\n区分|額\n一律|1円",
    "-昼|夜\n-1円|2円\n+区分|額\n+一律|1円\n備考　前納とする。",
  ],
  [
    "別表第1西の項中\n「\n昼|500円\n」\nを\n「\n朝|400円\n昼|550円\n」\nに改める。",
    BERTHS.replace("西|昼|500円", "-$&\n+西|朝|400円\n+|昼|550円"),
  ],
  [
    "別表第1中\n「\n東|昼|700円\n」を「\n北|昼|1円\n」に改める。\n別表第1北の項を削る。",
    BERTHS.replace("東|昼|700円\n", "-$&-"),
  ],
  [
    "別表第1の1の項及び3の項を次のように改める。\n1|荷役|1円\n3|倉庫|3円",
    "番号|設備|額\n-1|給水|9円\n+1|荷役|1円\n2|給電|2円\n-3|照明|9円\n+3|倉庫|3円",
  ],
  [
    "別表第1の1の項の次に次のように加える。\n1の2\n給油\n250円",
    COUNTED.replace("2|", "+1の2|給油|250円\n2|"),
  ],
  ["別表第1に次のように加える。\n釣船|2円", "区分|単位|額\n客船|1回|3円\n漁船||1円\n+釣船||2円"],
  ["別表第1の2の項を次のように改める。\n2|削除", COUNTED.replace("2|給電|220円", "-$&\n+2|削除|")],
  ["別表第1の2の2の項を削る。", "番号|設備\n1|給水\n2|給電\n-2の2|給油\n22|照明"],
  [
    "別表第1の1の表を次のように改める。\n区分|額\n夜|2円",
    "1　岸壁\n区分|額\n-昼|1円\n+夜|2円\n2　桟橋\n区分|額\n昼|3円",
  ],
  [
    "別表第1額の欄中「1円」を「2円」に改める。",
    "区分|額||延滞金\n|昼|夜|\n-漁船|1円|1円|1円\n+漁船|2円|2円|1円",
  ],
  ["別表第1漁船の項備考の欄中「昼」を「夜」に改める。", "区分|時間|備考\n-漁船|昼|昼\n+漁船|昼|夜"],
  [
    "別表第1の2の項中「\n給電|220円\n」を「\n給油|250円\n」に改める。",
    COUNTED.replace("2|給電|220円", "-$&\n+2|給油|250円"),
  ],
  [
    "別表第1備考を同表備考1とし、同表備考に次のように加える。\n2　税を含む。",
    `${COUNTED}\n-備考　次の者は、前納とする。\n+備考\n+1　次の者は、前納とする。\n(1)　町外の者\n+2　税を含む。\n（令2条例3・一部改正）`,
  ],
  [
    "別表第1備考第1項を削り、同表備考第2項を同表備考とする。",
    `${COUNTED}\n-備考\n-1　前納とする。\n-2　税を含む。\n+備考　税を含む。`,
  ],
  ["別表第1備考を削る。", `${COUNTED}\n-備考　前納とする。\n（令2条例3・一部改正）`],
  ["別表第1の注2を削る。", `${COUNTED}\n（注）\n1　前納とする。\n-2　税を含む。`],
  ["別記第2号様式中「印」を削る。", "区分|額\n漁船|1円\n第1号様式\n町長印\n第2号様式\n-氏名印\n+氏名"],
  [
    "別記第十一号様式を別記第十二号様式とする。",
    "区分|額\n漁船|1円\n-別記第十一号様式\n+別記第十二号様式\n届",
  ],
  [
    "様式第1号及び様式第3号を次のように改める。\n様式第1号\n願\n様式第3号\n証",
    "区分|額\n漁船|1円\n様式第1号\n-届\n+願\n様式第2号\n届\n様式第3号\n-届\n+証",
  ],
  [
    "別表第1中\n「\n110円\n220円\n」を\n「\n1円\n2円\n」に改める。",
    "設備|額\n-給水|110円\n-給電|220円\n+給水|1円\n+給電|2円",
  ],
  [
    "別表第1給水の項第2号中「100円」を「150円」に改める。",
    "設備|額\n-給水|(1)　昼　100円　(2)　夜　100円　(3)　朝　100円\n+給水|(1)　昼　100円　(2)　夜　150円　(3)　朝　100円",
  ],
  [
    "別表第1給水の項額の欄(1)イ中「1円」を「2円」に改める。",
    "設備|額\n-給水|(1)　昼　ア　甲　1円　イ　乙　1円　(2)　夜　ア　甲　1円　イ　乙　1円\n+給水|(1)　昼　ア　甲　1円　イ　乙　2円　(2)　夜　ア　甲　1円　イ　乙　1円",
  ],
])("is applied: %j", (instruction, lines) => {
  const [before, after] = versions(lines);
  expect(applied(before, instruction)).toBe(after);
});

test.each([
  ["別表第1夜の項を削る。", BERTHS, "whichPart"],
  ["別表第1東の部朝の項を削る。", BERTHS, "noProvision"],
  ["別表第1中2の項を3の項とする。", COUNTED, "numberTaken"],
  ["別表第1の2の項の次に次のように加える。\n3|荷役|1円", COUNTED, "numberTaken"],
  ["別表第1の3の項の次に次のように加える。\n4|荷役|1回|1円", COUNTED, "wrongCells"],
  ["別表第1の3の項の次に次の2項を加える。\n4|荷役|1円", COUNTED, "count"],
  ["別表第1額の欄を次のように改める。\n額\n1円", COUNTED, "wrongCells"],
  ["別表第1の1の項を次のように改める。\n1　120円", COUNTED, "wrongCells"],
  ["別表第1の1の項の次に次のように加える。\nなお、これは案である。", COUNTED, "wrongCells"],
  ["別表第1の1の項第2号を削る。", COUNTED, "unsupported"],
  ["別表第1昼の項を削る。", "1　岸壁\n区分|額\n昼|1円\n2　桟橋\n区分|額\n昼|3円", "whichPart"],
  ["別表第1の1の項及び3の項を次のように改める。\n1|荷役|1円", COUNTED, "wrongText"],
  ["別表第1の1の項を次のように改める。\n1|120円", COUNTED, "wrongCells"],
  ["別表第1の1の項の次に次のように加える。\n給油\n250円", COUNTED, "wrongCells"],
  ["別表第1額の欄を削る。", "区分|額|\n|昼|夜\n漁船|1円|1円", "unsupported"],
  ["別表第1を次のように改める。\n（別紙のとおり）", COUNTED, "noText"],
  ["別表第1に次のように加える。\n〔次のよう〕略", COUNTED, "noText"],
  ["別表第1備考を同表備考1とする。", `${COUNTED}\n備考\n1　前納とする。`, "numberTaken"],
  ["別表第1給水の項第2号中「昼」を「朝」に改める。", "設備|額\n給水|(1)　昼　(2)　夜", "noWords"],
  ["別表第1給水の項額の欄第2号を削る。", "設備|額\n給水|(1)　昼　(2)　夜", "unsupported"],
  ["別表第1に次のように加える。\n南|昼|1円\n夜|2円", BERTHS, "wrongCells"],
])("is declined: %j", (instruction, lines, cause) => {
  expect(applied(HEAD + tabbed(lines), instruction)).toBe(cause);
});

test("prints a table of any form as rows of tab-parted cells", () => {
  const law = `${HEAD}| 区分 | 額 |\n|---|---|\n| 漁船 | 1円 |\n備考　前納とする。`;
  expect(applied(law, "別表第1漁船の項中「1円」を「2円」に改める。")).toBe(
    tabbed(`${HEAD}区分|額\n漁船|2円\n備考　前納とする。`),
  );
});

test("notes inside the table's frame are drafted one by one", () => {
  const [before, after] = ["", "/2　税を含む。"].map((more) => {
    const { text, layout } = markedText(HEAD.trim(), [
      "区分|額",
      "漁船|1円",
      `備考/1　前納とする。${more}|<`,
    ]);
    return new Law(text, { layout });
  });
  expect(draft(before, after)).toMatchObject({
    lines: [expect.any(String), "　別表第1備考に次のように加える。", "　2　税を含む。"],
    unsaid: [],
  });
});

const throughWord = async (file: Promise<Uint8Array<ArrayBuffer>>) => {
  const { text, layout } = await openFile(await file);
  return new Law(text, { layout });
};

test("a law from Word keeps its cells when it is amended", async () => {
  const [before, after] = versions(BERTHS.replace("東|昼|700円", "-$&\n+東|朝|300円\n+|昼|700円"));
  const law = await throughWord(writeAmendment(withRuledRows(before.split("\n"), [])));
  const bill = await throughWord(writeAmendment(draftPart(law, new Law(after)).blocks));
  const { copy } = apply(law, amendmentsIn(bill));
  expect(copy.print().trim()).toBe(after);
  expect(copy.toLaw().tables.map(({ form }) => form)).toEqual(["file"]);
  expect(draft(copy.toLaw(), new Law(after))).toEqual({ lines: [], unsaid: [] });
}, 60_000);

describe("the rows in a bill's Word file are merged and broken as the new version's are", () => {
  const OLD = [
    "施設|区分|使用料|<",
    "^|^|市内|市外",
    "本館|昼|700円|900円",
    "^|夜|800円|990円",
    "広場|<|300円|400円",
  ];
  const lawOf = (rows) => {
    const { text, layout } = markedText(HEAD.trim(), rows);
    return new Law(text, { layout });
  };
  const shapeOf = (table) =>
    table
      .grid()
      .map((cells, row, grid) =>
        cells
          .map((cell, column) =>
            cell === grid[row - 1]?.[column]
              ? "^"
              : cell === cells[column - 1]
                ? "<"
                : cell.text.trim().replaceAll("\n", "/"),
          )
          .join("|"),
      );
  const added = (...rows) => [[...OLD, ...rows], rows];
  const anew = ["室|額|<", "^|平日|休日", "和室/(1間)|1円|2円", "洋室|3円|<"];

  test.each([
    added("庭|<|100円|200円"),
    added("庭||100円|"),
    added("別館/(1室)|昼|1円|2円", "^|夜|3円|<"),
    [OLD.toSpliced(4, 0, "^|終日|無料|<"), ["終日|無料|<"]],
    [anew, anew],
  ])(
    "%j",
    async (rows, shown) => {
      const [before, after] = [lawOf(OLD), lawOf(rows)];
      const bill = await throughWord(writeAmendment(draftPart(before, after).blocks));
      expect(bill.tables.flatMap(shapeOf)).toEqual(shown);
      expect(draft(apply(before, amendmentsIn(bill)).copy.toLaw(), after)).toEqual({ lines: [], unsaid: [] });
    },
    60_000,
  );
});

test("the comparison table has ruled tables, with merged cells and whole amounts underlined", async () => {
  const [before, after] = versions(BERTHS.replace(/\|夜\|900円$/, "-$&\n+|夜|1,900円")).map(
    (text) => new Law(text),
  );
  const comparison = comparisonOf(before, after);
  const { rows } = comparison.provisions[0].lines[1].after;
  const shown = ({ lines, rowSpan, columnSpan }) =>
    `${lines.flat().map(({ text, isChanged }) => (isChanged ? `[${text}]` : text))} ${rowSpan}${columnSpan}`;
  expect(rows.map((row) => row.map(shown).join("|"))).toEqual([
    "岸壁 11|区分 11|額 11",
    "（略） 13",
    "西 21|昼 11|500円 11",
    "夜 11|[1,900円] 11",
  ]);
  const [table] = comparisonTablesIn(await throughWord(writeComparison(comparison, "after")));
  expect([table.after, table.before].map(({ lines }) => lines.at(-1).text)).toEqual(["1,900円", "900円"]);
}, 60_000);

test.each([
  ["髙田", "高田"],
  ["甲，乙", "甲、乙"],
  ["ＯＳ", "OS"],
  ["\ufa19社", "神社"],
  ["辻", "辻\u{e0100}"],
])("the draft and the comparison table both show %s becoming %s, wherever it stands", (old, next) => {
  for (const law of [
    "（%）\n第1条　置く。",
    "第1条　港は、%に置く。",
    "第1条　置く。\n(1)　%",
    `${HEAD}区分\t場所\n東\t%`,
  ]) {
    const [before, after] = [old, next].map((words) => new Law(law.replace("%", words)));
    expect(apply(before, amendmentsIn(new Law(draft(before, after).lines.join("\n")))).copy.print()).toBe(
      after.text,
    );
    expect(comparisonOf(before, after).provisions).toHaveLength(1);
  }
});

test("any change to a table is drafted, applied and shown", () => {
  const name = fc.constantFrom("", "", "東", "西", "中央", "北の岸", "1", "2", "3", "第2条", "甲及び乙");
  const row = fc.tuple(
    name,
    fc.constantFrom("昼", "夜", "1", ""),
    fc.constantFrom("100円", "1,100円", "無料"),
  );
  const notes = fc.subarray(["前納とする。", "税を含む。", "町内は、半額とする。"]);
  const print = (rows: string[][], own: string[]) =>
    HEAD +
    [
      "岸壁\t区分\t額",
      "南\t朝\t1円",
      ...rows.map((cells) => cells.join("\t")),
      ...own.flatMap((note, i) => [...(i ? [] : ["備考"]), `${i + 1}　${note}`]),
    ].join("\n");
  const pairs = fc.array(fc.tuple(row, row, fc.nat(6)), { maxLength: 9, size: "max" });
  const property = fc.property(pairs, notes, notes, (rows, oldNotes, newNotes) => {
    const before = print(
      rows.flatMap(([old, , turn]) => (turn === 0 ? [] : [old])),
      oldNotes,
    );
    const after = print(
      rows.flatMap(([old, next, turn]) =>
        turn === 1 ? [] : [turn === 2 ? old.with(2, next[2]) : turn === 3 ? next : old],
      ),
      newNotes,
    );
    const { lines, unsaid } = draft(new Law(before), new Law(after));
    expect(unsaid).toEqual([]);
    expect(applied(before, lines.join("\n"))).toBe(after);
    expect(comparisonOf(new Law(before), new Law(after)).provisions.length > 0).toBe(before !== after);
  });
  fc.assert(property, { seed: 22, numRuns: 200 });
}, 60_000);
