import { checkCommand } from "./check-command.ts";
import { optimiseLater } from "./optimise-later.ts";
import { processTerminal } from "./terminal.ts";

// npm runs a script in the package's folder, but file names are meant from where it was called.
process.chdir(process.env.INIT_CWD ?? ".");
await checkCommand(processTerminal()).hook("preAction", optimiseLater).parseAsync();
