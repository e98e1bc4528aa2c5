import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Up to `size` of the items, none twice, the same for the same seed. */
export function sample<T>(items: readonly T[], size: number, seed: number): T[] {
  const random = xoroshiro128plus(seed);
  // The generator's first numbers follow its seed closely.
  random.jump();
  const pool = [...items];
  return Array.from({ length: Math.min(size, items.length) }, (_, taken) => {
    const index = uniformInt(random, taken, pool.length - 1);
    const item = pool[index] as T;
    pool[index] = pool[taken] as T;
    return item;
  });
}
