import { strToU8, type UnzipFileFilter, unzipSync, zipSync } from "fflate";
import { problemWithSize } from "../limits.ts";
import { orRefuse, Refusal, refuseIf } from "../problem.ts";
import { childrenOf, parseXml } from "../xml.ts";

const DAMAGED = { kind: "damaged" } as const;

/** The zip archive of a Word file. Parts are unzipped only when asked for. */
export class Archive {
  readonly #bytes: Uint8Array;
  readonly #paths = new Set<string>();

  /** Refuses a file that is too large by its directory alone. No part unzips to more than is said there. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    let size = 0;
    this.#unzip((part) => {
      size += Math.max(part.size, part.originalSize);
      this.#paths.add(part.name);
      return false;
    });
    refuseIf(problemWithSize(size));
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  read(path: string): string {
    const part = this.#unzip(({ name }) => name === path)[path];
    if (!part) throw new Refusal(DAMAGED);
    return orRefuse(DAMAGED, () => new TextDecoder("utf-8", { fatal: true }).decode(part));
  }

  /** The path of the part that `owner` relates to in the given way. The archive's own path is empty. */
  related(owner: string, type: "officeDocument" | "styles" | "numbering"): string | undefined {
    const relations = owner.replace(/[^/]*$/, "_rels/$&.rels");
    if (!this.has(relations)) return undefined;
    const target = childrenOf(parseXml(this.read(relations))).find(({ attributes }) =>
      attributes.Type?.endsWith(`/${type}`),
    )?.attributes.Target;
    return target && orRefuse(DAMAGED, () => decodeURI(new URL(target, `part:/${owner}`).pathname.slice(1)));
  }

  /** The archive with one part replaced. */
  with(path: string, xml: string): Uint8Array<ArrayBuffer> {
    return zipSync({ ...this.#unzip(() => true), [path]: strToU8(xml) });
  }

  #unzip(filter: UnzipFileFilter) {
    return orRefuse(DAMAGED, () => unzipSync(this.#bytes, { filter }));
  }
}
