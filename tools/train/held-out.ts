import { sum } from "es-toolkit/math";
import { RUNTIME_ASSET } from "../../src/models/assets.ts";
import { bestChoice } from "../../src/models/blend.ts";
import { type GapOdds, gapOdds } from "../../src/models/commas/comma-rule.ts";
import { type PackedCounts, readCounts } from "../../src/models/counts.ts";
import { COLUMN, COMMA } from "../../src/models/grid.ts";
import { Network } from "../../src/models/network.ts";
import { openSessionHere } from "../../src/models/network-session.ts";
import { sample } from "../../src/models/random.ts";
import type { Style } from "../../src/models/reader.ts";
import { termPlacesOf } from "../../src/models/terms/term-places.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { fMeasure, precisionAndRecall, share } from "../measures.ts";
import { percent } from "../table.ts";
import { readGrids } from "./grid-store.ts";
import { CALIBRATING, STATUTES } from "./sources.ts";
import type { WorkFolder } from "./workspace.ts";

export interface HeldOutGap {
  readonly byNetwork: number;
  readonly odds: GapOdds;
  readonly hasComma: boolean;
}

export interface HeldOutGaps {
  readonly style: Style;
  readonly characters: number;
  readonly gaps: readonly HeldOutGap[];
}

export interface HeldOutTerms {
  readonly characters: number;
  /** The network's scores for each place, by set id, in the order of the grids. */
  readonly bySet: Record<string, (readonly number[])[]>;
}

/** What the exported network makes of documents that it never saw, run as the product runs it. */
export interface HeldOut {
  readonly commas: readonly HeldOutGaps[];
  readonly terms: HeldOutTerms;
}

const MAX_COMMA_PASSAGES = 15_000;

export async function scoreHeldOut(workspace: WorkFolder): Promise<HeldOut> {
  const runtime = await loadAssetFromDisk(RUNTIME_ASSET);
  const network = new Network(await openSessionHere(workspace.bytes("network.onnx"), runtime));
  const counts = readCounts(workspace.load<PackedCounts>("comma-counts"));
  const commas: HeldOutGaps[] = [];
  const terms = { characters: 0, bySet: {} as HeldOutTerms["bySet"] };
  for (const source of CALIBRATING[workspace.language]) {
    const all = readGrids(workspace.folder, source.name).filter(({ isHeldOut }) => isHeldOut);
    for (const lacksCommas of [true, false]) {
      const hasTerms = source === STATUTES && !lacksCommas;
      const some = hasTerms ? all : sample(all, MAX_COMMA_PASSAGES, 1);
      console.error(`Scoring ${some.length} held-out passages of ${source.name}`);
      const scores = await network.score(
        some.map(({ grid }) => grid),
        lacksCommas,
      );
      const characters = sum(some.map((stored) => stored.characters));
      const gaps = [...scores].flatMap(([grid, { commas }]) =>
        grid.gapRows().map((row) => ({
          byNetwork: commas[row] ?? 0,
          odds: gapOdds(grid, row, counts),
          hasComma: grid.at(row, COLUMN.comma) === COMMA.written,
        })),
      );
      const restored = precisionAndRecall(gaps, ({ byNetwork }) => byNetwork > 0);
      if (lacksCommas) console.error(`Commas restored: F ${percent(fMeasure(restored))}`);
      commas.push({ style: { genre: source.genre, lacksCommas }, characters, gaps });
      if (!hasTerms) continue;
      terms.characters = characters;
      const places = all.flatMap(({ grid }) => {
        const ofGrid = scores.get(grid);
        return ofGrid ? termPlacesOf(grid, ofGrid) : [];
      });
      const right = places.filter(({ byNetwork, written }) => bestChoice(byNetwork) === written);
      console.error(`Terms right: ${percent(share(right.length, places.length))} of ${places.length}`);
      for (const { set, byNetwork } of places) {
        terms.bySet[set.id] ??= [];
        terms.bySet[set.id]?.push(byNetwork);
      }
    }
  }
  return { commas, terms };
}
