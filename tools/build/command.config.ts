import { defineConfig } from "vite";

/** Compiles the `yomiawase` command with its libraries, so that the package installs with no network. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "bin",
    minify: true,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: { yomiawase: "tools/cli/yomiawase.ts", thread: "tools/cli/thread.entry.ts" },
      // Beside the entries, since code in any chunk may look for those next to itself.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
