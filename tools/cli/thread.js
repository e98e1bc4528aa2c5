// A Node thread does not inherit tsx. The packaged command has the compiled file under this name instead.
import { register } from "tsx/esm/api";

register();
await import("./thread.entry.ts");
