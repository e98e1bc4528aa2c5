import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Command, InvalidArgumentError } from "commander";
import sirv from "sirv";
import type { Terminal } from "./terminal.ts";

/** A browser keeps documents by address, so this never moves to another port by itself. */
export const DEFAULT_PORT = 6480;
export const LOOPBACK = "127.0.0.1";

function portOf(given: string): number {
  if (/^\d+$/.test(given) && Number(given) < 2 ** 16) return Number(given);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

/** Serves a folder to this machine alone. Port 0 takes any free one. */
export async function serve(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer(sirv(folder, { etag: true, maxAge: 0 }));
  await once(server.listen(port, LOOPBACK), "listening");
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}

export function serveCommand(terminal: Terminal, folder: string): Command {
  return new Command("serve")
    .description("Serve the editor to this machine. It is what `yomiawase` alone does.")
    .option("--port <number>", "the browser keeps separate documents for each port", portOf, DEFAULT_PORT)
    .action(async ({ port }: { port: number }) => {
      try {
        const { url } = await serve(folder, port);
        terminal.write(`Open ${url} in a browser. Press Ctrl+C to stop.\n`);
      } catch (error) {
        terminal.fail(`Cannot serve on port ${port}; choose another with --port. ${error}`);
      }
    });
}
