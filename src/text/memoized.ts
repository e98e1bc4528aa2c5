import QuickLRU from "quick-lru";

/** More than a long ruling has of different words. */
const REMEMBERED_WORDS = 20_000;

/** Does `work` once for each word, as long as the word keeps coming up. */
export function memoized<T extends object>(work: (word: string) => T): (word: string) => T {
  const known = new QuickLRU<string, T>({ maxSize: REMEMBERED_WORDS });
  return (word) => {
    let result = known.get(word);
    if (!result) {
      result = work(word);
      known.set(word, result);
    }
    return result;
  };
}
