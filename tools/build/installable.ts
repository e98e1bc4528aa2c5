import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Builds the web app manifest and the service worker, which keeps everything but the models at once. */
export function installable(): Plugin[] {
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/worker",
    filename: "service-worker.ts",
    injectRegister: false,
    injectManifest: {
      rollupFormat: "iife",
      globPatterns: ["**/*.{html,js,css,svg}"],
      maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    },
    manifest: {
      name: "Yomiawase",
      short_name: "Yomiawase",
      display: "standalone",
      theme_color: "#27456e",
      background_color: "#f6f4ee",
      icons: [
        { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      ],
    },
  });
}
