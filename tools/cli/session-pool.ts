import type { Session } from "../../src/models/network-session.ts";

/** Shares work among up to `size` sessions. A further one is opened only when all are busy. */
export async function sessionPool(size: number, open: (index: number) => Promise<Session>): Promise<Session> {
  const lanes = [{ session: open(0), queued: 0 }];
  await lanes[0]?.session;
  return async (batches) => {
    if (lanes.length < size && lanes.every(({ queued }) => queued > 0))
      lanes.push({ session: open(lanes.length), queued: 0 });
    const lane = lanes.reduce((best, next) => (next.queued < best.queued ? next : best));
    lane.queued++;
    try {
      return await (await lane.session)(batches);
    } finally {
      lane.queued--;
    }
  };
}
