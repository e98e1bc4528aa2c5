import type { Range as Decorated } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import type { Bracket } from "../text/brackets.ts";
import { overlaps, type Range, shift } from "../text/range.ts";
import { decorationsInView, drawnRange } from "./composition.ts";
import { bracketsOf, linesInView } from "./paragraph-structure.ts";

const TINTS = 4;

/** The class that colours a bracket of this depth. Past the last tint they start again. */
export const tintOf = (depth: number) => `tint-${((depth - 1) % TINTS) + 1}`;

function tints(brackets: readonly Bracket[], offset: number, within: Range): Decorated<Decoration>[] {
  return brackets
    .filter((bracket) => overlaps(shift(bracket, offset), within))
    .flatMap(({ from, to, depth, children }) => [
      Decoration.mark({ class: `cm-bracketed ${tintOf(depth)}` }).range(from + offset, to + offset),
      ...tints(children, offset, within),
    ]);
}

/** Tints each parenthesised expression by its depth. */
export const bracketTints = decorationsInView((view) =>
  Decoration.set(
    linesInView(view).flatMap((line) => tints(bracketsOf(line), line.from, drawnRange(view))),
    true,
  ),
);
