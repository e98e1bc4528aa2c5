import { sum } from "es-toolkit/math";
import { share } from "../measures.ts";
import { percent, table } from "../table.ts";

const BANDS = [0.5, 0.7, 0.9, 0.99, 1];

/** Whether the confidence on a card means what it says. */
export function calibrationTable(
  subject: string,
  claims: readonly { probability: number; isRight: boolean }[],
): string {
  const rows = BANDS.slice(1).map((high, i) => {
    const low = BANDS[i] ?? 0;
    const band = claims.filter(({ probability }) => probability > low && probability <= high);
    const said = share(sum(band.map(({ probability }) => probability)), band.length);
    const right = share(band.filter(({ isRight }) => isRight).length, band.length);
    return [`${100 * low}–${100 * high}`, band.length, percent(said), percent(right)];
  });
  return table(`Confidence of ${subject}`, ["Band", "Places", "Mean confidence", "Right"], rows);
}
