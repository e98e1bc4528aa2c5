import { undo } from "@codemirror/commands";
import type { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { run } from "../../test/editor.ts";
import type { Mode } from "../checks/profile.ts";
import type { CheckName, Severity, Suggestion } from "../checks/suggestion.ts";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { cards, currentCard } from "./cards.ts";
import { accept, acceptEach, rejectEach } from "./commands.ts";
import { documentState } from "./document-state.ts";
import { decideCurrent, nextFinding } from "./navigation.ts";
import { currentFinding } from "./shown-findings.ts";
import { answered } from "./unchecked.ts";

/** Each of these letters is a mistake, whose fix is its capital. */
const MISTAKES: Readonly<Record<string, [rule: string, severity: Severity]>> = {
  a: ["spelling/kana", "warning"],
  b: ["spelling/kana", "warning"],
  c: ["commas/missing", "hint"],
  h: ["house/words", "warning"],
  i: ["house/words", "warning"],
  k: ["spelling/kanji", "warning"],
  r: ["references/sense", "warning"],
  s: ["typos/particle", "warning"],
  t: ["typos/particle", "warning"],
  u: ["typos/added", "hint"],
};

function checked(state: EditorState): EditorState {
  const suggestions = [...state.doc.toString()].flatMap((letter, from): Suggestion[] => {
    const [rule, severity] = MISTAKES[letter] ?? [];
    if (!rule || !severity) return [];
    const range = { from, to: from + 1 };
    const edits = [{ ...range, insert: letter.toUpperCase() }];
    const details = { name: "kana", written: letter, right: "", choices: [], kind: "particle" };
    return [{ ...range, check: rule.split("/")[0] as CheckName, rule, severity, edits, details }];
  });
  return state.update({ effects: answered.of({ scope: "document", suggestions }) }).state;
}

const opened = (text: string, mode: Mode = "draft") =>
  checked(documentState({ ...EMPTY_CONTENT, text, preferences: { language: "ja", mode } }));

const listOf = (state: EditorState) =>
  state.field(cards).map(({ findings }) => findings.map(({ from, to }) => state.sliceDoc(from, to)).join(""));

test.each([
  ["substance comes before style, and in each the hints come last", "c a u s", ["s", "u", "a", "c"]],
  ["style is folded by rule", "a k b a", ["aba", "k"]],
  ["substance is folded only for the same words", "s t s", ["ss", "t"]],
  ["a word list is style, folded only for the same words", "h i h s", ["s", "hh", "i"]],
  ["references are never folded", "r r", ["r", "r"]],
])("%s", (_, text, list) => {
  expect(listOf(opened(text))).toEqual(list);
});

test("a dictation's doubtful marks are listed one by one", () => {
  expect(listOf(opened("c c"))).toEqual(["cc"]);
  expect(listOf(opened("c c", "transcript"))).toEqual(["c", "c"]);
});

test.each(["s a", "a s"])("in %j the walk starts at the top of the list", (text) => {
  const state = opened(text);
  expect(currentCard(state)).toBeUndefined();
  expect(run(state, nextFinding).facet(currentFinding)?.from).toBe(text.indexOf("s"));
});

test("a card keeps its place while its findings are accepted one by one, so none is skipped", () => {
  let state = run(opened("a k a c"), nextFinding);
  const texts = [1, 2, 3, 4].map(() => {
    state = checked(run(state, decideCurrent(accept)));
    return state.doc.toString();
  });
  expect(texts).toEqual(["A k a c", "A k A c", "A K A c", "A K A C"]);
});

test("after a fix by hand the walk goes on with the next card", () => {
  const state = run(opened("a r k"), nextFinding, nextFinding);
  const fixed = checked(state.update({ changes: { from: 0, to: 1, insert: "A" }, userEvent: "input" }).state);
  expect(run(fixed, nextFinding).facet(currentFinding)?.rule).toBe("spelling/kanji");
});

test.each([
  ["accepted", acceptEach, "A k B A"],
  ["rejected", rejectEach, "a k b a"],
])("a card's places are %s together, in one step of Undo", (_, decideEach, text) => {
  const decide = decideCurrent((state) => decideEach(state, currentCard(state)?.findings ?? []));
  const state = checked(run(opened("a k b a"), nextFinding, decide));
  expect([state.doc.toString(), listOf(state)]).toEqual([text, ["k"]]);
  expect(currentCard(state)).toBe(state.field(cards)[0]);
  const undone = checked(run(state, undo));
  expect([undone.doc.toString(), listOf(undone)]).toEqual(["a k b a", ["aba", "k"]]);
});

test("rejecting a card's places does not reject a place that is written later", () => {
  const state = opened("a a");
  const rejected = state.update(rejectEach(state, state.field(cards)[0]?.findings ?? [])).state;
  expect(listOf(checked(rejected.update({ changes: { from: 3, insert: " a" } }).state))).toEqual(["a"]);
});
