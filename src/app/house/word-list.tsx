import { type SyntheticEvent, useRef, useState } from "react";
import type { HouseWord } from "../../models/house/word-list.ts";
import { isWordUsable, MAX_WORDS } from "../../storage/house-words.ts";
import { useMessages, useObserved, useWorkspace } from "../hooks.ts";

const BLANK = { wrong: "", right: "", note: "" };
const FIELDS = ["wrong", "right", "note"] as const;

/** An imported list may have thousands. The rest are found by typing. */
const MOST_SHOWN = 20;

/** The user's list of wrong and right words, with a form to add to it. */
export function WordListEditor() {
  const messages = useMessages();
  const { words: wording } = messages.house;
  const { houseWords, notices } = useWorkspace();
  const entries = useObserved(houseWords.entries);
  const [typed, setTyped] = useState(BLANK);
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const sought = typed.wrong.trim();
  const found = entries.filter(({ wrong, right }) => wrong.includes(sought) || right.includes(sought));

  /** The focus goes back to the first field, since a pressed Delete button is gone. */
  function change(storing: Promise<void>, failure: string) {
    setProblem(undefined);
    form.current?.querySelector("input")?.focus();
    storing.catch(() => setProblem(failure));
  }

  function add(event: SyntheticEvent) {
    event.preventDefault();
    const word = { wrong: sought, right: typed.right.trim(), note: typed.note.trim() };
    if (!isWordUsable(word)) setProblem(wording.unusable);
    else if (entries.length + houseWords.newAmong([word]).length > MAX_WORDS)
      setProblem(wording.tooMany(MAX_WORDS));
    else
      change(
        houseWords.put([word]).then(() => setTyped(BLANK)),
        messages.house.notStored,
      );
  }

  const remove = (words: readonly HouseWord[]) => change(houseWords.delete(words), messages.deleteFailed);

  return (
    <section className="stack" aria-label={wording.title}>
      <h3>{wording.title}</h3>
      <p>{wording.intro}</p>
      <form ref={form} className="field-row" onSubmit={add}>
        {FIELDS.map((field) => (
          <label key={field} className="field">
            {wording[field]}
            <input
              type="text"
              autoComplete="off"
              spellCheck={false}
              value={typed[field]}
              onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
            />
          </label>
        ))}
        <button type="submit" className="button">
          {wording.add}
        </button>
      </form>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {found.length > 0 && (
        <ul className="rows">
          {found.slice(0, MOST_SHOWN).map((word) => (
            <li key={word.wrong}>
              <span className="row-main">
                <strong className="row-title">
                  {word.right ? `${word.wrong} → ${word.right}` : word.wrong}
                </strong>
                {word.note && <span className="note">{word.note}</span>}
              </span>
              <button
                type="button"
                className="button quiet"
                aria-label={messages.deleteNamed(word.wrong)}
                onClick={() => remove([word])}
              >
                {messages.delete}
              </button>
            </li>
          ))}
        </ul>
      )}
      {found.length > MOST_SHOWN && <p className="note">{wording.more(found.length - MOST_SHOWN)}</p>}
      {entries.length > 1 && (
        <div className="dialog-actions">
          <button
            type="button"
            className="button quiet"
            onClick={() => notices.confirm(() => wording.confirmClear(entries.length)) && remove(entries)}
          >
            {wording.clear}
          </button>
        </div>
      )}
    </section>
  );
}
