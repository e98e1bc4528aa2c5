#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { program } from "commander";
import { version } from "../../package.json";
import { amendCommand } from "./amend-command.ts";
import { builtAssets } from "./built-assets.ts";
import { checkCommand } from "./check-command.ts";
import { optimiseLater } from "./optimise-later.ts";
import { serveCommand } from "./serve-command.ts";
import { processTerminal } from "./terminal.ts";
import { translateCommand } from "./translate-command.ts";

// This runs from `bin`, as compiled by tools/build/command.config.ts.
const site = fileURLToPath(new URL("../dist", import.meta.url));
const terminal = processTerminal();
const loadAsset = builtAssets(site);

await program
  .name("yomiawase")
  .description("A second reader for Japanese and Slovak legal text.")
  .version(version)
  .addCommand(serveCommand(terminal, site), { isDefault: true })
  .addCommand(checkCommand(terminal, loadAsset).hook("preAction", optimiseLater))
  .addCommand(amendCommand(terminal))
  .addCommand(translateCommand(terminal, loadAsset))
  .parseAsync();
