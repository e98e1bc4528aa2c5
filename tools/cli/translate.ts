import { processTerminal } from "./terminal.ts";
import { translateCommand } from "./translate-command.ts";

// npm runs a script in the package's folder, but file names are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? ".");
await translateCommand(processTerminal()).parseAsync();
