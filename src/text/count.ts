/** How often a global pattern matches. */
export const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Raises the count of `key`, which starts at 0. */
export function countUp<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}
