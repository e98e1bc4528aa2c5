import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { opened, saved } from "../../../test/files/files.ts";
import { readAccepted, readComments, rejectAll } from "../../../test/files/oracle.ts";
import { mainPartOf, partOf } from "../../../test/files/word.ts";
import type { Source } from "../../law/index.ts";
import { type NewWordOptions, saveAsWord } from "./new-word.ts";
import { withCellsAsLines } from "./typed-tables.ts";

const LAW = { profile: { language: "ja", mode: "draft" } } as const;
const RULING = { profile: { language: "sk", mode: "transcript" } } as const;

async function written(source: Source | string, options: NewWordOptions = {}) {
  const outcome = await saveAsWord(typeof source === "string" ? { text: source } : source, options);
  if (!outcome.ok) throw new Error(JSON.stringify(outcome.problem));
  return outcome.bytes;
}

const tablesIn = async (file: Uint8Array) =>
  (await readAccepted(file)).html.match(/<table>.*?<\/table>/g)?.map((table) =>
    table
      .split("</tr>")
      .slice(0, -1)
      .map((row) =>
        row
          .split(/<\/t[dh]>/)
          .slice(0, -1)
          .map((cell) => cell.replaceAll("</p><p>", "/").replace(/<.*?>/g, "")),
      ),
  ) ?? [];

describe("a law", () => {
  // With each line, the characters that its first row and its other rows are indented by.
  const LINES = [
    ["貸し傘条例", 3, 3],
    ["第一章　総則", 3, 3],
    ["（貸出し）", 1, 1],
    ["第一条　次に掲げる傘を貸す。", 0, 1],
    ["一　長傘", 1, 2],
    ["イ　黒いもの", 2, 3],
    ["　二　日傘", 0, 2],
    ["２　傘は、七日以内に返す。", 0, 1],
    ["附　則", 3, 3],
    ["この条例は、公布の日から施行する。", 1, 0],
  ] as const;

  it("has its standard indentation, less the spaces that were typed", async () => {
    const xml = mainPartOf(await written(LINES.map(([text]) => text).join("\n"), LAW));
    const indents = xml.match(/<w:ind [^>]*>/g)?.map((tag) => {
      const [left = 0, hanging = 0, firstLine = 0] = ["left", "hanging", "firstLine"].map(
        (name) => Number(tag.match(`w:${name}="(\\d+)"`)?.[1] ?? 0) / 210,
      );
      return [left - hanging + firstLine, left];
    });
    expect(indents).toEqual(LINES.map(([, ...indent]) => indent));
  });
});

it("sets a ruling in plain paragraphs of its own language", async () => {
  const file = await written("Rozsudok\n1.\tŽalobca žiadal dáždnik.\n2.\tSúd žalobe vyhovel.", RULING);
  expect(mainPartOf(file)).not.toMatch(/<w:ind |<w:tbl>/);
  expect(partOf(file, "word/styles.xml")).toContain('w:val="sk-SK"');
});

describe("tables", () => {
  const cell = (line: number, table: number, row: number, column: number) => ({
    line,
    cell: { table, row, column },
  });

  it("are those that the file marked, with their empty cells", async () => {
    const text = "別表\n種類\n料金\n長傘\n日傘\n百円\n無料\n備考";
    const layout = [
      cell(1, 0, 0, 0),
      cell(2, 0, 0, 1),
      cell(3, 0, 1, 0),
      cell(4, 0, 1, 0),
      cell(5, 0, 1, 1),
      cell(6, 0, 2, 1),
      cell(7, 1, 0, 0),
    ];
    const file = await written({ text, layout }, LAW);
    expect(await tablesIn(file)).toEqual([
      [
        ["種類", "料金"],
        ["長傘/日傘", "百円"],
        ["", "無料"],
      ],
      [["備考"]],
    ]);
    const again = await opened(file);
    expect(again.text).toBe(text);
    expect(again.layout.filter((line) => line.cell)).toEqual(layout);
  });

  it.each([
    ["tabs", "種類\t料金\n長傘\t百円\n\t無料"],
    ["bars", "| 種類 | 料金 |\n|---|---|\n| 長傘 | 百円 |\n|  | 無料 |"],
  ])(
    "are rows typed with %s, which keep their comments and can be edited after opening the file",
    async (_, rows) => {
      const text = `第1条　別表による。\n別表\n${rows}`;
      const comments = [{ from: text.indexOf("無料"), to: text.indexOf("無料") + 2, text: "確認" }];
      const file = await written(text, { ...LAW, comments });
      expect(await tablesIn(file)).toEqual([
        [
          ["種類", "料金"],
          ["長傘", "百円"],
          ["", "無料"],
        ],
      ]);
      expect(readComments(file)).toMatchObject([{ words: "無料" }]);
      const again = await opened(file);
      const edited = again.text.replace("長傘", "日傘").replace("\n無料", "杖\n無料");
      expect(await tablesIn((await saved(file, edited, { layout: again.layout })).bytes)).toEqual([
        [
          ["種類", "料金"],
          ["日傘", "百円"],
          ["杖", "無料"],
        ],
      ]);
    },
  );

  it.each([
    ["provisions", "第１条\t傘を貸す。\n２\t傘は返す。\n(1)\t長傘"],
    ["indented lines", "\t傘を貸す。\n\t傘は返す。"],
    ["one line", "窓口\t市民課"],
  ])("are not %s with tabs", async (_, text) => {
    expect(await tablesIn(await written(text, LAW))).toEqual([]);
  });
});

