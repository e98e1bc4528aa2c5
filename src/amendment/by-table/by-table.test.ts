import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { markedText } from "../../../test/tables.ts";
import { Law } from "../../law/index.ts";
import { amendmentsIn, apply, draftAsTable, inForceOn } from "../index.ts";

const LAW = `港町市港湾条例
第1章　総則
（設置）
第1条　市に、港湾を置く。
（許可）
第2条　岸壁を使用する者は、許可を受けなければならない。
2　許可の期間は、次のとおりとする。
(1)　漁船　1年
(2)　客船　6月
3　許可には、条件を付することができる。
第2章　使用料
（使用料）
第3条　使用料は、別表による。
（委任）
第4条　必要な事項は、規則で定める。
附　則
この条例は、公布の日から施行する。
別表（第3条関係）
区分\t額
給水\t110円
給電\t220円
照明\t330円`;

const OPENING = "港町市港湾条例の一部を次のように改正する。";
const SENTENCE =
  "次の表により、改正前欄に掲げる規定の傍線を付した部分をこれに対応する改正後欄に掲げる規定の傍線を付した部分のように改める。";

/** ＜ parts the new column from the old. */
const tabbed = (lines: readonly string[]) => lines.join("\n").replaceAll("＜", "\t");
const bill = (...rows: string[]) => tabbed([OPENING, SENTENCE, "改正後＜改正前", ...rows]);

const plain = (text = "") => text.replace(/[ 　]/g, "");

function applied(amendment: string | Law): string {
  const law = typeof amendment === "string" ? new Law(amendment) : amendment;
  const { copy, faults } = apply(new Law(LAW), amendmentsIn(law));
  return copy
    ? plain(copy.print())
    : faults.map(({ cause, at }) => `${cause} ${law.text.slice(at.from, at.to)}`).join();
}

const changed = (...pairs: [string, string][]) =>
  pairs.reduce((text, [old, next]) => text.replace(old, next), LAW);

const LONGER: [string, string] = ["客船　6月", "客船　9月"];
const LONGER_ROWS = [
  "第2条　（略）＜第2条　（略）",
  "2　（略）＜2　（略）",
  "(2)　客船　9月＜(2)　客船　6月",
];

