import { redo, undo } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { run } from "../../test/editor.ts";
import { engine } from "../../test/engine.ts";
import { Law } from "../law/index.ts";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { accept, acceptSure, sureFindings } from "./commands.ts";
import { contentOf, documentState } from "./document-state.ts";
import { preferences, profile } from "./profile.ts";
import { rawRanges, saysMarks, unsettledRanges } from "./raw-text.ts";
import { reportOf } from "./report.ts";
import { openFindings } from "./shown-findings.ts";
import { answered } from "./unchecked.ts";

const opened = (text: string) => documentState({ ...EMPTY_CONTENT, text });
const reloaded = (state: EditorState) => documentState(structuredClone(contentOf(state)));
const textOf = (state: EditorState) => state.doc.toString();
const rawOf = (state: EditorState) => rawRanges(state).map(({ from, to }) => state.sliceDoc(from, to));

async function checked(state: EditorState): Promise<EditorState> {
  const law = new Law(textOf(state));
  const { found } = await engine.checkDocument(
    law,
    { ...state.field(profile), saysMarks: saysMarks(state) },
    undefined,
    undefined,
    unsettledRanges(state),
  );
  return state.update({ effects: answered.of({ scope: "document", suggestions: found }) }).state;
}

async function pressed(start: EditorState, off: string[] = []): Promise<EditorState> {
  const state = await checked(start);
  return state.update(acceptSure(state, off)).state;
}

const added = (state: EditorState, insert: string, userEvent = "input.type") =>
  state.update({ changes: { from: state.doc.length, insert }, userEvent }).state;

function corrected(state: EditorState, wrong: string, insert: string, userEvent = "input.type"): EditorState {
  const from = textOf(state).indexOf(wrong);
  return state.update({ changes: { from, to: from + wrong.length, insert }, userEvent }).state;
}

const hintsOf = async (state: EditorState) =>
  (await checked(state))
    .facet(openFindings)
    .filter(({ severity }) => severity === "hint")
    .map(({ from, to }) => state.sliceDoc(from, to));

const FIRST = "podľa občianskeho zákonníka súd zistil čiarka že v zmluve je len bodka a nič viac bodka";
const FINISHED = "Súd zistil, že dlh trvá. Žalovaný uviedol, že ho uhradil, ale doklad nepredložil.";

describe("the second press", () => {
  it("keeps a dictated paragraph, and a heading without its stop", async () => {
    const first = await pressed(opened("罪となるべき事実改行被告人はてん現金を窃取したまる"));
    const second = await pressed(added(first, "被告人はてんこれを認めたまる"));
    expect(textOf(second)).toBe("罪となるべき事実\n被告人は、現金を窃取した。被告人は、これを認めた。");
  });

  it("leaves a correction, and says no more about it", async () => {
    const first = corrected(await pressed(opened(FIRST)), "Občianskeho", "občianskeho");
    const second = await pressed(added(reloaded(first), " súd žalobe vyhovel bodka"));
    expect(textOf(second)).toBe(`${textOf(first)} Súd žalobe vyhovel.`);
    expect(await hintsOf(second)).not.toContain("občianskeho");
  });

  it("takes a new line after settled text for a paragraph", async () => {
    const first = await pressed(opened("súd zistil že dlh trvá"));
    const second = await pressed(
      added(first, "\nsúd zistil\nže dlh zanikol bodka nový odsek súd žalobu zamieta", "input.paste"),
    );
    expect(textOf(second)).toBe("Súd zistil, že dlh trvá.\nSúd zistil, že dlh zanikol.\nSúd žalobu zamieta.");
  });

  it.each([
    ["súd zistil čiarka že dlh trvá", " bodka", "Súd zistil, že dlh trvá."],
    ["súd zistil čiarka že dlh trvá bodka ", "nový odsek dlh je splatný", /trvá\. ?\nDlh je splatný\.$/],
    [
      "被告はてん争ったまる原告は支払を求めた",
      "まる改行理由",
      /^被告は、争った。原告は、?支払を求めた。\n理由$/,
    ],
  ])("takes out a command whose mark the first put after %j", async (first, second, expected) => {
    const state = await pressed(added(await pressed(opened(first)), second));
    expect(textOf(state)).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
  });

  it("converts sentences that are typed into the middle, but not a word", async () => {
    const first = await pressed(
      opened("súd zistil čiarka že dlh trvá bodka dlh je splatný bodka nový odsek poučenie"),
    );
    const typed = (after: string, pieces: readonly string[]) => {
      let [state, from] = [first, textOf(first).indexOf(after) + after.length];
      for (const insert of pieces) {
        state = state.update({ changes: { from, insert }, userEvent: "input.type" }).state;
        from += insert.length;
      }
      return state;
    };
    const said = " žalobca tvrdil čiarka že neplatil bodka";
    const written = "Žalobca tvrdil, že neplatil.";
    expect(textOf(await pressed(typed("splatný.", [...said])))).toContain(`splatný. ${written}\nPoučenie`);
    expect(textOf(await pressed(typed("trvá.", [said])))).toContain(`trvá. ${written} Dlh`);
    expect(rawOf(typed("trvá.", [..." Celý"]))).toEqual([]);
    expect(rawOf(typed("že dlh", [" podľa občianskeho zákonníka"]))).toEqual([]);
  });

  it("remembers that the judge dictates marks", async () => {
    const said = "žaloba je dôvodná bodka";
    expect(textOf(await pressed(added(opened(FINISHED), ` ${said}`)))).toContain("bodka");
    const first = reloaded(await pressed(opened(FIRST)));
    expect(textOf(await pressed(added(first, ` ${said}`)))).toMatch(/dôvodná\.$/);
  });

  it("still accepts the kinds that the first left out", async () => {
    const start = opened("súd zistil že žalovaný zaplatil sto eur bodka");
    const first = await pressed(start, ["spoken/mark", "numbers/amount", "sentences/capital"]);
    expect(textOf(first)).toBe("súd zistil, že žalovaný zaplatil sto eur bodka");
    expect(textOf(await pressed(first))).toBe("Súd zistil, že žalovaný zaplatil 100 eur.");
  });
});

