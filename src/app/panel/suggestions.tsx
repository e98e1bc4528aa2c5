import { onDemand } from "../controls/on-demand.tsx";
import { useEditorState } from "../hooks.ts";
import { CheckProgress } from "./check-progress.tsx";
import { EmptyList } from "./empty-list.tsx";
import { KeyHints } from "./key-hints.tsx";

// The first screen has no text, and can do without these. They arrive long before the models do.
const FindingList = onDemand(async () => (await import("./finding-list.tsx")).FindingList);
const ReviewTools = onDemand(async () => (await import("./review-tools.tsx")).ReviewTools);

export function Suggestions() {
  const hasText = useEditorState((state) => state.doc.length > 0);
  return (
    <>
      <CheckProgress />
      {hasText && <ReviewTools />}
      <EmptyList />
      {hasText && <FindingList />}
      <KeyHints />
    </>
  );
}