describe("applying an amendment by table", () => {
  test("declines if the law's own frame would part the lines otherwise than the table shows", () => {
    const note = "備考　税を含む。　端数は、切り捨てる。";
    const { text, layout } = markedText("港町市港湾条例\n第1条　別表による。\n別表", [
      "区分|額",
      "給水|110円",
      "備考　税を含む。/端数は、切り捨てる。|<",
    ]);
    const amendment = bill("別表＜別表", `${note}＜${note}`, "前納とする。＜（新設）");
    const { edits, faults } = apply(new Law(text, { layout }), amendmentsIn(new Law(amendment)));
    expect([edits, faults]).toMatchObject([undefined, [{ cause: "unclearTable", other: note }]]);
  });

  test.each<[string, string, [string, string][]]>([
    ["words in an item", bill(...LONGER_ROWS), [LONGER]],
    [
      "the marks of a ministry",
      bill(
        "第2条　岸壁を使用する者は、許可を受けなければならない。＜第2条　［同上］",
        "2　［略］＜2　［同上］",
        "(1)　貨物船　3月＜［号を加える。］",
        "［(2)・(3)　略］＜［(1)・(2)　同上］",
        "［項を削る。］＜3　許可には、条件を付することができる。",
        "備考　表中の［　］の記載は注記である。＜",
      ),
      [
        ["(1)　漁船　1年\n(2)", "(1)　貨物船　3月\n(2)　漁船　1年\n(3)"],
        ["\n3　許可には、条件を付することができる。", ""],
      ],
    ],
    [
      "the old column first, under other names, with no sentence",
      tabbed([
        "港町市港湾条例の一部を次の表のように改正する。",
        "（下線の部分は改正部分）",
        "現行＜改正案",
        "第1条　市に、港湾を置く。＜第1条　市に、港を置く。",
      ]),
      [["港湾を置く", "港を置く"]],
    ],
    [
      "a new article, at the end of its chapter",
      bill("（届出）＜", "第2条の2　入港した者は、届け出る。＜（新設）"),
      [["第2章", "（届出）\n第2条の2　入港した者は、届け出る。\n第2章"]],
    ],
    [
      "a new first paragraph",
      bill("第3条　使用料は、前納とする。＜（新設）", "2　（略）＜第3条　（略）"),
      [["第3条　使用料は、別表", "第3条　使用料は、前納とする。\n2　使用料は、別表"]],
    ],
    [
      "a row of a table",
      bill(
        "別表（第3条関係）＜別表（第3条関係）",
        "（略）＜（略）",
        "|給電|250円|＜|給電|220円|",
        "|係留|90円|＜（新設）",
        "（略）＜（略）",
      ),
      [["給電\t220円", "給電\t250円\n係留\t90円"]],
    ],
    [
      "ordinary instructions on either side",
      tabbed([
        OPENING,
        "第1条中「港湾」を「港」に改める。",
        SENTENCE,
        "改正後＜改正前",
        ...LONGER_ROWS,
        "別表中「110円」を「120円」に改める。",
      ]),
      [LONGER, ["港湾を置く", "港を置く"], ["110円", "120円"]],
    ],
    [
      "not the table that only illustrates a bill",
      tabbed([
        OPENING,
        "第1条中「港湾」を「港」に改める。",
        "附　則",
        "この条例は、公布の日から施行する。",
        "改正後＜改正前",
        ...LONGER_ROWS,
      ]),
      [["港湾を置く", "港を置く"]],
    ],
  ])("%s", (_, amendment, changes) => expect(applied(amendment)).toBe(plain(changed(...changes))));

  test.each([
    [bill("第1条　市に、港を置く。＜第1条　町に、港湾を置く。"), "misquoted 第1条　町に、港湾を置く。"],
    [bill("（設置等）＜（目的）", "第1条　（略）＜第1条　（略）"), "misquoted （目的）"],
    [bill("第1条　（略）＜第1条　（略）", "(2)　客船　9月＜(2)　客船　6月"), "misquoted (2)　客船　6月"],
    [bill("第9条　（略）＜第9条　（略）"), "noProvision 第9条　（略）"],
    [bill("第2条　（略）＜第2条　（略）", "2～4　（略）＜2・3　（略）"), "unfaced 2～4　（略）"],
    [bill("第2条　（略）＜第2条　（略）", "2　（略）＜2・3　（略）"), "unfaced 2・3　（略）"],
    [
      bill("（削る）＜（許可）", "＜第2条　岸壁を使用する者は、許可を受けなければならない。"),
      "notShown 第2条",
    ],
    [
      bill(
        "別表（第3条関係）＜別表（第3条関係）",
        "（略）＜（略）",
        "|係留|90円|＜（新設）",
        "（略）＜（略）",
      ),
      "whichLine |係留",
    ],
    [bill("第1条　（略）＜第1条　（略）"), "sameColumns"],
    [bill("第1条＜市に、港を置く。＜第1条＜市に、港湾を置く。"), "unreadable"],
    [bill("第3条　入港した者は、届け出る。＜（新設）"), "unclearTable"],
    [tabbed([OPENING, SENTENCE]), "noTable"],
  ])("declines %#", (amendment, fault) => expect(applied(amendment)).toContain(fault));

  test("a Word table with all of its articles in one row", () => {
    const cells = [
      [["改正後"], ["改正前"]],
      [
        [
          "（許可）",
          "第2条　略",
          "2　略",
          "（届出）",
          "第3条　入港した者は、届け出る。",
          "（使用料）",
          "第4条　使用料は、別表のとおりとする。",
          "（委任）",
          "第5条　略",
        ],
        [
          "（許可）",
          "第2条　略",
          "2　略",
          "3　許可には、条件を付することができる。",
          "（使用料）",
          "第3条　使用料は、別表による。",
          "（委任）",
          "第4条　略",
        ],
      ],
    ].flatMap((columns, row) =>
      columns.flatMap((lines, column) => lines.map((text) => ({ text, cell: { table: 0, row, column } }))),
    );
    const text = [OPENING, SENTENCE, ...cells.map((one) => one.text)].join("\n");
    const layout = cells.map(({ cell }, i) => ({ line: i + 2, cell }));
    expect(applied(new Law(text, { layout }))).toBe(
      plain(
        changed(
          ["3　許可には、条件を付することができる。", "（届出）\n第3条　入港した者は、届け出る。"],
          ["第3条　使用料は、別表による", "第4条　使用料は、別表のとおりとする"],
          ["第4条　必要", "第5条　必要"],
        ),
      ),
    );
  });

  test.each([
    ["この条例は、令和9年4月1日から施行する。", "2027-03-31", 0],
    ["この条例は、令和9年4月1日から施行する。", "2027-04-01", 1],
    [
      "この条例は、公布の日から施行する。ただし、第2条の改正規定は、令和9年4月1日から施行する。",
      "2027-03-31",
      "noDay",
    ],
  ])("%s on %s", (supplement, day, expected) => {
    const law = new Law(`${bill(...LONGER_ROWS)}\n附　則\n${supplement}`);
    const { amendments, faults } = inForceOn(day, law, amendmentsIn(law));
    expect(faults[0]?.cause ?? amendments[0]?.instructions.length).toBe(expected);
  });
});

