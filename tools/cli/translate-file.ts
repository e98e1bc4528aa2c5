import { setImmediate as nextTurn } from "node:timers/promises";
import { markedText } from "../../src/english/draft.ts";
import { kanaOrderOfLines } from "../../src/english/rules/labels.ts";
import { loadTranslator } from "../../src/english/translator.ts";
import type { AssetLoader } from "../../src/models/assets.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";

export interface TranslateFlags {
  readonly split: boolean;
}

export async function translateFile(
  file: string,
  flags: TranslateFlags,
  loadAsset: AssetLoader,
  terminal: Terminal,
): Promise<void> {
  const { text } = await readDocument(file);
  const translator = await loadTranslator(loadAsset);
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const options = { ...flags, kanaOrder: kanaOrderOfLines(lines) };
  for (const [i, line] of lines.entries()) {
    const draft = translator.draft(line, options);
    terminal.write(`${markedText(draft)}\n`);
    for (const { kind, source } of draft.doubts) {
      terminal.tell(`${file}:${i + 1}: the draft may misstate the ${kind} in ${source}`);
    }
    // Lets the news through that a reader such as `head` has seen enough.
    await nextTurn();
  }
}
