import type { Range as Decorated, Line } from "@codemirror/state";
import { Decoration } from "@codemirror/view";
import { sumBy } from "es-toolkit/math";
import type { Setting } from "../law/index.ts";
import { appearanceOfLine, lineMarks } from "./appearance.ts";
import { decorationsInView } from "./composition.ts";
import { linesInView } from "./paragraph-structure.ts";

const LABEL = Decoration.mark({ class: "cm-articleLabel" });

/** The width, in full-width characters, of the spaces that a line is typed with. They are part of its indent. */
function typedIndentOf({ text }: Line): number {
  const spaces = /^[ 　]*/.exec(text)?.[0] ?? "";
  return sumBy([...spaces], (space) => (space === " " ? 0.25 : 1));
}

function decorate(line: Line, { style, first, rest, labelEnd }: Setting): Decorated<Decoration>[] {
  const indents = `--first: ${Math.max(0, first - typedIndentOf(line))}; --rest: ${rest}`;
  const whole = Decoration.line({ class: `cm-set cm-set-${style}`, attributes: { style: indents } });
  const label = Math.min(labelEnd, line.length);
  return [whole.range(line.from), ...(label > 0 ? [LABEL.range(line.from, line.from + label)] : [])];
}

/** Makes headings and captions stand out, and indents provisions by level. Only the view changes. */
export const typesetting = decorationsInView(
  (view) =>
    Decoration.set(
      linesInView(view).flatMap((line) => {
        const setting = appearanceOfLine(view.state, line)?.setting;
        return setting ? decorate(line, setting) : [];
      }),
      true,
    ),
  (state) => [state.field(lineMarks)],
);
