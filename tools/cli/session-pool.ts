import { sumBy } from "es-toolkit/math";
import type { Batch, Session } from "../../src/models/network-session.ts";

/** A session takes 115 MB and most of a second to start, which only work of more tokens than this repays. */
export const LONG_WORK = 100_000;

const tokensIn = (batches: readonly Batch[]) => sumBy(batches, ({ shape }) => shape[0] * shape[1]);

/** Shares work among up to `size` sessions. A further one is opened only for long work, when all are busy. */
export function sessionPool(size: number, open: (index: number) => Session): Session {
  const lanes = [{ session: open(0), queued: 0 }];
  let tokens = 0;
  return async (batches) => {
    tokens += tokensIn(batches);
    if (tokens > LONG_WORK && lanes.length < size && lanes.every(({ queued }) => queued > 0))
      lanes.push({ session: open(lanes.length), queued: 0 });
    const lane = lanes.reduce((best, next) => (next.queued < best.queued ? next : best));
    lane.queued++;
    try {
      return await lane.session(batches);
    } finally {
      lane.queued--;
    }
  };
}
