import { capitalised } from "../text/capitals.ts";
import type { Range } from "../text/range.ts";
import type { English } from "./draft.ts";

/** A bit of English, its spaces included, that remembers what it translates. */
export interface EnglishStretch {
  readonly text: string;
  readonly source?: Range | undefined;
  readonly isUntranslated?: boolean;
}

export function joinStretches(stretches: readonly EnglishStretch[]): English {
  let english = "";
  const untranslated: Range[] = [];
  for (const { text, isUntranslated } of stretches) {
    if (isUntranslated) untranslated.push({ from: english.length, to: english.length + text.length });
    english += text;
  }
  return { english, untranslated };
}

export function asSentence(stretches: readonly EnglishStretch[]): EnglishStretch[] {
  return stretches.map((stretch, i) => (i === 0 ? { ...stretch, text: capitalised(stretch.text) } : stretch));
}

const MAJOR_WORD = /(?<![^\s-])(?!(?:an?|and|as|at|by|etc|for|from|in|of|on|or|the|to|with)\b)[a-z]/g;

export function asTitle(stretches: readonly EnglishStretch[]): EnglishStretch[] {
  return asSentence(
    stretches.map((stretch) => ({ ...stretch, text: stretch.text.replace(MAJOR_WORD, capitalised) })),
  );
}
