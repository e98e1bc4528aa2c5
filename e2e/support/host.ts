import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import type { Release } from "./release.ts";

/** Every test runs under a sub-path. */
const FOLDER = "/legal/tools/";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain static host on loopback: it sets no security headers and rewrites nothing. */
export class Host {
  release: Release;
  /** Stands between the files and the browser. Undefined is a file that is not there. */
  tamper: (path: string, bytes: Buffer) => Buffer | undefined | Promise<Buffer> = (_, bytes) => bytes;
  readonly requests: IncomingMessage[] = [];
  readonly #server = createServer((request, response) => this.#serve(request, response));
  #port = 0;

  constructor(release: Release) {
    this.release = release;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Leaves the requests for some files unanswered until they are released. `held` lists them so far. */
  hold(isHeld: (path: string) => boolean): { held: readonly string[]; release(): void } {
    const held: string[] = [];
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.tamper = (path, bytes) => (isHeld(path) && held.push(path) ? released.then(() => bytes) : bytes);
    return { held, release };
  }

  url(hostname = "localhost"): string {
    return `http://${hostname}:${this.#port}${FOLDER}`;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.requests.push(request);
    const path = request.url === FOLDER ? "index.html" : (request.url?.replace(FOLDER, "") ?? "");
    const stored = this.release.get(path);
    const bytes = stored && (await this.tamper(path, stored));
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(bytes);
  }
}
