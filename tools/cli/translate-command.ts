import { setImmediate as nextTurn } from "node:timers/promises";
import { Command } from "commander";
import type { AssetLoader } from "../../src/models/assets.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";

interface Flags {
  readonly split: boolean;
}

async function translateFile(
  file: string,
  flags: Flags,
  loadAsset: AssetLoader,
  terminal: Terminal,
): Promise<void> {
  const { text } = await readDocument(file);
  // Loaded only here, so that the other commands start without them.
  const [{ markedText }, { kanaOrderOfLines }, { loadTranslator }] = await Promise.all([
    import("../../src/english/draft.ts"),
    import("../../src/english/rules/labels.ts"),
    import("../../src/english/translator.ts"),
  ]);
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

/** The `translate` command, to run alone or as a subcommand. */
export function translateCommand(terminal: Terminal, loadAsset: AssetLoader = loadAssetFromDisk): Command {
  return new Command("translate")
    .description("Print a rough English draft of Japanese legal text, line for line.")
    .argument("<file>", "a Word file (.docx), plain text or e-Gov law XML")
    .option("--no-split", "give the model whole sentences, brackets and all")
    .showHelpAfterError("Run with --help for usage.")
    .action((file: string, flags: Flags) =>
      translateFile(file, flags, loadAsset, terminal).catch((error) =>
        terminal.fail(`${file}: ${error instanceof Error ? error.message : error}`),
      ),
    );
}
