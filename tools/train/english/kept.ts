import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";

/** The result kept in a folder under this name, which is computed if it is not there yet. */
export function kept<T>(folder: string, name: string, compute: () => T): T {
  const path = join(folder, `${name}.v8`);
  if (existsSync(path)) return deserialize(readFileSync(path));
  const result = compute();
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, serialize(result));
  renameSync(`${path}.part`, path);
  return result;
}
