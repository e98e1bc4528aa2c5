import type { Plugin } from "vite";

const RUNTIME_URL = /new URL\((?="ort-wasm[\w-]*\.wasm")/g;

/** The engine hands onnxruntime-web its WebAssembly, so the copy that it points to stays out. */
export function withoutBundledWebAssembly(): Plugin {
  return {
    name: "yomiawase:without-bundled-runtime",
    enforce: "pre",
    transform: {
      filter: { id: /node_modules\/onnxruntime-web\// },
      handler: (code) => ({ code: code.replace(RUNTIME_URL, "$&/* @vite-ignore */"), map: null }),
    },
  };
}
