import type { EditorState } from "@codemirror/state";
import { createContext, use, useEffect, useState, useSyncExternalStore } from "react";
import type { Checker } from "../worker/checker.ts";
import { messagesIn } from "./messages/messages.ts";
import type { Observable } from "./workspace/observable.ts";
import type { Workspace } from "./workspace/workspace.ts";

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("There is no WorkspaceContext above this component.");
  return workspace;
}

export function useObserved<T>(observable: Observable<T>): T {
  return useSyncExternalStore(observable.subscribe, () => observable.value);
}

/** A part of the editor's state. `select` must return the same value for as long as the part is the same. */
export function useEditorState<T>(select: (state: EditorState) => T): T {
  const { state } = useWorkspace().editor;
  return useSyncExternalStore(state.subscribe, () => select(state.value));
}

const SETTLING_TIME = 250;

/** A value as it last stood still, for work that should not start at every keystroke. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLING_TIME);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/**
 * What the document's worker says to a question, which is asked again whenever the text has changed. Undefined until
 * the first answer. `ask` must stay the same function for as long as the question does.
 */
export function useAnswer<T>(ask: (checker: Checker) => Promise<T>): T | "failed" | undefined {
  const { checker } = useWorkspace().editor;
  const doc = useSettled(useEditorState((state) => state.doc));
  const [answer, setAnswer] = useState<T | "failed">();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the worker has the text, and is asked again when it changes.
  useEffect(() => {
    let isWanted = true;
    ask(checker)
      .catch(() => "failed" as const)
      .then((latest) => isWanted && setAnswer(latest));
    return () => {
      isWanted = false;
    };
  }, [ask, checker, doc]);
  return answer;
}

export const useLocale = () => useObserved(useWorkspace().locale);

export const useMessages = () => messagesIn(useLocale());
