import { citedVersions } from "../../editor/related.ts";
import type { Summary } from "../../storage/content.ts";
import { Select } from "../controls/select.tsx";
import { useEditorState, useWorkspace } from "../hooks.ts";
import { useDocumentName, useWording } from "./wording.ts";

/** Says which version of a ticked law the open text is taken to cite, and lets the user name another. */
export function CitedVersionChoice({ law, documents }: { law: Summary; documents: readonly Summary[] }) {
  const wording = useWording();
  const nameOf = useDocumentName();
  const { related } = useWorkspace();
  const isBehind = useEditorState((state) => (state.field(citedVersions.field)?.[law.id]?.length ?? 0) > 1);
  const others = documents.filter(({ id }) => id !== law.id).map((one) => [one.id, nameOf(one)] as const);
  return (
    <div className="amendment-tools">
      <Select<string | undefined>
        label={wording.writtenFor(law.title)}
        value={isBehind ? undefined : law.id}
        options={[
          ...(isBehind ? [[undefined, wording.earlierVersion] as const] : []),
          [law.id, wording.presentVersion],
          ...others,
        ]}
        onChange={(id) => id && related.citeAs(law.id, id)}
      />
    </div>
  );
}
