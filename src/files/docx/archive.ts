import { strToU8, type UnzipFileFilter, unzipSync, zipSync } from "fflate";
import { problemWithSize } from "../limits.ts";
import { orRefuse, Refusal, refuseIf } from "../problem.ts";
import { appendToRoot, childrenOf, escapeXml, parseXml, type XmlElement } from "../xml.ts";

export const CONTENT_TYPES = "[Content_Types].xml";

const DAMAGED = { kind: "damaged" } as const;

const MIME = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const NO_RELATIONS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

export type Relation =
  "officeDocument" | "styles" | "numbering" | "header" | "footer" | "footnotes" | "endnotes" | "comments";

const relationsOf = (owner: string) => owner.replace(/[^/]*$/, "_rels/$&.rels");

/** The zip archive of a Word file. Parts are unzipped only when asked for. */
export class Archive {
  readonly #bytes: Uint8Array;
  readonly #paths = new Set<string>();
  readonly #written = new Map<string, string>();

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

  get paths(): string[] {
    return [...this.#paths];
  }

  has(path: string): boolean {
    return this.#paths.has(path);
  }

  read(path: string): string {
    const written = this.#written.get(path);
    if (written !== undefined) return written;
    const part = this.#unzip(({ name }) => name === path)[path];
    if (!part) throw new Refusal(DAMAGED);
    return orRefuse(DAMAGED, () => new TextDecoder("utf-8", { fatal: true }).decode(part));
  }

  /** The paths of the parts that `owner` relates to in the given way. The archive's own path is empty. */
  related(owner: string, type: Relation): string[] {
    return this.#relations(owner)
      .filter(({ attributes }) => attributes.Type?.endsWith(`/${type}`))
      .map(({ attributes: { Target = "" } }) =>
        orRefuse(DAMAGED, () => decodeURI(new URL(Target, `part:/${owner}`).pathname.slice(1))),
      );
  }

  /** The content type that the archive gives a part by name. */
  typeOf(path: string): string | undefined {
    if (!this.has(CONTENT_TYPES)) return undefined;
    return childrenOf(parseXml(this.read(CONTENT_TYPES))).find(
      ({ attributes }) => attributes.PartName === `/${path}`,
    )?.attributes.ContentType;
  }

  write(path: string, xml: string): void {
    this.#paths.add(path);
    this.#written.set(path, xml);
  }

  /** A part that `change` leaves as it is keeps its bytes. */
  update(path: string, change: (xml: string) => string): void {
    const xml = this.read(path);
    const changed = change(xml);
    if (changed !== xml) this.write(path, changed);
  }

  /** Gives the path for a new part of the given kind, and lists it as one that `owner` relates to. */
  register(owner: string, type: Relation): string {
    const [listed] = this.related(owner, type);
    if (listed) return listed;
    let name = type as string;
    const pathOf = () => owner.replace(/[^/]*$/, `${name}.xml`);
    const ids = new Set(this.#relations(owner).map(({ attributes }) => attributes.Id));
    while (this.has(pathOf()) || ids.has(name)) name += "1";
    // A file in the strict format names its relations differently, as that of its main part shows.
    const fullType = this.#relations("")
      .map(({ attributes }) => attributes.Type)
      .find((main) => main?.endsWith("/officeDocument"))
      ?.replace(/\w+$/, type);
    const relations = relationsOf(owner);
    if (!this.has(relations)) this.write(relations, NO_RELATIONS);
    this.append(
      relations,
      `<Relationship Id="${name}" Type="${escapeXml(fullType ?? "")}" Target="${name}.xml"/>`,
    );
    if (this.has(CONTENT_TYPES) && !this.typeOf(pathOf()))
      this.append(
        CONTENT_TYPES,
        `<Override PartName="/${escapeXml(pathOf())}" ContentType="${MIME}.${type}+xml"/>`,
      );
    return pathOf();
  }

  /** Adds elements at the end of a part. */
  append(path: string, xml: string): void {
    this.write(path, appendToRoot(this.read(path), xml));
  }

  /** The archive with all that was written. If nothing was, it is the original byte for byte. */
  toBytes(): Uint8Array<ArrayBuffer> {
    if (this.#written.size === 0) return new Uint8Array(this.#bytes);
    const written = Array.from(this.#written, ([path, xml]) => [path, strToU8(xml)]);
    return zipSync({ ...this.#unzip(() => true), ...Object.fromEntries(written) });
  }

  #relations(owner: string): XmlElement[] {
    const path = relationsOf(owner);
    return this.has(path) ? childrenOf(parseXml(this.read(path))) : [];
  }

  #unzip(filter: UnzipFileFilter) {
    return orRefuse(DAMAGED, () => unzipSync(this.#bytes, { filter }));
  }
}
