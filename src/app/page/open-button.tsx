import { Button, FileTrigger } from "react-aria-components";
import { useMessages, useWorkspace } from "../hooks.ts";

/** Any file may be picked: one that cannot be opened gets a message that says what to do with it. */
export function OpenButton() {
  const { files } = useWorkspace();
  return (
    <FileTrigger onSelect={(picked) => files.open([...(picked ?? [])])}>
      <Button className="button quiet">{useMessages().open}</Button>
    </FileTrigger>
  );
}
