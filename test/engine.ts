import type { CheckName } from "../src/checks/suggestion.ts";
import { Engine } from "../src/engine/engine.ts";
import { type Preferences, recognise } from "../src/engine/recognise.ts";
import { Law } from "../src/law/index.ts";
import { ModelLibrary } from "../src/models/library.ts";
import { applyEdits } from "../src/text/edit.ts";
import { loadAssetFromDisk } from "../tools/assets.ts";

const loaded = new Map<string, ReturnType<typeof loadAssetFromDisk>>();

/** Reads each shipped file once for all tests. */
export function loadAsset(name: string) {
  const loading = loaded.get(name) ?? loadAssetFromDisk(name);
  loaded.set(name, loading);
  return loading;
}

export const models = new ModelLibrary(loadAsset);

export const engine = new Engine(loadAsset);

export function suggestionsOf(check: CheckName, text: string, preferences: Preferences = {}) {
  const profile = recognise(text, preferences);
  if (!profile) throw new Error(`Not recognised: ${text}`);
  return engine.check(new Law(text), profile, [check]);
}

/** The text after accepting every sure suggestion of a check. */
export async function mended(check: CheckName, text: string, preferences: Preferences = {}) {
  const sure = (await suggestionsOf(check, text, preferences)).filter(({ severity }) => severity !== "hint");
  return applyEdits(
    text,
    sure.flatMap(({ edits }) => edits),
  );
}
