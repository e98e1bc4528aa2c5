import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const read = (...path: string[]) => readFileSync(join(...path), "utf8").trim();

const PACKAGE_FOLDER = /^(?!\0).*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice|third.?party)/i;

/** The service worker is built after the page is written, so its libraries cannot be seen from here. */
const SERVICE_WORKER_LIBRARIES = ["core", "precaching", "routing", "strategies"].map((part) =>
  pathOf(`../../node_modules/workbox-${part}`),
);

/** They are shipped as data, so no bundle shows them. hunspell-wasm has the text of the Slovak one's licence. */
const DICTIONARIES = ["dictionary-sk", "hunspell-wasm", "kuromoji"].map((name) =>
  pathOf(`../../node_modules/${name}`),
);

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: string | { readonly name: string };
}

const asHtml = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A package's own notices. One that only names its licence gets that licence's usual terms. */
function noticeOf(folder: string, { name, license, author }: Manifest): string {
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  if (files.length > 0) return files.map((file) => read(folder, file)).join("\n\n");
  const terms = pathOf(`licence-terms/${license}.txt`);
  if (!existsSync(terms)) throw new Error(`${name} is bundled, but comes without the text of its licence.`);
  const holder = (typeof author === "string" ? author : author?.name) ?? `the authors of ${name}`;
  return `Copyright (c) ${holder}\n\n${read(terms)}`;
}

function sectionOf(folder: string): [name: string, html: string] {
  const manifest: Manifest = JSON.parse(read(folder, "package.json"));
  const title = [manifest.name, manifest.version, manifest.license && `(${manifest.license})`].join(" ");
  const html = `<details><summary>${asHtml(title)}</summary><pre>${asHtml(noticeOf(folder, manifest))}</pre></details>`;
  return [title, html];
}

/**
 * Writes `licences.html`: the credits for the data, and the notices of every library that the build holds.
 * `page` goes among the plugins of the page, and `worker` among those of the workers.
 */
export function licences(): { page: Plugin; worker(): Plugin } {
  const folders = new Set([...SERVICE_WORKER_LIBRARIES, ...DICTIONARIES]);
  const gather = (name: string): Plugin => ({
    name,
    apply: "build",
    renderChunk(_, { moduleIds }) {
      for (const folder of moduleIds.flatMap((id) => id.match(PACKAGE_FOLDER) ?? [])) folders.add(folder);
    },
  });
  return {
    worker: () => gather("yomiawase:worker-licences"),
    page: {
      ...gather("yomiawase:licences"),
      generateBundle() {
        const sections = new Map([...folders].sort().map(sectionOf));
        const source = read(pathOf("licences.html"))
          .replace("<!-- own -->", () => `<pre>${asHtml(read(pathOf("../../LICENSE")))}</pre>`)
          .replace("<!-- libraries -->", () => [...sections.values()].join("\n"));
        this.emitFile({ type: "asset", fileName: "licences.html", source });
      },
    },
  };
}
