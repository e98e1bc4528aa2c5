import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { opened, saved } from "../../../test/files/files.ts";
import { readAccepted, rejectAll } from "../../../test/files/oracle.ts";
import { mainPartOf, p, row, table, wordFile } from "../../../test/files/word.ts";
import { markedText } from "../../../test/tables.ts";
import { Law, type Source } from "../../law/index.ts";
import { saveAsWord } from "../new-word/new-word.ts";

const gridsOf = ({ text, layout }: Source) =>
  new Law(text, { layout }).tables.map((one) =>
    one.grid().map((cells) => cells.map((cell) => cell?.text).join("|")),
  );

const withBelow = ({ text, layout }: Source, below = "以上") => ({ text: `${text}\n${below}`, layout });

/** The rows that a file marks as put in or taken out. */
const trackedRows = (file: Uint8Array) =>
  Array.from(
    mainPartOf(file).matchAll(/<w:trPr>(?:(?!<\/w:trPr>).)*<w:(ins|del) /g),
    ([, kind]) => kind,
  ).join(" ");

async function expectWritten(file: Uint8Array, original: Source, edited: Source) {
  const again = await opened(file);
  expect([again.text, gridsOf(again)]).toEqual([edited.text, gridsOf(edited)]);
  const rejected = await opened(rejectAll(file));
  expect([rejected.text, gridsOf(rejected)]).toEqual([original.text, gridsOf(original)]);
}

describe("rows go back into a Word file", () => {
  const merge = (value = "") => `<w:tcPr><w:vMerge${value}/><w:shd w:fill="EEEEEE"/></w:tcPr>`;
  const right = (text: string) => p(text, '<w:jc w:val="right"/>');
  const FILE = wordFile(
    p("別表") +
      table(
        row([p("施設"), p("区分"), p("金額")], "<w:trPr><w:tblHeader/></w:trPr>"),
        row([merge(' w:val="restart"') + p("体育館"), p("昼"), right("700円")]),
        row([merge() + p(""), p("夜"), right("900円")]),
        row([p("和室"), p("昼"), right("200円")]),
      ) +
      p("以上"),
  );
  const [HEADING, DAY, NIGHT, ROOM] = [
    "施設|区分|金額",
    "体育館|昼|700円",
    "^|夜|900円",
    "和室|昼|200円",
  ] as const;
  const version = (rows: readonly string[]) => withBelow(markedText("別表", rows, { keepsCovered: true }));

  it.each([
    ["one put in", [HEADING, DAY, NIGHT, "洋室|昼/夜|300円", ROOM], "ins"],
    ["one put in at the end, beside an edit", [HEADING, DAY, NIGHT, "和室|昼|250円", "洋室||"], "ins"],
    ["one put under a merged cell", [HEADING, DAY, "^|夕|800円", NIGHT, ROOM], "ins"],
    ["one taken out", [HEADING, DAY, NIGHT], "del"],
    ["the first under a merged cell taken out", [HEADING, "体育館|夜|900円", ROOM], "del"],
    ["one moved", [HEADING, ROOM, DAY, NIGHT], "ins del"],
    ["all taken out", [], "del del del del"],
  ])("%s", async (_, rows, tracked) => {
    const edited = version(rows);
    const { bytes } = await saved(FILE, edited.text, { layout: edited.layout });
    await expectWritten(bytes, await opened(FILE), edited);
    expect(trackedRows(bytes)).toBe(tracked);
    const plain = (await saved(FILE, edited.text, { layout: edited.layout, changes: "plain" })).bytes;
    // The other reader gives no line for a covered cell.
    expect((await readAccepted(plain)).text.split(/\n+/)).toEqual(edited.text.split(/\n+/));
    expect(mainPartOf(plain)).not.toMatch(/<w:(?:ins|del) /);
  });

  it("in the look of the rows below the heading", async () => {
    const { text, layout } = version([HEADING, "洋室|昼|300円", DAY, NIGHT, ROOM]);
    const added = mainPartOf((await saved(FILE, text, { layout })).bytes).split("<w:tr>")[2];
    expect(added).toMatch(/w:fill="EEEEEE".*<w:jc w:val="right"\/>.*300円/);
    expect(added).not.toMatch(/tblHeader|vMerge/);
  });

  it("as a new table, where the file has none", async () => {
    const file = wordFile(p("前") + p("別表") + p("以上"));
    const edited = withBelow(markedText("前\n別表", ["区分|<", "昼|700円", "^|900円"]));
    await expectWritten(
      (await saved(file, edited.text, { layout: edited.layout })).bytes,
      await opened(file),
      edited,
    );
  });

  it("but a stored text with no layout keeps the file's tables", async () => {
    const text = (await opened(FILE)).text.replace("700", "750");
    expect(trackedRows((await saved(FILE, text, { layout: [], isBodyOnly: true })).bytes)).toBe("");
  });
});

it("shows the rows and the note that a typed table has gained since it was pasted", async () => {
  const since = { text: "別表\n区分\t金額\n昼\t700円\n夜\t900円" };
  const file = await saveAsWord(
    { text: "別表\n区分\t金額\n朝\t500円\n昼\t750円\n備考　税を含む。" },
    { since },
  );
  if (!file.ok) throw new Error(JSON.stringify(file.problem));
  const edited = withBelow(markedText("別表", ["区分|金額", "朝|500円", "昼|750円"]), "備考　税を含む。");
  await expectWritten(file.bytes, markedText("別表", ["区分|金額", "昼|700円", "夜|900円"]), edited);
  expect(trackedRows(file.bytes)).toBe("ins del");
});

it("writes any change of rows so that accepting gives the new table and rejecting the old", async () => {
  const cell = fc.constantFrom("", "昼", "夜", "100円", "昼/夜");
  const rows = fc.array(fc.tuple(fc.constantFrom("甲", "乙", "^"), cell, fc.oneof(cell, fc.constant("<"))), {
    maxLength: 5,
  });
  const source = fc.tuple(rows, fc.boolean()).map(([all, hasBelow]) => {
    const marked = markedText("別表", ["区分|単位|金額", ...all.map((cells) => cells.join("|"))]);
    return hasBelow ? withBelow(marked) : marked;
  });
  await fc.assert(
    fc.asyncProperty(source, source, async (since, edited) => {
      const file = await saveAsWord(edited, { since });
      if (!file.ok) throw new Error(JSON.stringify(file.problem));
      await expectWritten(file.bytes, since, edited);
    }),
    { numRuns: 40 },
  );
});
