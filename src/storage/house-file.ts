import * as z from "zod/mini";
import { LANGUAGE_CODES } from "../languages/language.ts";
import type { HouseSet } from "../models/house/house-set.ts";
import type { HouseWord } from "../models/house/word-list.ts";
import { areTermsUsable } from "./house-terms.ts";
import { isWordUsable, MAX_WORDS } from "./house-words.ts";

const FORMAT = "yomiawase-house-style";
/** Version 2 added the word list. */
const VERSION = 2;
const MAX_SETS = 100;

/** What one office shares: its own term sets and word list, and the rules that it turns off. */
export interface HouseStyle {
  readonly sets: readonly HouseSet[];
  readonly words: readonly HouseWord[];
  readonly disabledRules: readonly string[];
}

export type HouseFileProblem = "notHouseStyle" | "newer" | "damaged";

const shortText = z.string().check(z.maxLength(500));

const houseSet = z
  .object({
    id: z.string().check(z.regex(/^[\w-]{1,40}$/)),
    language: z.enum(LANGUAGE_CODES),
    terms: z.array(z.string()).check(z.refine(areTermsUsable)),
    phrases: z.array(
      z.array(z.object({ before: shortText, choice: z.int().check(z.nonnegative()), after: shortText })),
    ),
  })
  .check(z.refine(({ terms, phrases }) => phrases.flat().every(({ choice }) => choice < terms.length)));

const houseWord = z
  .object({
    wrong: z.string(),
    right: z.string(),
    deletes: z.optional(z.boolean()),
    note: z.optional(z.string()),
    unlessGroup: z.optional(z.int().check(z.positive())),
  })
  // Earlier releases did not count the ways of an expression, and their files must open.
  .check(z.refine((word) => isWordUsable(word, Infinity)));

const heading = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });
const body = z.object({
  sets: z.array(houseSet).check(z.maxLength(MAX_SETS)),
  words: z._default(z.array(houseWord).check(z.maxLength(MAX_WORDS)), []),
  disabledRules: z.array(shortText).check(z.maxLength(1000)),
});

/** A file with no words is of version 1, so that a colleague with an earlier release can still import it. */
export const writeHouseFile = ({ sets, words, disabledRules }: HouseStyle): string =>
  JSON.stringify({ format: FORMAT, version: words.length > 0 ? VERSION : 1, sets, words, disabledRules });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Reads a file that came from someone else. Fields that the format does not name are dropped. */
export function readHouseFile(text: string): HouseStyle | HouseFileProblem {
  const json = parseJson(text);
  const version = heading.safeParse(json).data?.version;
  if (version === undefined) return text.slice(0, 100).includes(FORMAT) ? "damaged" : "notHouseStyle";
  return version > VERSION ? "newer" : (body.safeParse(json).data ?? "damaged");
}
