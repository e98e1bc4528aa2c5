import { nextFinding } from "../../editor/navigation.ts";
import { otherTexts } from "../../editor/related.ts";
import { isChecked } from "../../editor/unchecked.ts";
import { narrowed } from "../../text/edit.ts";
import { useLocale, useMessages, useWorkspace } from "../hooks.ts";
import { readSample, SAMPLES } from "../samples/samples.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { OpenButton } from "./open-button.tsx";

/** Opens a sample, and its first card too unless the visitor has begun to look around by then. */
async function showSample(
  { documents, editor, related }: Workspace,
  sample: { text: string; law?: string; lawAsEdited?: string },
) {
  const [text = "", law, edited] = await Promise.all(
    [sample.text, sample.law, sample.lawAsEdited].map((file) => file && readSample(file)),
  );
  if (law && !(await documents.create(law))) return;
  if (law && edited)
    editor.view.dispatch({ changes: narrowed({ from: 0, to: law.length, insert: edited }, law) });
  const laws = law ? [documents.current.value.id] : [];
  if (!(await documents.create(text))) return;
  related.checkWith(laws);
  const { view } = editor;
  const { selection } = view.state;
  editor.focus();
  const unsubscribe = editor.state.subscribe(() => {
    if (!isChecked(view.state) || view.state.field(otherTexts.field).length < laws.length) return;
    unsubscribe();
    if (view.state.selection === selection) nextFinding(view);
  });
}

export function Welcome() {
  const messages = useMessages();
  const workspace = useWorkspace();
  const locale = useLocale();
  const samples = SAMPLES.toSorted((a, b) => Number(b.language === locale) - Number(a.language === locale));
  return (
    <section className="welcome">
      <h2>{messages.tagline}</h2>
      <p>{messages.promise}</p>
      <p className="ways-in">
        <OpenButton className="button primary" label={messages.openFile} />
        <span className="note">{messages.dropHint}</span>
      </p>
      <h3>{messages.trySample}</h3>
      <div className="samples">
        {samples.map(({ name, ...sample }) => (
          <button key={name} type="button" className="sample" onClick={() => showSample(workspace, sample)}>
            <strong>{messages.samples[name].title}</strong>
            <span>{messages.samples[name].note}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
