export const MAX_CHARACTERS = 3_000_000;

/** Brackets nested deeper than this are read as plain characters, which bounds all recursion. */
export const MAX_BRACKET_DEPTH = 100;
