import { childAt, childrenOf, escapeXml, findElements, type XmlElement } from "../xml.ts";
import { isOn, valueAt } from "./properties.ts";
import type { Styles } from "./styles.ts";

/** How one level of a list writes its labels. */
export interface ListLevel {
  readonly start: number;
  readonly format: string;
  /** The label with what separates it from the text. `%1` stands for the first level's number. */
  readonly pattern: string;
  /** An item of a level with a lower index than this restarts it. */
  readonly restartedBy: number;
  /** True if every number in the label is written in Arabic digits (`isLgl`). */
  readonly isArabic: boolean;
  readonly style: string | undefined;
  /** The `ind` that it gives its paragraphs, as markup. */
  readonly indents: string;
}

export interface List {
  /** Lists with the same definition go on with each other's numbers. */
  readonly definition: XmlElement;
  readonly levels: readonly (ListLevel | undefined)[];
  /** The indexes of the levels that start anew where this list first uses them. */
  readonly restarts: ReadonlySet<number>;
}

/** Where a paragraph stands in the automatic numbering. */
export interface ListPlace {
  readonly list: List;
  readonly depth: number;
}

const LEVELS = 9;
const SEPARATORS: Readonly<Record<string, string>> = { space: " ", nothing: "" };

const byAttribute = (elements: readonly XmlElement[], name: string) =>
  new Map(elements.map((element) => [element.attributes[name], element]));

function levelOf(element: XmlElement, depth: number, start = valueAt(element, "start")): ListLevel {
  // A bullet's private-use character means something only in its own font.
  const text = (valueAt(element, "lvlText") ?? "").replace(/\p{Private_Use}/gu, "•");
  const indents = Object.entries(childAt(element, "pPr", "ind")?.attributes ?? {}).map(
    ([name, value]) => ` w:${name}="${escapeXml(value)}"`,
  );
  return {
    start: Number.parseInt(start ?? "", 10) || 0,
    format: findElements(element, "numFmt").at(-1)?.attributes.val ?? "decimal",
    pattern:
      text === "" || isOn(element, "rPr", "vanish")
        ? ""
        : text + (SEPARATORS[valueAt(element, "suff") ?? ""] ?? "\t"),
    restartedBy: Number(valueAt(element, "lvlRestart") ?? depth),
    isArabic: isOn(element, "isLgl"),
    style: valueAt(element, "pStyle"),
    indents: indents.length > 0 ? `<w:ind${indents.join("")}/>` : "",
  };
}

function listOf(instance: XmlElement, definition: XmlElement): List {
  const defined = byAttribute(childrenOf(definition, "lvl"), "ilvl");
  const overrides = byAttribute(childrenOf(instance, "lvlOverride"), "ilvl");
  const restarts = new Set<number>();
  const levels = Array.from({ length: LEVELS }, (_, depth) => {
    const override = overrides.get(String(depth));
    const start = valueAt(override, "startOverride");
    if (start !== undefined) restarts.add(depth);
    const element = childAt(override, "lvl") ?? defined.get(String(depth));
    return element && levelOf(element, depth, start);
  });
  return { definition, levels, restarts };
}

/** The lists that a Word file defines, and the styles that put paragraphs in them. */
export class Lists {
  readonly #lists = new Map<string | undefined, List>();
  readonly #styles: Styles;

  /** Each instance counts apart from every other, as Word counts the body, footnotes and text boxes. */
  constructor(numbering: XmlElement | undefined, styles: Styles) {
    this.#styles = styles;
    const definitions = childrenOf(numbering, "abstractNum").map((definition) => ({ ...definition }));
    const byId = byAttribute(definitions, "abstractNumId");
    const byListStyle = new Map(
      definitions.map((definition) => [valueAt(definition, "styleLink"), definition]),
    );
    for (const instance of childrenOf(numbering, "num")) {
      const own = byId.get(valueAt(instance, "abstractNumId"));
      const listStyle = valueAt(own, "numStyleLink");
      const definition = listStyle ? byListStyle.get(listStyle) : own;
      if (definition) this.#lists.set(instance.attributes.numId, listOf(instance, definition));
    }
  }

  /** The place of a paragraph with these properties, if it is numbered directly or by its style. */
  placeOf(properties: XmlElement | undefined): ListPlace | undefined {
    const styles = this.#styles.ofParagraph(properties);
    const inherited = (name: string) =>
      styles.map((style) => valueAt(style, "pPr", "numPr", name)).find((value) => value !== undefined);
    const list = this.#lists.get(valueAt(properties, "numPr", "numId") ?? inherited("numId") ?? "0");
    if (!list) return undefined;
    const linked = styles
      .map(({ attributes }) => list.levels.findIndex((level) => level?.style === attributes.styleId))
      .find((depth) => depth >= 0);
    const depth = Number(valueAt(properties, "numPr", "ilvl") ?? linked ?? inherited("ilvl") ?? 0);
    return list.levels[depth] && { list, depth };
  }
}
