import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin } from "vite";
import { type AssetFile, assetFiles } from "../assets.ts";

async function pack(name: string, { path, isGzipped }: AssetFile) {
  const stored = await readFile(path);
  const bytes = isGzipped ? stored : await promisify(gzip)(stored);
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
  // Not .gz: some hosts would unzip those on the way.
  return { name, url: `models/${name.replace(/\.bin$/, `-${hash}.bin`)}`, bytes };
}

/**
 * Serves and emits every file that the engine may ask for, gzipped and named by its content, and defines
 * `SHIPPED_ASSETS` as their list. A build can therefore only ever load the models that it was made with.
 */
export function shippedAssets(): Plugin {
  let assets: Awaited<ReturnType<typeof pack>>[] = [];
  return {
    name: "yomiawase:shipped-assets",
    apply: (_, { isPreview }) => !isPreview,
    async config() {
      assets = await Promise.all([...assetFiles()].map(([name, file]) => pack(name, file)));
      const manifest = assets.map(({ name, url, bytes }) => ({ name, url, size: bytes.length }));
      return { define: { SHIPPED_ASSETS: JSON.stringify(manifest) } };
    },
    configureServer({ middlewares }) {
      for (const { url, bytes } of assets) middlewares.use(`/${url}`, (_, response) => response.end(bytes));
    },
    generateBundle() {
      for (const { url, bytes } of assets) this.emitFile({ type: "asset", fileName: url, source: bytes });
    },
  };
}
