import { setFlagsFromString } from "node:v8";

/**
 * By default V8 spends more on optimising code, on the cores that the checks need, than one run wins back.
 * Only budgets may be changed here. A flag that switches how code is compiled crashes a running process.
 */
export function optimiseLater(): void {
  setFlagsFromString("--wasm-tiering-budget=30000000");
  // Later versions of Node have no such flag, and a cheaper compiler for code that is only warm.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=600000");
}
