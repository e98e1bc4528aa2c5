import { type Extension, Prec } from "@codemirror/state";
import { type EditorView, keymap, type Panel, showPanel } from "@codemirror/view";
import type { Locale } from "../../text/locale.ts";
import { element } from "../element.ts";
import { editorLocale } from "../wording.ts";
import { tableClipboard } from "./clipboard.ts";
import {
  addLineBelow,
  addRowAbove,
  addRowBelow,
  deleteRows,
  keepTypedRowWhole,
  leaveLastRow,
  stepCell,
} from "./commands.ts";
import { drawing, drawnRowAt, drawnTables } from "./drawing.ts";
import { TABLE_WORDING } from "./wording.ts";

const TOOLS = [
  { name: "rowAbove", run: addRowAbove, key: "Alt-Shift-Enter", shown: "Alt+Shift+Enter" },
  { name: "rowBelow", run: addRowBelow, key: "Alt-Enter", shown: "Alt+Enter" },
  { name: "deleteRows", run: deleteRows, key: "Alt-Shift-Backspace", shown: "Alt+Shift+Backspace" },
  { name: "lineBelow", run: addLineBelow, key: "Alt-Shift-ArrowDown", shown: "Alt+Shift+↓" },
] as const;

const panelIn =
  (locale: Locale) =>
  (view: EditorView): Panel => {
    const wording = TABLE_WORDING[locale];
    const buttons = TOOLS.map(({ name, run, shown }) => {
      const button = Object.assign(element("button", "cm-button", wording[name]), {
        type: "button",
        title: shown,
      });
      button.addEventListener("click", () => {
        run(view);
        view.focus();
      });
      return button;
    });
    return {
      dom: Object.assign(element("div", "cm-tableTools", ...buttons), {
        role: "group",
        ariaLabel: wording.table,
      }),
    };
  };

/** CodeMirror keeps a panel for as long as it is given the same function. */
const PANELS = { en: panelIn("en"), ja: panelIn("ja"), sk: panelIn("sk") };

/** Draws tables, and gives the one at the cursor its buttons and keys. Escape, then Tab, leaves the editor from a cell. */
export const tables: Extension = [
  drawing,
  tableClipboard,
  showPanel.compute([drawnTables, editorLocale, "selection"], (state) =>
    drawnRowAt(state, state.selection.main.head) ? PANELS[state.facet(editorLocale)] : null,
  ),
  Prec.high(keymap.of([{ key: "Enter", run: keepTypedRowWhole }])),
  keymap.of([
    ...TOOLS.map(({ key, run }) => ({ key, run })),
    { key: "Tab", run: stepCell(1), shift: stepCell(-1) },
    { key: "ArrowDown", run: leaveLastRow },
  ]),
];
