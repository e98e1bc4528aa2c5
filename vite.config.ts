import ariaLocales from "@react-aria/optimize-locales-plugin";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { LOCALES } from "./src/text/locale.ts";
import { contentSecurityPolicy } from "./tools/build/content-security-policy.ts";
import { installable } from "./tools/build/installable.ts";
import { licences } from "./tools/build/licences.ts";
import { shippedAssets } from "./tools/build/shipped-assets.ts";
import { withoutBundledWebAssembly } from "./tools/build/web-assembly.ts";
import { DEFAULT_PORT, LOOPBACK } from "./tools/cli/serve-command.ts";

const notices = licences();

export default defineConfig({
  base: "./",
  appType: "mpa",
  // public/models is shipped by shippedAssets, under hashed names.
  publicDir: "public/site",
  plugins: [
    react(),
    // React Aria has its own words in some thirty languages.
    ariaLocales.vite({ locales: [...LOCALES] }),
    withoutBundledWebAssembly(),
    shippedAssets(),
    contentSecurityPolicy(),
    notices.page,
    installable(),
  ],
  worker: { format: "es", plugins: () => [withoutBundledWebAssembly(), notices.worker()] },
  // The dev server does not look for libraries in workers, and would reload the page on meeting one.
  optimizeDeps: { entries: ["index.html", "src/worker/workers.ts"] },
  preview: { host: LOOPBACK, port: DEFAULT_PORT, strictPort: true },
  build: {
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    // The page takes only the wording from each check. This lets the build drop the modules that do the work,
    // and the unused parts of two libraries.
    rolldownOptions: {
      treeshake: {
        moduleSideEffects: [
          { test: /\/src\/(?:text|law|languages|amendment|models|checks)\/.*\.ts$/, sideEffects: false },
          { test: /\/node_modules\/(?:diff|@lezer)\//, sideEffects: false },
        ],
      },
    },
  },
});
