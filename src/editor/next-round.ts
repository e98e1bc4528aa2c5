// A review goes to the author as a Word file, and the reply opens as a new document. Nothing in the file links the
// two, since it must hold nothing hidden: the reply is known by its words.

import { editsBetween } from "../files/diff.ts";
import type { Content, Remark } from "../storage/content.ts";
import { byStart } from "../text/range.ts";
import { contentOf, documentState } from "./document-state.ts";
import { isNote } from "./remarks.ts";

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
    remarks: [...remarks, ...notes].sort(byStart),
    sent: moved.sent?.map((finding) => ({ ...finding, isOfEarlierRound: true })),
  };
}
