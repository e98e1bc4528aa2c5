import type { EditorState } from "@codemirror/state";
import { profile } from "../../editor/profile.ts";
import { shownFindings } from "../../editor/shown-findings.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { useEditorState, useMessages } from "../hooks.ts";
import { CheckProgress } from "./check-progress.tsx";
import { FindingList } from "./finding-list.tsx";
import { ReviewTools } from "./review-tools.tsx";

/** A few letters are too little to tell a language by. */
const ENOUGH_TO_RECOGNISE = 20;

function whyEmpty(state: EditorState) {
  if (state.doc.length === 0) return "noText";
  if (!state.field(profile)) return state.doc.length < ENOUGH_TO_RECOGNISE ? "noText" : "unknownLanguage";
  return isChecked(state) && state.facet(shownFindings).length === 0 ? "noSuggestions" : undefined;
}

export function Suggestions() {
  const messages = useMessages();
  const notice = useEditorState(whyEmpty);
  return (
    <>
      <CheckProgress />
      <ReviewTools />
      {notice && <p className="panel-notice">{messages[notice]}</p>}
      <FindingList />
    </>
  );
}
