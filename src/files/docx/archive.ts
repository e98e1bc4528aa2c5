import { strToU8, type UnzipFileFilter, unzipSync, zipSync } from "fflate";
import { applyEdits } from "../../text/edit.ts";
import { problemWithSize } from "../limits.ts";
import { orRefuse, Refusal, refuseIf } from "../problem.ts";
import { appendToRoot, childrenOf, escapeXml, parseXml, type XmlElement } from "../xml.ts";

export const CONTENT_TYPES = "[Content_Types].xml";

const DAMAGED = { kind: "damaged" } as const;

const MIME = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const NO_RELATIONS = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>';

export type Relation =
  | "officeDocument"
  | "styles"
  | "numbering"
  | "settings"
  | "header"
  | "footer"
  | "footnotes"
  | "endnotes"
  | "comments"
  | "commentsExtended";

/** How a part relates to another, or to something outside the archive. */
export interface Relationship {
  readonly id: string;
  /** The last word of its type, such as `header`. */
  readonly type: string;
  /** Empty if it leads outside, to an `address`. */
  readonly path: string;
  readonly address: string | undefined;
}

/** An attribute by which markup uses one of its part's links. */
const USE_OF_LINK = /:(?:id|embed|link|pict|href|relid|dm|lo|qs|cs)=["']([^"']*)/g;

const linksUsedIn = (xml: string) => new Set(Array.from(xml.matchAll(USE_OF_LINK), ([, id]) => id));

/** Paths are the same in any case, and with or without percent-encoding. */
const keyOfPath = (path: string) => new URL(path, "part:/").pathname.toLowerCase();

function readLink(owner: string, { attributes }: XmlElement): Relationship {
  const { Id = "", Type = "", Target = "", TargetMode } = attributes;
  const link = { id: Id, type: Type.slice(Type.lastIndexOf("/") + 1) };
  if (TargetMode === "External") return { ...link, path: "", address: Target };
  const { pathname } = orRefuse(DAMAGED, () => new URL(Target.replaceAll("\\", "/"), `part:/${owner}`));
  return { ...link, path: orRefuse(DAMAGED, () => decodeURI(pathname.slice(1))), address: undefined };
}

const relationsPath = (owner: string) => owner.replace(/[^/]*$/, "_rels/$&.rels");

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
    return this.#written.get(path) ?? this.#readOriginal(path);
  }

  /** The links of a part. The archive's own path is empty. */
  links(owner: string): Relationship[] {
    return this.#relations(owner).map((element) => readLink(owner, element));
  }

  /** The paths of the parts that `owner` relates to in the given way. */
  related(owner: string, type: Relation): string[] {
    return this.links(owner).flatMap((link) => (link.type === type ? link.path : []));
  }

  unlink(owner: string, isUnwanted: (link: Relationship) => boolean): void {
    this.#removeEntries(relationsPath(owner), (element) => isUnwanted(readLink(owner, element)));
  }

  /**
   * Drops the links that edits have left unused, and the parts that no link leads to any longer: the address of a
   * deleted link and the file of a deleted picture would otherwise go out.
   */
  dropUnused(): void {
    if (this.#written.size === 0) return;
    for (const [path, xml] of [...this.#written].filter(([path]) => this.#relations(path).length > 0)) {
      const [before, after] = [linksUsedIn(this.#readOriginal(path)), linksUsedIn(xml)];
      this.unlink(path, ({ id }) => before.has(id) && !after.has(id));
    }
    const byKey = new Map(this.paths.map((path) => [keyOfPath(path), path]));
    const reached = new Set([""]);
    for (const owner of reached)
      for (const { path } of this.links(owner)) reached.add(byKey.get(keyOfPath(path)) ?? "");
    const used = new Set([CONTENT_TYPES, ...reached, ...[...reached].map(relationsPath)].map(keyOfPath));
    for (const [key, path] of byKey) if (!used.has(key) && !key.endsWith("/")) this.#paths.delete(path);
    this.#removeEntries(
      CONTENT_TYPES,
      ({ attributes: { PartName } }) => PartName !== undefined && !used.has(keyOfPath(PartName)),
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
    const relations = relationsPath(owner);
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
    const written = Array.from(this.#written, ([path, xml]) => [path, strToU8(xml)] as const);
    const parts = Object.entries({ ...this.#unzip(() => true), ...Object.fromEntries(written) });
    return zipSync(Object.fromEntries(parts.filter(([path]) => this.has(path))));
  }

  #readOriginal(path: string): string {
    const part = this.#unzip(({ name }) => name === path)[path];
    if (!part) throw new Refusal(DAMAGED);
    return orRefuse(DAMAGED, () => new TextDecoder("utf-8", { fatal: true }).decode(part));
  }

  #removeEntries(path: string, isUnwanted: (entry: XmlElement) => boolean): void {
    if (!this.has(path)) return;
    this.update(path, (xml) => {
      const unwanted = childrenOf(parseXml(xml)).filter(isUnwanted);
      return applyEdits(
        xml,
        unwanted.map(({ from, to }) => ({ from, to, insert: "" })),
      );
    });
  }

  #relations(owner: string): XmlElement[] {
    const path = relationsPath(owner);
    return this.has(path) ? childrenOf(parseXml(this.read(path))) : [];
  }

  #unzip(filter: UnzipFileFilter) {
    return orRefuse(DAMAGED, () => unzipSync(this.#bytes, { filter }));
  }
}
