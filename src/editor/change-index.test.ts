import { ChangeSet, Text } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ChangeIndex, PositionMap } from "./change-index.ts";

const TEXT = "abcdefghijklmnopqrstuvwxyz";

const range = fc
  .tuple(fc.nat(TEXT.length - 1), fc.nat(4))
  .map(([from, length]) => ({ from, to: Math.min(from + length, TEXT.length) }));

const edits = fc.array(
  fc.tuple(range, fc.nat(2)).map(([where, length]) => ({ ...where, insert: "*".repeat(length) })),
  { maxLength: 4 },
);

test("a range is unaltered exactly if its text survives, and is then found where it went", () => {
  const nonEmpty = range.filter(({ from, to }) => from < to);
  fc.assert(
    fc.property(edits, nonEmpty, (specs, { from, to }) => {
      const changes = ChangeSet.of(specs, TEXT.length);
      const edited = changes.apply(Text.of([TEXT])).toString();
      const index = new ChangeIndex(changes);
      expect(index.alters({ from, to }) ? -1 : index.map(from)).toBe(edited.indexOf(TEXT.slice(from, to)));
    }),
    { numRuns: 500 },
  );
});

test("what remains of a range runs from the first to the last of its letters that survive", () => {
  const nonEmpty = range.filter(({ from, to }) => from < to);
  fc.assert(
    fc.property(edits, nonEmpty, (specs, { from, to }) => {
      const changes = ChangeSet.of(specs, TEXT.length);
      const edited = changes.apply(Text.of([TEXT])).toString();
      const letters = `[${TEXT.slice(from, to)}]`;
      const remains = new ChangeIndex(changes).remains({ from, to });
      expect(edited.slice(remains.from, remains.to)).toBe(
        edited.match(`${letters}(.*${letters})?`)?.[0] ?? "",
      );
    }),
    { numRuns: 500 },
  );
});

test("a position map answers as CodeMirror does, also after several edits", () => {
  fc.assert(
    fc.property(edits, edits, range, (first, second, { from, to }) => {
      const once = ChangeSet.of([...first, { from: TEXT.length, insert: TEXT }], TEXT.length);
      const changes = once.composeDesc(ChangeSet.of(second, once.newLength));
      const positions = new PositionMap(changes);
      for (const side of [-1, 1] as const) expect(positions.map(from, side)).toBe(changes.mapPos(from, side));
      expect(positions.covers({ from, to })).toBe(changes.touchesRange(from, to) === "cover");
    }),
    { numRuns: 1000 },
  );
});
