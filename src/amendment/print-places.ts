import {
  BODIES,
  follows,
  listed,
  nounOf,
  type Part,
  printAddress,
  printPart,
  printPath,
  printPortion,
  type Scheme,
} from "../law/index.ts";
import { isInTable, isSamePlace, isTable, type Place, parentOf, sharedLength } from "./place.ts";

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
    const { body, path, through, portion } = place;
    const last = this.#last;
    const citation = this.#citation(place, position);
    this.#last = { ...place, path: through ?? path };
    const end = through?.at(-1);
    if (portion === "label" && last?.portion === "caption" && isSamePlace(place, last)) return "項番号";
    return (
      (citation || BODIES[body]) +
      (end ? `から${printPart(end, this.#scheme)}まで` : "") +
      printPortion(place)
    );
  }

  #citation(place: Place, position: "alone" | "listed" | "bare"): string {
    const { body, path, within } = place;
    const print = (parts: readonly Part[]) => printPath(parts, this.#scheme);
    const previous = this.#last?.path ?? [];
    const shared = sharedLength(place, this.#last);
    const isBeside = shared < path.length && shared < previous.length && body === this.#last?.body;
    const isAlike =
      !isInTable(place) ||
      shared === 0 ||
      (path[shared]?.level === previous[shared]?.level && path[shared]?.name);
    if (position === "bare") return print(path.slice(-1));
    if (position === "listed" && isBeside && isAlike) return print(path.slice(shared));
    // 同項 is the last thing that was called 項, which may be a row in a paragraph's table.
    const same = path
      .slice(0, shared)
      .findLastIndex(
        (part, i) =>
          nounOf(part) !== "" && !previous.slice(i + 1).some((one) => nounOf(one) === nounOf(part)),
      );
    const part = path[same];
    if (part) return `同${nounOf(part)}${print(path.slice(same + 1))}`;
    if (body === "supplement") return this.#scheme.supplementWord + print(path);
    return (within?.length ? `${print(within)}中` : "") + printAddress({ body, path }, this.#scheme);
  }
}
