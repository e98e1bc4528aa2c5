import { fileURLToPath } from "node:url";
import { build } from "vite";

export const BUILD_FOLDER = fileURLToPath(new URL("../../dist", import.meta.url));

export default async function buildApp() {
  await build({ logLevel: "error" });
}
