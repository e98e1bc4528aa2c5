import { useDeferredValue, useMemo } from "react";
import { USE_NAMES } from "../../checks/parentheses/wording.ts";
import { tintOf } from "../../editor/bracket-tints.ts";
import { sentenceAt } from "../../editor/paragraph-structure.ts";
import { languageOf } from "../../editor/profile.ts";
import { type ReadingForm, readingForm } from "../../languages/reading-form.ts";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";

/** Drawing more than this would stall typing. */
const LONGEST = 50_000;

interface BranchProps {
  readonly outline: ReadingForm;
  readonly depth: number;
  /** Where the sentence's paragraph starts. */
  readonly offset: number;
}

function Branch({ outline, depth, offset }: BranchProps) {
  const locale = useLocale();
  const { editor } = useWorkspace();
  const tint = tintOf(depth + 1);
  return (
    <>
      {outline.parts.map((part) =>
        typeof part === "string" ? (
          part
        ) : (
          <span key={part.mark} className={`expression-mark ${tint}`}>
            {part.mark}
          </span>
        ),
      )}
      {outline.inner.length > 0 && (
        <ol className="expressions">
          {outline.inner.map((expression) => (
            <li key={expression.mark} className={tint}>
              <button type="button" onClick={() => editor.moveTo(offset + expression.source.from)}>
                <span className="expression-mark">{expression.mark}</span>
                <span className="expression-use">{USE_NAMES[expression.use][locale]}</span>
              </button>
              <Branch outline={expression} depth={depth + 1} offset={offset} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

/** The sentence at the cursor, with each inner expression under the clause that holds it. */
export function SentenceTree() {
  const messages = useMessages();
  const state = useDeferredValue(useEditorState((state) => state));
  const found = useMemo(() => sentenceAt(state, state.selection.main.head), [state]);
  const language = languageOf(state);
  if (!language || !found?.sentence.inner.length)
    return <p className="panel-notice">{messages.noBrackets}</p>;
  const { sentence, line } = found;
  if (sentence.to - sentence.from > LONGEST)
    return <p className="panel-notice">{messages.sentenceTooLong}</p>;
  return (
    <div className="sentence-tree">
      <p className="expression-use">{messages.mainClause}</p>
      <div lang={language.code}>
        <Branch outline={readingForm(sentence, language)} depth={0} offset={line.from} />
      </div>
    </div>
  );
}