it("opens as the same text but for what parts typed cells, with no tracked change", async () => {
  const pieces = [
    "第一条　",
    "一　",
    "（趣旨）",
    "傘。",
    "\n",
    "\n",
    "\t",
    "\t",
    " ",
    "　",
    "<w:t>&amp;",
    "𠮷",
    "že",
    "SECTION",
    "| a |",
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" })
    .map((all) => all.join(""));
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom<NewWordOptions>(LAW, RULING, {}), async (text, options) => {
      const file = await written(text, options);
      expect((await opened(file)).text).toBe(withCellsAsLines({ text }).text);
      expect(mainPartOf(file)).not.toMatch(/<w:(?:ins|del) /);
    }),
    { numRuns: 60 },
  );
});

it("shows the changes since an earlier version, beside the comments", async () => {
  const [before, text] = ["súd zistil že dáždnik chýba", "Súd zistil, že dáždnik chýba."];
  const comments = [{ from: 15, to: 22, text: "Ktorý?" }];
  const file = await written(text, { ...RULING, since: { text: before }, author: "Senát", comments });
  expect((await readAccepted(file)).text).toBe(text);
  expect((await readAccepted(rejectAll(file, "Senát"))).text).toBe(before);
  expect(readComments(file)).toEqual([{ author: "Senát", text: "Ktorý?", words: "dáždnik" }]);
});

it("refuses a character that Word cannot hold, and says where", async () => {
  expect(await saveAsWord({ text: "a\fb" })).toMatchObject({
    problem: { edits: [{ from: 1, reason: "character" }] },
  });
});

describe("a ruling", () => {
  /** Of each paragraph: its style, or how many characters its first row and its other rows are indented by. */
  const settingsIn = (file: Uint8Array) =>
    mainPartOf(file)
      .match(/<w:p>.*?<\/w:p>/g)
      ?.map((xml) => {
        const [left = 0, hanging = 0, firstLine = 0] = ["left", "hanging", "firstLine"].map(
          (name) => Number(xml.match(`w:${name}="(\\d+)"`)?.[1] ?? 0) / 210,
        );
        return xml.match(/pStyle w:val="(\w+)"/)?.[1] ?? [left - hanging + firstLine, left];
      });

  it.each([
    [
      "ja",
      [
        ["判決", "Title"],
        ["原告　甲野太郎", [0, 0]],
        ["主文", "Heading1"],
        ["１　請求を棄却する。", [0, 1]],
        ["理由", "Heading1"],
        ["罪となるべき事実", "Heading2"],
        ["被告人は、傘を窃取した。", [1, 0]],
        ["　同日、これを捨てた。", [0, 0]],
        ["第１　請求", "Heading2"],
        ["主文と同旨", [1, 1]],
        ["第２　争点に対する判断", "Heading2"],
        ["１　証拠によれば、次の事実が認められる。", [1, 2]],
        ["(1)　傘", [2, 3]],
        ["(2)　帽子", [2, 3]],
        ["これは、被告人のものである。", [4, 3]],
      ],
    ],
    [
      "sk",
      [
        ["Okresný súd Trnava", [0, 0]],
        ["Rozsudok v mene Slovenskej republiky", "Title"],
        ["rozhodol:", "Heading1"],
        ["Súd žalobu zamieta.", [0, 0]],
        ["Odôvodnenie:", "Heading1"],
        ["Skutkový stav", "Heading2"],
        ["1. Súd zistil, že dlh zanikol.", [0, 0]],
        ["Právne posúdenie", "Heading2"],
        ["2. Žaloba je nedôvodná.", [0, 0]],
        ["Poučenie: Možno podať odvolanie.", [0, 0]],
        ["Ján Vzorový", [0, 0]],
      ],
    ],
  ] as const)("in %s has its title, headings, indentation and page numbers", async (language, lines) => {
    const text = lines.map(([line]) => line).join("\n");
    const file = await written(text, { profile: { language, mode: "transcript" } });
    expect(settingsIn(file)).toEqual(lines.map(([, setting]) => setting));
    expect(partOf(file, "word/footer1.xml")).toContain("PAGE");
    expect((await opened(file)).text).toBe(text);
  });
});
