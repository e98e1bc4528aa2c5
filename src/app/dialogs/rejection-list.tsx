import { withdrawRejection } from "../../editor/commands.ts";
import { rejections } from "../../editor/decisions.ts";
import { useEditorState, useMessages, useWorkspace } from "../hooks.ts";
import { useRuleTitle } from "../messages/rule-title.ts";

const REACH = 10;

export function RejectionList() {
  const ruleTitle = useRuleTitle();
  const messages = useMessages();
  const { editor } = useWorkspace();
  const all = useEditorState((state) => state.field(rejections.field));
  if (all.length === 0) return <p>{messages.noRejections}</p>;
  return (
    <ul className="rows">
      {all.toReversed().map((rejection) => {
        const { rule, text, replacement, context } = rejection;
        const notes = [ruleTitle(rule), replacement && `→ ${replacement}`, !context && messages.everywhere];
        return (
          <li key={JSON.stringify(rejection)}>
            <span className="row-main">
              <span className="row-title">
                {context?.before.slice(-REACH)} <mark>{text}</mark> {context?.after.slice(0, REACH)}
              </span>
              <span className="note">{notes.filter(Boolean).join(" · ")}</span>
            </span>
            <button
              type="button"
              className="button"
              onClick={() => editor.apply((state) => withdrawRejection(state, rejection))}
            >
              {messages.restore}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