describe("drafting an amendment by table", () => {
  test.each<[string, [string, string][]]>([
    [
      "an article that opens a chapter",
      [["（使用料）", "（納付）\n第2条の2　使用料は、市に納める。\n（使用料）"]],
    ],
    ["a chapter among old articles", [["（委任）", "第3章　雑則\n（委任）"]]],
    ["a row between two others", [["照明", "係留\t90円\n照明"]]],
    [
      "contents",
      [
        [
          "第1章　総則",
          "目次\n第1章　総則（第1条・第2条）\n第2章　使用料（第3条・第4条）\n附則\n第1章　総則",
        ],
      ],
    ],
    ["the title", [["港湾条例", "港湾管理条例"]]],
    ["a form", [["330円", "330円\n様式第1号（第2条関係）\n使用許可申請書"]]],
    [
      "a paragraph of the supplement",
      [
        [
          "この条例は、公布の日から施行する。",
          "1　この条例は、公布の日から施行する。\n2　当分の間、使用料は、徴収しない。",
        ],
      ],
    ],
  ])("%s", (_, changes) => {
    const { lines, unsaid } = draftAsTable(new Law(LAW), new Law(changed(...changes)));
    expect([unsaid, applied(lines.join("\n"))]).toEqual([[], plain(changed(...changes))]);
  });

  test("any articles, paragraphs and items that come, go or change", () => {
    const fate = fc.constantFrom("same", "same", "same", "new", "gone", "reworded");
    const node = <T>(child: fc.Arbitrary<T>, maxLength: number) =>
      fc.record({ fate, children: fc.array(child, { maxLength }) });
    const articles = fc.array(node(node(node(fc.constant(0), 0), 3), 3), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(articles, (tree) => {
        const [before, after] = ["new", "gone"].map((absent) => {
          const present = <T extends { fate: string }>(all: T[], stem: string) =>
            all.flatMap((one, i) => {
              const name = stem + "甲乙丙丁戊"[i];
              const words = name.repeat(4) + (one.fate === "reworded" && absent === "gone" ? "等" : "");
              return one.fate === absent ? [] : { ...one, name, words };
            });
          const lines = present(tree, "").flatMap(({ name, words, children }, a) => [
            `（${name}）`,
            `第${a + 2}条　${words}を置く。`,
            ...present(children, name).flatMap((paragraph, p) => [
              `${p + 2}　${paragraph.words}は、次に掲げるものとする。`,
              ...present(paragraph.children, paragraph.name).map((item, i) => `(${i + 1})　${item.words}`),
            ]),
          ]);
          return new Law(["港条例", "第1条　港を置く。", ...lines].join("\n"));
        }) as [Law, Law];
        const { lines, unsaid } = draftAsTable(before, after);
        const { copy } = apply(before, amendmentsIn(new Law(lines.join("\n"))));
        expect([unsaid, plain(copy?.print())]).toEqual([[], plain(after.text)]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});
