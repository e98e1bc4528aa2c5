import type { Notices } from "./notices.ts";

/** Returns false if the browser refuses. Plain HTTP has no `navigator.clipboard`, but still copy events. */
function copyText(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("copy", supply, { capture: true });
  const isCopied = document.execCommand("copy");
  window.removeEventListener("copy", supply, { capture: true });
  return isCopied;
}

export function copyAndTell(text: string, notices: Notices): void {
  if (copyText(text)) notices.tell(({ copied }) => copied);
  else notices.warn(({ copyFailed }) => copyFailed);
}
