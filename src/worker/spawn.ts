import type { WorkerName } from "./workers.ts";
import script from "./workers.ts?worker&url";

/** The address of the folder that the app is served from. */
export const appFolder = () => new URL(".", document.baseURI).href;

/**
 * Firefox sends a worker's static imports past the service worker, so they fail offline. A dynamic import
 * does not hold messages back until its module listens, so this does.
 */
const starterOf = (url: URL) => `
  URL.revokeObjectURL(import.meta.url);
  const early = [];
  onmessage = (event) => early.push(event);
  import(${JSON.stringify(url)}).then(() => listening).then(() => {
    onmessage = null;
    for (const event of early) dispatchEvent(event);
  }, reportError);`;

/** Starts a module worker from a blob: one started by its URL would escape the page's security policy. */
export function spawn(name: WorkerName): Worker {
  const starter = new Blob([starterOf(new URL(script, document.baseURI))], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(starter), { type: "module", name });
}
