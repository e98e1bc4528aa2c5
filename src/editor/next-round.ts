// A review goes to the author as a Word file, and the reply opens as a new document. Nothing in the file links the
// two, since it must hold nothing hidden: the reply is known by its words.
import { editsBetween } from "../files/diff.ts";
import type { Content, Remark } from "../storage/content.ts";
import { contentOf, documentState } from "./document-state.ts";
import { isNote } from "./remarks.ts";

const SAMPLES = 200;
const SAMPLE_LENGTH = 10;

/** Ordinances made from one model share many phrases, so a reply must share most. */
export const LEAST_LIKENESS = 0.6;

/** The share of evenly spread samples of `text` that `other` has too. */
function shareFound(text: string, other: string): number {
  const step = Math.max(1, Math.ceil(text.length / SAMPLES));
  let [found, taken] = [0, 0];
  for (let at = 0; at + SAMPLE_LENGTH <= text.length; at += step, taken += 1)
    if (other.includes(text.slice(at, at + SAMPLE_LENGTH))) found += 1;
  return taken === 0 ? 0 : found / taken;
}

/** From 0 to 1: how much of each text is in the other. */
export const likeness = (a: string, b: string) => (shareFound(a, b) + shareFound(b, a)) / 2;

/** The work of the earlier round, moved to its places in the reply: rejections, unsent notes and what was sent. */
export function carryIntoReply(earlier: Content, text: string, remarks: readonly Remark[]): Partial<Content> {
  const moved = contentOf(documentState(earlier).update({ changes: editsBetween(earlier.text, text) }).state);
  const sentNotes = new Set(remarks.map((remark) => remark.text));
  const notes = (moved.remarks ?? []).filter((remark) => isNote(remark) && !sentNotes.has(remark.text));
  const { preferences, disabledRules, blanketRejections, checkedWith } = earlier;
  return {
    preferences,
    disabledRules,
    blanketRejections,
    checkedWith,
    decidedPlaces: moved.decidedPlaces.filter(({ decision }) => decision === "rejected"),
    remarks: [...remarks, ...notes].sort((a, b) => a.from - b.from),
    sent: moved.sent?.map((finding) => ({ ...finding, isOfEarlierRound: true })),
  };
}
