import {
  type AddressPart,
  BODIES,
  follows,
  listed,
  printAddress,
  printPart,
  printPortion,
  type Scheme,
  UNITS,
} from "../law/index.ts";
import { isSamePlace, isTable, NOTES, type Place, parentOf, sharedLength } from "./place.ts";

/** Three or more provisions in a row are named as a range. */
function withRanges(places: readonly Place[]): Place[] {
  const runs: Place[][] = [];
  for (const place of places) {
    const last = runs.at(-1)?.at(-1);
    const [part, previous] = [place.path.at(-1), last?.path.at(-1)];
    const arePlain = [place, last].every((one) => one && !one.portion && !one.through && !isTable(one));
    const isNext = part && previous && part.level === previous.level && follows(previous.number, part.number);
    if (last && arePlain && isNext && isSamePlace(parentOf(place), parentOf(last))) runs.at(-1)?.push(place);
    else runs.push([place]);
  }
  return runs.flatMap((run) => (run[0] && run.length > 2 ? [{ ...run[0], through: run.at(-1)?.path }] : run));
}

/** Names the places of one sentence, each as briefly as those before it allow. */
export class PlacePrinter {
  readonly #scheme: Scheme;
  #last: Place | undefined;

  constructor(scheme: Scheme) {
    this.#scheme = scheme;
  }

  /** True if a place is the one that was named last, so that it can be called 同項. */
  isLast(place: Place): boolean {
    return isSamePlace(place, this.#last);
  }

  /** 第三条、第五条及び第七条. With `isBare`, the first goes without the provisions that hold it. */
  list(places: readonly Place[], isBare = false): string {
    // Provisions of one article are joined by 及び, and such groups by 並びに.
    const groups: string[][] = [];
    for (const [i, place] of withRanges(places).entries()) {
      if (i === 0 || sharedLength(place, this.#last) === 0) groups.push([]);
      groups.at(-1)?.push(this.#name(place, i > 0 ? "listed" : isBare ? "bare" : "alone"));
    }
    const isNested = groups.some((group) => group.length > 1);
    return listed(
      groups.map((group) => listed(group)),
      isNested ? "並びに" : "及び",
    );
  }

  #name(place: Place, position: "alone" | "listed" | "bare"): string {
    const { body, path, through, portion, row } = place;
    const last = this.#last;
    const citation = this.#citation(place, position);
    this.#last = { ...place, path: through ?? path };
    const end = through?.at(-1);
    const range = end ? `から${printPart(end, this.#scheme)}まで` : "";
    const isSameTable =
      last && isTable(place) && isTable(last) && isSamePlace(place, last) && !path[0]?.name?.includes("様式");
    if (portion === "label" && last?.portion === "caption" && isSamePlace(place, last)) return "項番号";
    const whole = isSameTable ? "同表" : (citation || BODIES[body]) + range + printPortion(place);
    if (row === NOTES) return whole + NOTES;
    return row
      ? `${whole}${/^[\d０-９一二三四五六七八九十]/.test(row) && !isSameTable ? "の" : ""}${row}の項`
      : whole;
  }

  #citation(place: Place, position: "alone" | "listed" | "bare"): string {
    const { body, path, within } = place;
    const print = (parts: readonly AddressPart[]) =>
      parts.map((part) => printPart(part, this.#scheme)).join("");
    const shared = sharedLength(place, this.#last);
    const isBeside = shared < path.length && shared < (this.#last?.path.length ?? 0);
    if (position === "bare") return print(path.slice(-1));
    if (position === "listed" && isBeside && body === this.#last?.body) return print(path.slice(shared));
    const same = path.slice(0, shared).findLastIndex(({ level }) => UNITS[level] !== "");
    const part = path[same];
    if (part) return `同${UNITS[part.level]}${print(path.slice(same + 1))}`;
    return (within?.length ? `${print(within)}中` : "") + printAddress({ body, path }, this.#scheme);
  }
}
