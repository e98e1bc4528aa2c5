import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { type Command, EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from "@codemirror/view";
import type { Hover } from "../law/index.ts";
import type { Checker } from "../worker/checker.ts";
import { element } from "./element.ts";
import { jumpTo } from "./navigation.ts";
import { profile } from "./profile.ts";
import { ValueField } from "./value-field.ts";
import { EDITOR_WORDING, editorLocale } from "./wording.ts";

const LONGEST_QUOTE = 400;

/** What was looked up from the keyboard, until the text changes or the cursor moves. */
const atCursor = new ValueField<Hover | undefined>(undefined, (hover, { docChanged, selection }) =>
  docChanged || selection ? undefined : hover,
);

function describe(state: EditorState, { kind, place, target }: Hover) {
  const wording = EDITOR_WORDING[state.facet(editorLocale)];
  const words =
    typeof target === "string"
      ? target
      : state.sliceDoc(target.from, Math.min(target.to, target.from + LONGEST_QUOTE + 1));
  return {
    heading: [wording[kind], place].filter(Boolean).join(" · "),
    quote: words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).replace(/\p{Cs}$/u, "")}…` : words,
    goTo: wording.goTo,
  };
}

const tooltipOf = (hover: Hover): Tooltip => ({
  pos: hover.from,
  end: hover.to,
  create(view) {
    const { heading, quote, goTo } = describe(view.state, hover);
    const { target } = hover;
    const title = element("p", "", heading);
    if (typeof target !== "string") {
      title.appendChild(element("button", "button quiet", goTo)).addEventListener("click", () => {
        view.dispatch(jumpTo(target.from));
        view.focus();
      });
    }
    const text = Object.assign(element("blockquote", "", quote), { lang: "ja", hidden: quote === "" });
    return { dom: element("div", "cm-lookUp", title, text) };
  },
});

function shown(state: EditorState, hover: Hover | undefined): TransactionSpec {
  const { nothingToLookUp } = EDITOR_WORDING[state.facet(editorLocale)];
  const said = hover && describe(state, hover);
  const announcement = said ? `${said.heading}\n${said.quote}` : nothingToLookUp;
  return { effects: [atCursor.set.of(hover), EditorView.announce.of(announcement)] };
}

const close: Command = (view) => {
  if (!view.state.field(atCursor.field)) return false;
  view.dispatch({ effects: atCursor.set.of(undefined) });
  return true;
};

/** Shows the provision that a reference points to, or a term's definition, by pointer and by key. */
export function lookUp(checker: Pick<Checker, "hoverAt">): Extension {
  // A worker that fails here fails the document checks too, which is where the user is told.
  const find = async (state: EditorState, offset: number) =>
    state.field(profile)?.language === "ja" && offset >= 0
      ? checker.hoverAt(offset).catch(() => undefined)
      : undefined;

  async function showAtCursor(view: EditorView) {
    const { state } = view;
    const { head } = state.selection.main;
    const hover = (await find(state, head)) ?? (await find(state, head - 1));
    const isCurrent = view.state.doc === state.doc && view.state.selection.eq(state.selection);
    if (isCurrent) view.dispatch(shown(view.state, hover));
  }

  const showOrFollow: Command = (view) => {
    const open = view.state.field(atCursor.field);
    if (typeof open?.target === "object") view.dispatch(jumpTo(open.target.from));
    else showAtCursor(view);
    return true;
  };

  return [
    hoverTooltip(
      async ({ state }, position, side) => {
        const hover = await find(state, side < 0 ? position - 1 : position);
        return hover && !state.field(atCursor.field) ? tooltipOf(hover) : null;
      },
      { hideOnChange: true },
    ),
    atCursor.field,
    showTooltip.compute([atCursor.field], (state) => {
      const hover = state.field(atCursor.field);
      return hover ? tooltipOf(hover) : null;
    }),
    keymap.of([
      { key: "Mod-i", run: showOrFollow },
      { key: "Escape", run: close },
    ]),
  ];
}
