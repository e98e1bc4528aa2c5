import { Command } from "commander";
import type { AssetLoader } from "../../src/models/assets.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { FORMATS } from "./formats.ts";
import type { Terminal } from "./terminal.ts";
import type { TranslateFlags } from "./translate-file.ts";

/** The `translate` command, to run alone or as a subcommand. */
export function translateCommand(terminal: Terminal, loadAsset: AssetLoader = loadAssetFromDisk): Command {
  return new Command("translate")
    .description("Print a rough English draft of Japanese legal text, line for line.")
    .argument("<file>", FORMATS)
    .option("--no-split", "give the model whole sentences, brackets and all")
    .showHelpAfterError("Run with --help for usage.")
    .action((file: string, flags: TranslateFlags) =>
      import("./translate-file.ts")
        .then(({ translateFile }) => translateFile(file, flags, loadAsset, terminal))
        .catch((error) => terminal.fail(`${file}: ${error instanceof Error ? error.message : error}`)),
    );
}
