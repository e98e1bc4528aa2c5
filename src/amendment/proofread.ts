import { sumBy } from "es-toolkit/math";
import {
  compareOrdinals,
  follows,
  isHeading,
  isTablePart,
  type Level,
  type Line,
  numbersTakenBy,
  type Ordinal,
  rankOf,
} from "../law/index.ts";
import type { Range } from "../text/range.ts";
import { Declined, type Fault } from "./fault.ts";
import { newUnits } from "./new-text.ts";
import { type Insertion, type Operation, placesOf, takesLines } from "./operation.ts";
import { isTable, type Place } from "./place.ts";
import type { Unit } from "./unit.ts";

/** The level of the provisions that a place names whole, if they are numbered with numerals. */
function levelNamedWhole(place: Place): Level | undefined {
  const part = place.path.at(-1);
  if (!part || isTablePart(part) || place.portion || place.unsupported || isTable(place)) return undefined;
  return part.level === "subitem" ? undefined : part.level;
}

/** Checks new provisions against what their instruction says of them. */
class Proofreader {
  readonly #newText: readonly Line[];
  readonly #origin: (range: Range) => Range;

  constructor(newText: readonly Line[], origin: (range: Range) => Range) {
    this.#origin = origin;
    this.#newText = newText;
  }

  insertion({ place, side, announced, lines }: Insertion): void {
    if (!announced || place.unsupported || isTable(place)) return;
    const { level, count } = announced;
    const units = newUnits(level, lines).filter(({ kind }) => kind === level);
    const found = sumBy(units, numbersTakenBy);
    if (found !== count) throw new Declined("count", announced, String(found));
    const anchor = levelNamedWhole(place) === level ? place.path.at(-1)?.number : undefined;
    const [first, last] = [units[0], units.at(-1)];
    if (anchor && side === "after" && first?.label && !follows(anchor, first.number)) this.#decline(first);
    if (anchor && side === "before" && last?.label && compareOrdinals(last.last, anchor) >= 0)
      this.#decline(last);
    for (const [i, unit] of units.entries()) {
      const previous = units[i - 1];
      if (previous && unit.label && !follows(previous.last, unit.number)) this.#decline(unit);
    }
  }

  /** Declines unless a rewritten provision keeps its number. */
  replacement(places: readonly Place[], lines: readonly string[]): void {
    const [place] = places;
    const level = place && levelNamedWhole(place);
    const number: Ordinal | undefined = place?.path.at(-1)?.number;
    if (!level || !number) return;
    const [first] = newUnits(level, lines);
    if (first?.kind === level && first.label && compareOrdinals(first.number, number) !== 0)
      this.#decline(first);
  }

  #decline({ provision, level }: Unit): never {
    // Below an article, the text was parsed with one line before it.
    const skipped = level && !isHeading(level) && rankOf(level) > rankOf("article") ? 1 : 0;
    const line = this.#newText[(provision?.line.index ?? 0) - skipped];
    const at = provision?.label && line?.rangeOf(provision.label);
    throw new Declined("cannotFollow", { at: at && this.#origin(at) });
  }
}

/** The faults of an instruction's new text that show without the law: none follows, too little, a wrong number. */
export function faultsOfNewText(
  operations: readonly Operation[],
  newText: readonly Line[],
  whole: Range,
  origin: (range: Range) => Range,
): Fault[] {
  const operation = operations.findLast(takesLines);
  if (!operation || placesOf(operation).some(({ unsupported }) => unsupported)) return [];
  return Declined.catch(whole, () => {
    // A form is often a picture, and contents are often generated or set apart, so the text may not hold them.
    const mayBeElsewhere = placesOf(operation).some((place) => isTable(place) || place.body === "contents");
    if (newText.length === 0 && !mayBeElsewhere) throw new Declined("noText");
    const proofreader = new Proofreader(newText, origin);
    if (operation.kind === "insert") proofreader.insertion(operation);
    if (operation.kind === "replace") proofreader.replacement(operation.places, operation.lines);
  });
}
