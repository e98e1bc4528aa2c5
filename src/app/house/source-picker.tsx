import { Button, FileTrigger } from "react-aria-components";
import { describeProblem } from "../../files/wording.ts";
import { useLocale, useMessages, useObserved, useWorkspace } from "../hooks.ts";
import type { SourceFile } from "./sources.ts";

/** The id of a stored document, or a file. */
export type TextSource = string | SourceFile;

interface Props {
  readonly files: readonly SourceFile[];
  readonly chosen: readonly TextSource[];
  onChoose(chosen: readonly TextSource[]): void;
  onPickFiles(files: readonly File[]): void;
}

/** The stored documents and the picked files, to tick those that a set learns from. */
export function SourcePicker({ files, chosen, onChoose, onPickFiles }: Props) {
  const locale = useLocale();
  const messages = useMessages();
  const summaries = useObserved(useWorkspace().documents.summaries);
  const option = (key: string | number, source: TextSource, title: string) => (
    <label key={key} className="checkbox">
      <input
        type="checkbox"
        checked={chosen.includes(source)}
        onChange={({ target }) =>
          onChoose(target.checked ? [...chosen, source] : chosen.filter((other) => other !== source))
        }
      />
      <span className="row-title">{title}</span>
    </label>
  );
  return (
    <fieldset className="field">
      <legend>{messages.house.sources}</legend>
      <p className="note">{messages.house.sourcesNote}</p>
      <div className="sources scrolling">
        {summaries.map(({ id, title }) => option(id, id, title || messages.untitled))}
        {files.map((file, i) =>
          file.ok ? (
            option(i, file, file.name)
          ) : (
            // biome-ignore lint/suspicious/noArrayIndexKey: files are only ever added, and two may share a name.
            <p key={i} className="problem" role="alert">
              {file.name}: {describeProblem(file.problem, locale)}
            </p>
          ),
        )}
      </div>
      <FileTrigger allowsMultiple onSelect={(picked) => onPickFiles([...(picked ?? [])])}>
        <Button className="button">{messages.house.addFiles}</Button>
      </FileTrigger>
    </fieldset>
  );
}
