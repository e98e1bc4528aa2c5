/** What is left of a word without each of its characters in turn. */
export const withoutEachLetter = (word: string): string[] =>
  Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1));

/** Two words share one of these if a character is changed, added, lost or moved. */
export const nearKeys = (word: string): string[] => [word, ...withoutEachLetter(word)];
