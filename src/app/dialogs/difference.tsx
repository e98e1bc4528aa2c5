import { useEffect, useState } from "react";
import { useWorkspace } from "../hooks.ts";

/** Characters to quote before and after the point where two texts part. */
const REACH = { before: 12, after: 40 };

/** The words around the first difference, on one line. Empty if there is none. */
function whereItDiffers(text: string, other: string): string {
  if (text === other) return "";
  let at = 0;
  while (text[at] === other[at]) at += 1;
  const [from, to] = [Math.max(0, at - REACH.before), at + REACH.after];
  const words = text.slice(from, to).replace(/\p{Cs}/gu, "");
  return `${from > 0 ? "…" : ""}${words}${to < text.length ? "…" : ""}`;
}

/** Tells a document from another of the same title, by its own words where the two first differ. */
export function NamesakeDifference({ id, namesake }: { id: string; namesake: string }) {
  const { documents } = useWorkspace();
  const [words, setWords] = useState("");
  useEffect(() => {
    Promise.all([documents.textOf(id), documents.textOf(namesake)]).then(
      ([text = "", other = ""]) => setWords(whereItDiffers(text, other)),
      () => setWords(""),
    );
  }, [documents, id, namesake]);
  return words && <span className="row-title note">{words}</span>;
}
