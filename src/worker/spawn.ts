/** The address of the folder that the app is served from. */
export const appFolder = () => new URL(".", document.baseURI).href;

/** Starts a module worker from a blob: one started by its URL would escape the page's security policy. */
export function spawn(script: string): Worker {
  const source = `import ${JSON.stringify(new URL(script, document.baseURI))}; URL.revokeObjectURL(import.meta.url);`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
}
