import { proxy } from "comlink";
import { useRef, useState } from "react";
import { Button, FileTrigger } from "react-aria-components";
import { checkedWith, citedVersions } from "../../editor/related.ts";
import { isAuxiliaryFile } from "../../files/auxiliary.ts";
import type { Source } from "../../law/index.ts";
import type { Searched, SearchResult } from "../../worker/follow.worker.ts";
import { withFollowWorker } from "../../worker/follow-worker.ts";
import { Select } from "../controls/select.tsx";
import { useObserved, useWorkspace } from "../hooks.ts";
import { WorkProgress } from "../panel/work-status.tsx";
import type { Workspace } from "../workspace/workspace.ts";
import { AffectedDocuments } from "./affected-documents.tsx";
import { useDocumentName, useWording } from "./wording.ts";

type Search =
  | { readonly done: number; readonly all: number }
  | { readonly problem: "unchanged" | "untitled" | "failed" }
  | { readonly result: SearchResult };

/** A ticked law that has changed under the open document, or else that document itself. */
function likeliestChanged({ editor: { view }, documents }: Workspace): string {
  const versions = view.state.field(citedVersions.field);
  return view.state.field(checkedWith.field).find((id) => versions?.[id]?.[1]) ?? documents.current.value.id;
}

const inOrder = (files: FileList | null): Searched[] =>
  [...(files ?? [])]
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }))
    .filter(({ name }) => !isAuxiliaryFile(name))
    .sort((a, b) => a.name.localeCompare(b.name, "ja", { numeric: true }));

/** Finds what a change to one law does to a folder of others, and writes the bills that mend them. */
export function FollowDialog() {
  const [wording, nameOf, workspace] = [useWording(), useDocumentName(), useWorkspace()];
  const { documents } = workspace;
  const current = useObserved(documents.current);
  const summaries = useObserved(documents.summaries);
  const [lawId, setLawId] = useState(() => likeliestChanged(workspace));
  const [earlierId, setEarlierId] = useState<string>();
  const [search, setSearch] = useState<Search>();
  /** Stands for the search whose news is wanted. */
  const wanted = useRef<object>(undefined);
  const storedBut = (except: string) =>
    summaries.filter(({ id }) => id !== except).map((one) => [one.id, nameOf(one)] as const);

  async function storedDocuments(was: Source): Promise<Searched[]> {
    const stored: Searched[] = [];
    for (const { id, title } of summaries.filter((one) => one.id !== lawId && one.id !== earlierId)) {
      const source = await documents.sourceOf(id);
      if (source)
        stored.push({ name: title, source, citedBy: await documents.versionCiting(id, lawId, was) });
    }
    return stored;
  }

  async function run(
    files: readonly Searched[] | undefined,
    show: (search: Search) => void,
  ): Promise<Search> {
    const now = await documents.sourceOf(lawId);
    const was = await (earlierId ? documents.sourceOf(earlierId) : documents.firstVersionOf(lawId));
    if (!was || !now) return { problem: "failed" };
    if (was.text === now.text) return { problem: "unchanged" };
    const searched = files ?? (await storedDocuments(was));
    const onProgress = (done: number) => show({ done, all: searched.length });
    const result = await withFollowWorker(
      (work) => work.search(was, now, searched, proxy(onProgress)),
      was.text.length + now.text.length,
    );
    return result.title ? { result } : { problem: "untitled" };
  }

  function start(files?: readonly Searched[]) {
    const token = {};
    wanted.current = token;
    const show = (news: Search) => {
      if (wanted.current !== token) return;
      // Progress comes by a channel of its own, and may arrive after the result.
      if (!("done" in news)) wanted.current = undefined;
      setSearch(news);
    };
    show({ done: 0, all: files?.length ?? summaries.length });
    run(files, show).then(show, () => show({ problem: "failed" }));
  }

  function choose(law: string, earlier: string | undefined) {
    setLawId(law);
    setEarlierId(earlier);
    setSearch(undefined);
    wanted.current = undefined;
  }

  return (
    <div className="amendment stack">
      <p className="note">{wording.explanation}</p>
      <div className="follow-choices">
        <Select
          label={wording.changedLaw}
          value={lawId}
          options={[[current.id, wording.openDocument], ...storedBut(current.id)]}
          onChange={(id) => choose(id, undefined)}
        />
        <Select<string | undefined>
          label={wording.before}
          value={earlierId}
          options={[[undefined, wording.asOpened], ...storedBut(lawId)]}
          onChange={(id) => choose(lawId, id)}
        />
      </div>
      <div className="follow-choices">
        <FileTrigger acceptDirectory onSelect={(files) => start(inOrder(files))}>
          <Button className="button">{wording.searchFolder}</Button>
        </FileTrigger>
        <FileTrigger allowsMultiple onSelect={(files) => start(inOrder(files))}>
          <Button className="button">{wording.searchFiles}</Button>
        </FileTrigger>
        <button type="button" className="button" onClick={() => start()}>
          {wording.searchStored}
        </button>
      </div>
      {search && "done" in search && (
        <WorkProgress
          label={wording.progress(search.done, search.all)}
          percent={Math.floor((100 * search.done) / Math.max(1, search.all))}
        />
      )}
      {search && "problem" in search && (
        <p className="problem" role="alert">
          {wording[search.problem]}
        </p>
      )}
      {search && "result" in search && <AffectedDocuments result={search.result} />}
    </div>
  );
}
