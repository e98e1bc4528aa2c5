import type { EditorState } from "@codemirror/state";
import { createContext, use, useEffect, useState, useSyncExternalStore } from "react";
import { MESSAGES } from "./messages/messages.ts";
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

export const useLocale = () => useObserved(useWorkspace().locale);

export const useMessages = () => MESSAGES[useLocale()];
