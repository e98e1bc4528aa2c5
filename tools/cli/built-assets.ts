import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import type { AssetLoader } from "../../src/models/assets.ts";
import { loaderOf } from "../assets.ts";

const CONTENT_HASH = /-[0-9a-f]+(?=\.bin$)/;

/** Reads the models that a built editor serves, so that the package holds them only once. */
export function builtAssets(site: string): AssetLoader {
  const folder = join(site, "models");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => {
    const name = file.replaceAll(sep, "/").replace(CONTENT_HASH, "");
    return [name, { path: join(folder, file), isGzipped: true }] as const;
  });
  return loaderOf(() => new Map(files));
}
