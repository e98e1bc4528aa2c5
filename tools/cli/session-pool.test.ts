import { expect, it } from "vitest";
import { sessionPool } from "./session-pool.ts";

/** Each session answers with its own index. */
const pool = (size) => sessionPool(size, async (index) => async () => index);

it("keeps to one session while requests come one at a time", async () => {
  const score = await pool(2);
  expect([await score([]), await score([]), await score([])]).toEqual([0, 0, 0]);
});

it.each([
  [1, [0, 0, 0, 0]],
  [2, [0, 1, 0, 1]],
])("shares simultaneous requests among at most %i sessions", async (size, expected) => {
  const score = await pool(size);
  expect(await Promise.all(expected.map(() => score([])))).toEqual(expected);
});

it("fails to open if its first session does", async () => {
  await expect(sessionPool(2, () => Promise.reject(new Error("damaged")))).rejects.toThrow("damaged");
});
