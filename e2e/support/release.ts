import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { BUILD_FOLDER } from "./build.ts";

/** The files of a build, by their path. */
export type Release = ReadonlyMap<string, Buffer>;

export function builtRelease(): Release {
  const paths = readdirSync(BUILD_FOLDER, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .filter((path) => statSync(join(BUILD_FOLDER, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(BUILD_FOLDER, path))]),
  );
}

/** What a build would be if every script and model had changed: each hashed name begins with `next-`. */
export function nextRelease(release: Release): Release {
  const hashed = [...release.keys()].filter((path) => path.includes("/")).map((path) => basename(path));
  const rename = (text: string) =>
    hashed
      .reduce((renamed, name) => renamed.replaceAll(name, `next-${name}`), text)
      .replaceAll('"revision":"', '"revision":"next-');
  return new Map(
    [...release].map(([path, bytes]) => [
      rename(path),
      /\.(?:js|html)$/.test(path) ? Buffer.from(rename(bytes.toString())) : bytes,
    ]),
  );
}
