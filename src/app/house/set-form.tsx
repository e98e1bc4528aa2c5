import { type SyntheticEvent, useState } from "react";
import { languageOf } from "../../editor/profile.ts";
import { LANGUAGE_CODES } from "../../languages/language.ts";
import type { HouseSet } from "../../models/house/house-set.ts";
import { areTermsUsable, MAX_TERMS, termsIn } from "../../storage/house-terms.ts";
import { newId } from "../../storage/ids.ts";
import { gatherPhrases } from "../../worker/house-trainer.ts";
import { Select } from "../controls/select.tsx";
import { useLocale, useMessages, useWorkspace } from "../hooks.ts";
import { SourcePicker, type TextSource } from "./source-picker.tsx";
import { readSourceFiles, type SourceFile } from "./sources.ts";

const EXAMPLES = { ja: "市民、住民", sk: "lehota, termín" };

/** The button that had the focus made way for the form. */
const takeFocus = (form: HTMLFormElement | null) =>
  form?.querySelector<HTMLElement>("input, button")?.focus();

/** Defines a set and gives it documents to learn from, or gives more to the one `extended`. */
export function SetForm({ extended, onDone }: { extended: HouseSet | undefined; onDone(): void }) {
  const messages = useMessages();
  const { editor, documents, houseSets } = useWorkspace();
  const usual = useLocale() === "sk" ? "sk" : "ja";
  const [language, setLanguage] = useState(
    extended?.language ?? languageOf(editor.view.state)?.code ?? usual,
  );
  const [typed, setTyped] = useState("");
  const [files, setFiles] = useState<readonly SourceFile[]>([]);
  const [chosen, setChosen] = useState<readonly TextSource[]>([]);
  const [problem, setProblem] = useState<string>();
  const [isWorking, setIsWorking] = useState(false);
  const terms = extended?.terms ?? termsIn(typed);

  async function work(task: () => Promise<void>, failure: string) {
    setProblem(undefined);
    setIsWorking(true);
    await task().catch(() => setProblem(failure));
    setIsWorking(false);
  }

  async function addFiles(picked: readonly File[]) {
    const read = await readSourceFiles(picked);
    setFiles((earlier) => [...earlier, ...read]);
    setChosen((earlier) => [...earlier, ...read.filter(({ ok }) => ok)]);
  }

  async function learn() {
    const textOf = async (source: TextSource) =>
      typeof source === "string" ? ((await documents.textOf(source)) ?? "") : source.ok ? source.text : "";
    const phrases = await gatherPhrases(await Promise.all(chosen.map(textOf)), { language, terms });
    await houseSets.add([{ id: extended?.id ?? newId(), language, terms, phrases }]);
    houseSets.want(language);
    onDone();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!areTermsUsable(terms)) setProblem(messages.house.termsNote(MAX_TERMS));
    else if (chosen.length === 0) setProblem(messages.house.noSources);
    else work(learn, messages.house.notStored);
  }

  return (
    <form ref={takeFocus} className="stack" onSubmit={submit}>
      {extended ? (
        <h3 lang={language}>{terms.join(" / ")}</h3>
      ) : (
        <>
          <label className="field">
            {messages.house.terms}
            <span className="note">{messages.house.termsNote(MAX_TERMS)}</span>
            <input
              type="text"
              autoComplete="off"
              spellCheck={false}
              lang={language}
              placeholder={EXAMPLES[language]}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </label>
          <Select
            label={messages.language}
            value={language}
            options={LANGUAGE_CODES.map((code) => [code, messages.languages[code]] as const)}
            onChange={(code) => setLanguage(code)}
          />
        </>
      )}
      <SourcePicker
        files={files}
        chosen={chosen}
        onChoose={setChosen}
        onPickFiles={(picked) => work(() => addFiles(picked), messages.fileFailed)}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="dialog-actions">
        <button type="submit" className="button primary" disabled={isWorking}>
          {isWorking ? messages.house.reading : messages.house.learn}
        </button>
        <button type="button" className="button" onClick={onDone}>
          {messages.cancel}
        </button>
      </div>
    </form>
  );
}