describe("settled text", () => {
  it.each([
    ["a reload", reloaded],
    ["Undo and Redo", (state) => run(state, undo, redo)],
    [
      "a paste over it that is undone",
      (state) => run(corrected(state, textOf(state), FINISHED, "input.paste"), undo),
    ],
  ])("is still a dictation with its hints after %s", async (_, change) => {
    const state = change(await pressed(opened(FIRST)));
    expect(state.field(profile).mode).toBe("transcript");
    expect(rawOf(state)).toEqual([]);
    expect(await hintsOf(state)).toContain("bodka");
    expect(sureFindings(await checked(state))).toEqual([]);
  });

  it("is raw again after Undo, and when it is called a dictation", async () => {
    expect(rawOf(run(await pressed(opened(FIRST)), undo))).toEqual([FIRST]);
    const effects = preferences.set.of({ mode: "transcript" });
    expect(rawOf(added(opened(FINISHED), " Áno.").update({ effects }).state)).toEqual([`${FINISHED} Áno.`]);
  });

  it("gets the capital with a doubtful stop that is accepted", async () => {
    const state = await checked(await pressed(opened(FIRST)));
    const hint = state.facet(openFindings).find(({ rule }) => rule === "spoken/mark");
    expect(textOf(state.update(accept(state, hint)).state)).toContain("je len. A nič viac.");
  });

  it("gets the checks of a finished ruling", async () => {
    const start = opened("原告は令和四年二月三十日に代金を支払った");
    const rules = async (state) => (await checked(state)).facet(openFindings).map(({ rule }) => rule);
    expect(await rules(start)).not.toContain("mechanics/date");
    expect(await rules(await pressed(start))).toContain("mechanics/date");
  });
});

it("converts what is dictated into a finished ruling, and keeps its kind and the new hints", async () => {
  const state = await pressed(added(opened(FINISHED), ` ${FIRST} ${FIRST}`, "input.paste"));
  expect(textOf(state)).toMatch(new RegExp(`^${FINISHED} Podľa Občianskeho zákonníka súd zistil, že`));
  expect(reloaded(state).field(profile).mode).toBe("judgment");
  expect(await hintsOf(reloaded(state))).toContain("bodka");
});

it("takes what is pasted or added at the end for raw, but no correction and no Enter", () => {
  const state = opened(FINISHED);
  expect(rawOf(corrected(state, "dlh", "nárok"))).toEqual([]);
  expect(rawOf(corrected(state, "dlh", "nárok", "input.paste"))).toEqual(["nárok"]);
  expect(rawOf(corrected(added(added(added(state, "\n"), "prvé slovo"), " druhé"), "slovo", "a"))).toEqual([
    "prvé a druhé",
  ]);
});

it("opens what an earlier release stored with only its last words raw", async () => {
  const { unsettled: _, ...content } = contentOf(
    added(await pressed(opened(FIRST)), " súd žalobe vyhovel bodka"),
  );
  const state = documentState(content);
  expect(rawOf(state)).toEqual([" súd žalobe vyhovel bodka"]);
  expect(await hintsOf(state)).toContain("bodka");
  expect(rawOf(documentState({ ...content, decidedPlaces: [] }))).toEqual([content.text]);
});

it("reports a stop under the paragraph that it ends", async () => {
  const state = await pressed(opened("súd zistil že dlh trvá bodka nový odsek súd žalobe vyhovel bodka"));
  const stops = reportOf(state, "en").filter(({ text }) => text.includes("bodka】"));
  expect(stops.map(({ place }) => place)).toEqual(["Paragraph 1", "Paragraph 2"]);
});

it("keeps its ranges in order and inside the text, and Undo restores them", () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.constantFrom("", "\n", " že súd", "á"),
    fc.constantFrom("input.type", "input.paste", "accept"),
  );
  const property = fc.property(fc.array(edit, { maxLength: 8 }), (edits) => {
    const start = documentState({ ...EMPTY_CONTENT, text: FINISHED, unsettled: [{ from: 10, to: 30 }] });
    let state = start;
    for (const [at, length, insert, userEvent] of edits) {
      const from = at % (state.doc.length + 1);
      state = state.update({
        changes: { from, to: Math.min(from + length, state.doc.length), insert },
        userEvent,
      }).state;
      const bounds = (unsettledRanges(state) ?? [])
        .flatMap(({ from, to }) => [from, to])
        .concat(state.doc.length);
      expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
    }
    expect(unsettledRanges(run(state, ...edits.map(() => undo)))).toEqual([{ from: 10, to: 30 }]);
  });
  fc.assert(property);
});
