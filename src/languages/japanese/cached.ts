import QuickLRU from "quick-lru";

const CACHED_PARAGRAPHS = 100_000;

/** Remembers what `compute` says of the paragraphs seen lately. */
export function cachedByText<T extends object>(compute: (paragraph: string) => T): (paragraph: string) => T {
  const cache = new QuickLRU<string, T>({ maxSize: CACHED_PARAGRAPHS });
  return (paragraph) => {
    const known = cache.get(paragraph);
    if (known) return known;
    // A substring keeps its whole document alive, and every edit makes a new document.
    const copy = structuredClone(paragraph);
    const facts = compute(copy);
    cache.set(copy, facts);
    return facts;
  };
}

/** Remembers what `compute` says of an object for as long as that object lives. */
export function cachedByIdentity<Key extends object, T extends object>(
  compute: (key: Key) => T,
): (key: Key) => T {
  const cache = new WeakMap<Key, T>();
  return (key) => {
    const known = cache.get(key);
    if (known) return known;
    const facts = compute(key);
    cache.set(key, facts);
    return facts;
  };
}
