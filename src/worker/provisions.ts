import { type OutlineEntry, outlineOf } from "../languages/japanese/provisions/outline.ts";
import { parseStructure, type Structure } from "../languages/japanese/provisions/structure.ts";
import { type Hover, hoverAt } from "../languages/japanese/references/hover.ts";

/** Answers questions about a Japanese text's provisions, parsing it again only when it has changed. */
export class Provisions {
  #parsed: { text: string; structure: Structure } | undefined;

  outlineOf(text: string): OutlineEntry[] {
    return outlineOf(this.#structureOf(text));
  }

  hoverAt(text: string, offset: number): Hover | undefined {
    return hoverAt(this.#structureOf(text), offset);
  }

  #structureOf(text: string): Structure {
    if (this.#parsed?.text !== text) this.#parsed = { text, structure: parseStructure(text) };
    return this.#parsed.structure;
  }
}
