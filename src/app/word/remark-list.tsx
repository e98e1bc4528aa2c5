import { jumpTo } from "../../editor/navigation.ts";
import { headingFor } from "../../editor/remark-wording.ts";
import { quoteOf, remarks } from "../../editor/remarks.ts";
import { useEditorState, useLocale, useWorkspace } from "../hooks.ts";

/** The file's comments and tracked changes, and the user's notes, each of which leads to its words. */
export function RemarkList() {
  const locale = useLocale();
  const { view } = useWorkspace().editor;
  const all = useEditorState((state) => state.field(remarks));
  function open(position: number) {
    view.dispatch(jumpTo(position));
    view.focus();
  }
  return (
    <ul className="remark-list">
      {all.map((remark) => (
        <li key={remark.id}>
          <button
            type="button"
            className="remark"
            data-resolved={remark.isResolved}
            data-change={remark.change}
            onClick={() => open(remark.from)}
          >
            <span className="remark-head">
              <b>{headingFor(remark, locale)}</b>
              <span className="remark-quote">{quoteOf(view.state, remark)}</span>
            </span>
            <span className="remark-text">{remark.text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
