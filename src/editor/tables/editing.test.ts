import { redo, undo } from "@codemirror/commands";
import type { EditorState, StateCommand } from "@codemirror/state";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { run } from "../../../test/editor.ts";
import { opened, saved } from "../../../test/files/files.ts";
import { rejectAll } from "../../../test/files/oracle.ts";
import { field, p, ruby, wordFile, run as wordRun } from "../../../test/files/word.ts";
import { markedText } from "../../../test/tables.ts";
import { saveAsWord } from "../../files/new-word/new-word.ts";
import { Law, type Source } from "../../law/index.ts";
import { type Content, EMPTY_CONTENT } from "../../storage/content.ts";
import { contentOf, documentState } from "../document-state.ts";
import { sourceOf } from "../law-link.ts";
import { pastedVersion } from "../pasted-version.ts";
import { pasteCells, textWithRows } from "./clipboard.ts";
import { addLineBelow, addRowAbove, addRowBelow, deleteRows, stepCell } from "./commands.ts";
import { drawnTables } from "./drawing.ts";
import { guardingEdits, refused } from "./guard.ts";

const ROWS = ["施設|区分|金額", "体育館|昼|700円", "^|夜|900円", "和室|終日|200円"] as const;
const [HEADING, DAY, NIGHT, ROOM] = ROWS;

const stateOf = (content: Partial<Content>) =>
  documentState({ ...EMPTY_CONTENT, ...content }, [drawnTables, guardingEdits(() => {})]);

/** The document in the notation of `markedText`. */
function shown({ text, layout }: Source): string[] {
  const { lines, tables } = new Law(text, { layout });
  return lines.flatMap((line) => {
    const table = tables.find(({ form, lines }) => form === "file" && lines.includes(line));
    if (!table) return line.text;
    const grid = line === table.lines[0] ? table.grid() : [];
    return grid.map((cells, row) =>
      cells
        .map((cell, i) =>
          cell === grid[row - 1]?.[i] ? "^" : cell === cells[i - 1] ? "<" : cell?.text.replaceAll("\n", "/"),
        )
        .join("|"),
    );
  });
}

/** Selects from the start of some words to the end of others, or puts the cursor after the first. */
function select(state: EditorState, first: string, last?: string): EditorState {
  const text = state.doc.toString();
  const head = text.indexOf(last ?? first) + (last ?? first).length;
  return state.update({ selection: { anchor: last === undefined ? head : text.indexOf(first), head } }).state;
}

const typing =
  (text: string): StateCommand =>
  ({ state, dispatch }) => {
    dispatch(state.update(state.replaceSelection(text), { userEvent: "input.type" }));
    return true;
  };

const pasting =
  (text: string, page?: Source): StateCommand =>
  ({ state, dispatch }) => {
    dispatch(state.update(pasteCells(state, text, page) ?? state.replaceSelection(text)));
    return true;
  };

const onlyTable = (rows: readonly string[]): Source => {
  const { text, layout = [] } = markedText("", rows);
  return { text: text.slice(1), layout: layout.map((marks) => ({ ...marks, line: marks.line - 1 })) };
};

