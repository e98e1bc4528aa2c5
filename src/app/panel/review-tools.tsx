import { CHECKS } from "../../checks/checks.ts";
import type { CheckName } from "../../checks/suggestion.ts";
import { acceptSureCommas, sureCommas } from "../../editor/commands.ts";
import { nextFinding, previousFinding } from "../../editor/navigation.ts";
import { profile } from "../../editor/profile.ts";
import { checkFilter, openFindings } from "../../editor/shown-findings.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { IconButton } from "../controls/icon.tsx";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";

function Filter() {
  const locale = useLocale();
  const messages = useMessages();
  const { view } = useWorkspace().editor;
  const open = useEditorState((state) => state.facet(openFindings));
  const only = useEditorState((state) => state.field(checkFilter.field));
  const chip = (check: CheckName | undefined, label: string, count?: number) => (
    <button
      key={label}
      type="button"
      className="chip"
      aria-pressed={only === check}
      onClick={() => view.dispatch({ effects: checkFilter.set.of(check) })}
    >
      {label} {count !== undefined && <span>{count.toLocaleString(locale)}</span>}
    </button>
  );
  return (
    <fieldset className="chips" aria-label={messages.filter}>
      {chip(undefined, messages.allChecks)}
      {CHECKS.map(({ name, title }) => {
        const count = open.filter(({ check }) => check === name).length;
        return (count > 0 || only === name) && chip(name, title[locale], count);
      })}
    </fieldset>
  );
}

function AcceptSureCommas() {
  const messages = useMessages();
  const { editor, notices } = useWorkspace();
  const count = useEditorState((state) => sureCommas(state).length);
  const isComplete = useEditorState(isChecked);
  const lacksCommas = useEditorState((state) => state.field(profile)?.lacksCommas);
  // A lone comma in a finished text has its card, and does not deserve the largest button.
  if (count < (lacksCommas ? 1 : 2)) return null;
  function acceptAll() {
    editor.apply(acceptSureCommas);
    editor.view.focus();
    notices.tell(({ commasInserted }) => commasInserted(count), { canUndo: true });
  }
  return (
    <button type="button" className="button primary accept-all" disabled={!isComplete} onClick={acceptAll}>
      {messages.acceptSureCommas(count)}
    </button>
  );
}

/** What acts on the list as a whole. */
export function ReviewTools() {
  const messages = useMessages();
  const { view } = useWorkspace().editor;
  const isNeeded = useEditorState((state) => state.facet(openFindings).length > 0);
  if (!isNeeded) return null;
  return (
    <div className="review-tools">
      <Filter />
      <IconButton icon="up" label={messages.previous} onClick={() => previousFinding(view)} />
      <IconButton icon="down" label={messages.next} onClick={() => nextFinding(view)} />
      <AcceptSureCommas />
    </div>
  );
}
