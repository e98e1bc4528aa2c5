import { indexAt, type Range } from "../../../text/range.ts";
import { placeOf } from "../provisions/place.ts";
import { inDocument, type PlacedLine, type Structure } from "../provisions/structure.ts";
import { definitionAt, glossaryOf } from "./glossary.ts";
import { type Reference, referencesOf } from "./references.ts";

/** What to show for the words under the pointer, which are its range. All offsets are the document's. */
export interface Hover extends Range {
  readonly kind: "provision" | "definition";
  /** The provisions cited, or the paragraph that defines the term. */
  readonly target: Range;
  /** Where the target is: 第三条第二項. */
  readonly place: string;
}

const holds = ({ from, to }: Range, offset: number) => from <= offset && offset < to;

function provisionHover(references: readonly Reference[], offset: number): Hover | undefined {
  // The last, since a citation may hold a bracket that holds another.
  const reference = references.findLast(({ line, citation }) => holds(inDocument(line, citation), offset));
  const targets = reference?.outcome === "found" ? reference.hops.at(-1)?.targets : undefined;
  const [first, last] = [targets?.[0], targets?.at(-1)];
  if (!reference || !first || !last) return undefined;
  const place = first === last ? placeOf(first) : `${placeOf(first)}―${placeOf(last)}`;
  const target = { from: first.from, to: last.to };
  return { ...inDocument(reference.line, reference.citation), kind: "provision", target, place };
}

function definitionHover(structure: Structure, line: PlacedLine, offset: number): Hover | undefined {
  const glossary = glossaryOf(structure);
  const mention = glossary
    .mentionsIn(line)
    .find((found) => found.isWholeWord && holds(inDocument(line, found), offset));
  const definition = mention && definitionAt(glossary.definitions.get(mention.term) ?? [], offset);
  if (!mention || !definition || holds(definition, offset)) return undefined;
  const { from, to, holder } = definition.line;
  return { ...inDocument(line, mention), kind: "definition", target: { from, to }, place: placeOf(holder) };
}

/** The provision that the reference at an offset points to, or the definition of the term there. */
export function hoverAt(structure: Structure, offset: number): Hover | undefined {
  const index = indexAt(structure.lines, offset);
  const line = structure.lines[index];
  if (!line) return undefined;
  return (
    provisionHover(referencesOf(structure)[index] ?? [], offset) ?? definitionHover(structure, line, offset)
  );
}
