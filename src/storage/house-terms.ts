export const MAX_TERMS = 8;
const MAX_TERM_LENGTH = 40;

/** The terms in what a user typed, separated by commas, slashes or line ends. */
export const termsIn = (typed: string): string[] =>
  typed
    .split(/[,、，;；/／\n]/)
    .map((term) => term.trim())
    .filter(Boolean);

/** True if the terms can make a set: a few short ones that differ in more than width or case. */
export function areTermsUsable(terms: readonly string[]): boolean {
  const distinct = new Set(terms.map((term) => term.normalize("NFKC").toLowerCase()));
  const isPlain = (term: string) => /^\S(?:.*\S)?$/u.test(term) && !/\p{C}/u.test(term);
  return (
    distinct.size === terms.length &&
    terms.length >= 2 &&
    terms.length <= MAX_TERMS &&
    terms.every((term) => term.length <= MAX_TERM_LENGTH && isPlain(term))
  );
}
