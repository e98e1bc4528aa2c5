import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { EnglishDraft, Piece } from "../../english/draft.ts";
import { en } from "../messages/en.ts";
import { EnglishDraftView } from "./draft-view.tsx";

const WHOLE: Piece = {
  depth: 0,
  source: "港長は、三日以内に告示しない。",
  english: "The 港長 does not give notice within three days.",
  untranslated: [{ from: 4, to: 6 }],
  terms: [],
  doubts: [],
};

function markupOf(piece: Piece): string {
  const draft: EnglishDraft = { ...piece, pieces: [piece] };
  return renderToStaticMarkup(<EnglishDraftView draft={draft} wording={en.english} />);
}

test("a word left in Japanese is marked, and the English around it is whole", () => {
  expect(markupOf(WHOLE)).toMatch(/>The <mark[^>]*>港長<\/mark> does not give notice within three days\.</);
});

test.each([
  ["limit", "三日以内"],
  ["negation", "しない"],
] as const)("a piece is marked only if it may misstate a %s", (kind, source) => {
  expect(markupOf({ ...WHOLE, doubts: [{ kind, source }] })).toContain(`misstate the ${kind} in ${source}`);
  expect(markupOf(WHOLE)).not.toContain("misstate");
});
