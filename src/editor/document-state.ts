import { history } from "@codemirror/commands";
import { EditorState, type Extension, type Transaction } from "@codemirror/state";
import type { Content } from "../storage/content.ts";
import { anchors } from "./asides.ts";
import { cards } from "./cards.ts";
import { checkFailure } from "./checking.ts";
import { decidedPlaces, followingPlaces } from "./decided-places.ts";
import { blanketRejections, disabledRules } from "./decisions.ts";
import { findings } from "./findings.ts";
import { firstVersion } from "./first-version.ts";
import { keepingLawOptions, lawOptionsOf, pinsDiffer } from "./law-link.ts";
import { resumption } from "./navigation.ts";
import { editsToPasted, keepingPastedVersion, layoutOfPasted } from "./pasted-version.ts";
import { keepingKindOfRuling, preferences, profile, recognised } from "./profile.ts";
import { keepingRawText, unsettled } from "./raw-text.ts";
import { checkedWith, citedVersions, relatedTo } from "./related.ts";
import { followingRemarks, remarks, storedRemarks } from "./remarks.ts";
import { sentFindings } from "./sent-findings.ts";
import { showingFindings } from "./shown-findings.ts";
import { locks } from "./tables/guard.ts";
import { answered, skippedChecks, unchecked } from "./unchecked.ts";

/** A document with all that can be known of it without a view. `extensions` add the rest. */
export function documentState(content: Content, extensions: Extension = []): EditorState {
  return EditorState.create({
    doc: content.text,
    extensions: [
      history({ minDepth: 10_000 }),
      preferences.field.init(() => content.preferences),
      content.profile ? profile.init(() => content.profile) : profile,
      keepingKindOfRuling,
      keepingRawText(content),
      blanketRejections.undoable(content.blanketRejections),
      disabledRules.undoable(content.disabledRules),
      followingPlaces(content.decidedPlaces),
      keepingLawOptions(content),
      anchors.field.init(() => content.anchors ?? []),
      anchors.restoredByUndo(),
      followingRemarks(content.remarks ?? []),
      sentFindings.field.init(() => content.sent),
      relatedTo(content),
      firstVersion,
      keepingPastedVersion(content),
      locks.field.init(() => content.locks ?? []),
      locks.restoredByUndo(),
      unchecked,
      checkFailure.field,
      skippedChecks,
      findings,
      showingFindings,
      cards,
      resumption,
      extensions,
    ],
  });
}

const settingsOf = (state: EditorState): Omit<Content, "text"> => ({
  preferences: state.field(preferences.field),
  profile: state.field(profile),
  unsettled: state.field(unsettled.field),
  blanketRejections: state.field(blanketRejections.field),
  disabledRules: state.field(disabledRules.field),
  decidedPlaces: decidedPlaces(state),
  sent: state.field(sentFindings.field),
  checkedWith: state.field(checkedWith.field),
  citedVersions: state.field(citedVersions.field),
});

export const contentOf = (state: EditorState): Content => ({
  ...settingsOf(state),
  ...lawOptionsOf(state),
  anchors: state.field(anchors.field),
  remarks: storedRemarks(state),
  editsToPasted: editsToPasted(state),
  layoutOfPasted: layoutOfPasted(state),
  locks: state.field(locks.field),
  text: state.doc.toString(),
});

/** True of what a worker says of the text, which is none of the user's work. */
export const isWorkersAnswer = ({ effects }: Transaction) =>
  effects.some((effect) => effect.is(answered) || effect.is(recognised));

/** True if the two states differ in anything that is saved. */
export function contentDiffers(a: EditorState, b: EditorState): boolean {
  const before = Object.values(settingsOf(a));
  return (
    a.doc !== b.doc ||
    pinsDiffer(a, b) ||
    a.field(remarks) !== b.field(remarks) ||
    Object.values(settingsOf(b)).some((value, i) => value !== before[i])
  );
}
