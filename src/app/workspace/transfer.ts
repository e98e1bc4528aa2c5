import type { Original } from "../../storage/content.ts";

/** Time for the browser to have started the download. */
const LINK_LIFETIME = 60_000;

/** Text copied from Word comes with a picture of itself, which is not a file to open. */
const isDocument = (file: File) => !file.type.startsWith("image/");

/** Takes the files dropped or pasted anywhere on the page, before the editor can insert them as text. */
export function receiveFiles(onFiles: (files: readonly File[]) => void): void {
  function take(event: Event, files: readonly File[]) {
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(files);
  }
  const early = { capture: true };
  window.addEventListener("drop", (event) => take(event, [...(event.dataTransfer?.files ?? [])]), early);
  window.addEventListener(
    "paste",
    (event) => take(event, [...(event.clipboardData?.files ?? [])].filter(isDocument)),
    early,
  );
  window.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
}

/** Hands the user a file named after the original. Never after the text: names show in download lists. */
export function offerFile(content: BlobPart, original: Original | undefined, ending: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  const stem = original?.name.replace(/\.[^.]*$/, "") || "yomiawase";
  Object.assign(document.createElement("a"), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFETIME);
}
