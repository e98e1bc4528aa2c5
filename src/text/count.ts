/** How often a global pattern matches. */
export const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