describe.each([false, true])("in a marked table, where a line stays under each merge: %s", (keepsCovered) => {
  const start = stateOf(markedText("別表", ROWS, { keepsCovered }));

  it.each<[string, [string, string?], StateCommand[], string[]]>([
    [
      "a row below",
      ["200円"],
      [addRowBelow, typing("洋室"), stepCell(1), typing("昼")],
      [...ROWS, "洋室|昼|"],
    ],
    ["a row above", ["体育館"], [addRowAbove], [HEADING, "||", DAY, NIGHT, ROOM]],
    ["a row beside a merged cell", ["夜"], [addRowBelow, typing("朝")], [HEADING, DAY, NIGHT, "^|朝|", ROOM]],
    ["a row below a merged cell", ["体育館"], [addRowBelow], [HEADING, DAY, NIGHT, "||", ROOM]],
    ["Tab over a merged cell", ["700円"], [stepCell(1), typing("夕")], [HEADING, DAY, "^|夕|900円", ROOM]],
    ["Tab in the last cell", ["200円"], [stepCell(1), typing("洋室")], [...ROWS, "洋室||"]],
    ["the first row of a merged cell deleted", ["昼"], [deleteRows], [HEADING, "体育館|夜|900円", ROOM]],
    ["a merged cell deleted", ["体育館"], [deleteRows], [HEADING, ROOM]],
    [
      "Enter in the last cell",
      ["200円"],
      [typing("\n"), typing("税込")],
      [HEADING, DAY, NIGHT, "和室|終日|200円/税込"],
    ],
    ["a note below", ["昼"], [addLineBelow, typing("備考\n1　税込")], [...ROWS, "備考", "1　税込"]],
    ["selected rows deleted", ["夜", "200円"], [typing("")], [HEADING, DAY]],
    ["selected cells typed over", ["昼", "夜"], [typing("朝")], [HEADING, "体育館|朝|", "^||900円", ROOM]],
    ["the table deleted", ["施設", "200円"], [typing("")], []],
    [
      "rows pasted as text",
      ["200円"],
      [pasting("洋室\t昼\t300円\r\n\t夜\t400円\r\n")],
      [...ROWS, "洋室|昼|300円", "|夜|400円"],
    ],
    ["narrower rows pasted", ["昼"], [pasting("夕\t800円")], [HEADING, DAY, "^|夕|800円", NIGHT, ROOM]],
    [
      "rows pasted into a new row",
      ["和室"],
      [addRowAbove, pasting("", onlyTable(["洋室|昼|1円", "^|無料|<"]))],
      [HEADING, DAY, NIGHT, "洋室|昼|1円", "^|無料|<", ROOM],
    ],
    [
      "rows pasted inside a merged cell",
      ["昼"],
      [pasting("洋室\t昼\t1円")],
      [HEADING, DAY, NIGHT, "洋室|昼|1円", ROOM],
    ],
    [
      "rows pasted over a row",
      ["和室", "200円"],
      [pasting("洋室\t昼\t1円")],
      [HEADING, DAY, NIGHT, "洋室|昼|1円"],
    ],
    [
      "one cell pasted",
      ["200円"],
      [pasting("", onlyTable(["也"]))],
      [HEADING, DAY, NIGHT, "和室|終日|200円也"],
    ],
    [
      "a table pasted below",
      ["昼"],
      [addLineBelow, typing("器具"), pasting("", onlyTable(["卓|1円"]))],
      [...ROWS, "器具", "卓|1円"],
    ],
  ])("%s", (_, selection, commands, rows) => {
    const edited = run(select(start, ...selection), ...commands);
    expect(shown(sourceOf(edited))).toEqual(["別表", ...rows]);
    const undone = commands.reduce((state) => run(state, undo), edited);
    expect(sourceOf(undone)).toEqual(sourceOf(start));
    expect(sourceOf(commands.reduce((state) => run(state, redo), undone))).toEqual(sourceOf(edited));
  });

  it("refuses to join two cells, or to paste more columns", () => {
    const { head } = select(start, "和室").selection.main;
    const inCell = select(start, "和室");
    const transactions = [
      start.update({ changes: { from: head, to: head + 1 } }),
      inCell.update(pasteCells(inCell, "a\tb\tc\td", undefined) ?? {}),
    ];
    expect(
      transactions.map(({ docChanged, effects }) => [
        docChanged,
        effects.find((one) => one.is(refused))?.value,
      ]),
    ).toEqual([
      [false, "table"],
      [false, "tooWide"],
    ]);
  });

  it("gives text with a line for each row", () => {
    expect(textWithRows(start)).toBe(["別表", ...ROWS].join("\n").replaceAll("|", "\t").replace("^", ""));
  });
});

it("remembers the cells of the version that was pasted, also when it is stored", () => {
  const page = markedText("別表", ROWS);
  const edited = run(select(run(stateOf({}), pasting("", page)), "昼"), deleteRows);
  expect(shown(pastedVersion(stateOf(contentOf(edited))) ?? { text: "" })).toEqual(["別表", ...ROWS]);
});

it("refuses an edit of what only Word can change when it is made", async () => {
  const file = await opened(
    wordFile(
      p(wordRun("前の") + ruby("艀船", "はしけ") + field("DATE", "本日") + wordRun("後")) +
        p("次", "<w:sectPr/>") +
        p("末"),
    ),
  );
  const reason = (first: string, last: string, insert: string) => {
    const state = select(run(select(stateOf(file), "前"), typing("々")), first, last);
    return state.update(state.replaceSelection(insert)).effects.find((one) => one.is(refused))?.value;
  };
  expect([
    reason("艀", "艀", "汽"),
    reason("本日", "本日", "明日"),
    reason("次", "末", ""),
    reason("の", "後", ""),
    reason("後", "後", "先"),
  ]).toEqual(["ruby", "field", "section", undefined, undefined]);
});

it("can save whatever it lets be done to a table, as changes that can be rejected", async () => {
  const { text, layout } = markedText("前文\n別表", ROWS);
  const made = await saveAsWord({ text: `${text}\n後文`, layout });
  if (!made.ok) throw new Error("The file was not made.");
  const original = await opened(made.bytes);
  const commands = [
    addRowAbove,
    addRowBelow,
    deleteRows,
    addLineBelow,
    typing(""),
    typing("額"),
    typing("\n"),
    pasting("甲\t乙"),
    pasting("", onlyTable(["丙|丁", "^|戊"])),
  ];
  const step = fc.tuple(fc.nat(60), fc.oneof(fc.constant(0), fc.nat(25)), fc.nat(commands.length - 1));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
      const edited = steps.reduce((state, [place, length, command]) => {
        const anchor = 1 + (place % state.doc.length || 0);
        const head = Math.min(anchor + length, state.doc.length);
        return run(state.update({ selection: { anchor, head } }).state, commands[command] as StateCommand);
      }, stateOf(original));
      const source = sourceOf(edited);
      const { bytes } = await saved(made.bytes, source.text, { layout: source.layout });
      expect(shown(await opened(bytes))).toEqual(shown(source));
      expect(shown(await opened(rejectAll(bytes)))).toEqual(shown(original));
    }),
    { numRuns: 40 },
  );
});
