import * as z from "zod/mini";
import { LANGUAGE_CODES } from "../languages/language.ts";
import type { HouseSet } from "../models/house/house-set.ts";
import { areTermsUsable } from "./house-terms.ts";

const FORMAT = "yomiawase-house-style";
const VERSION = 1;
const MAX_SETS = 100;

/** What one office shares: its own term sets, and the rules that it turns off. */
export interface HouseStyle {
  readonly sets: readonly HouseSet[];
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

const heading = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()) });
const body = z.object({
  sets: z.array(houseSet).check(z.maxLength(MAX_SETS)),
  disabledRules: z.array(shortText).check(z.maxLength(1000)),
});

export const writeHouseFile = ({ sets, disabledRules }: HouseStyle): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, sets, disabledRules });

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
