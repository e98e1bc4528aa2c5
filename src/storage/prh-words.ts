import { parse } from "yaml";
import * as z from "zod/mini";
import type { HouseWord } from "../models/house/word-list.ts";
import { isWordUsable, oneLine, type ReadWords, sortOutWords } from "./house-words.ts";

const patterns = z.optional(z.union([z.string(), z.array(z.string())]));

const prhRule = z.object({
  expected: z.nullable(z.string()),
  options: z.optional(z.object({ wordBoundary: z.optional(z.string()) })),
  pattern: patterns,
  patterns,
  prh: z.optional(z.string()),
  regexpMustEmpty: z.optional(z.string()),
});

const prhFile = z.object({ rules: z.optional(z.array(z.unknown())), imports: z.optional(z.unknown()) });

/** prh reads every expression by lines and by whole characters, and keeps only its `i`. */
function withPrhFlags(pattern: string, hasBoundary: boolean): string {
  const [, source, flags = ""] = /^\/(.+)\/([gimsuy]*)$/.exec(pattern) ?? [];
  if (source === undefined) return pattern;
  const written = `/${hasBoundary ? `\\b(?:${source})\\b` : source}/${flags.includes("i") ? "i" : ""}m`;
  // Older files have escapes such as `\-`, which the flag `u` forbids.
  return isWordUsable({ wrong: `${written}u`, right: "" }) ? `${written}u` : written;
}

/** A rule with no pattern asks for its word in just that case and width. One that expects nothing deletes. */
function wordsOfRule(rule: unknown): (HouseWord | string)[] {
  const read = prhRule.safeParse(typeof rule === "string" ? { expected: rule } : rule).data;
  if (!read) return [JSON.stringify(rule)];
  const right = read.expected ?? "";
  const unlessGroup = Number(read.regexpMustEmpty?.slice(1)) || undefined;
  const entry = { right, note: oneLine(read.prh), unlessGroup, ...(right === "" && { deletes: true }) };
  return [read.pattern || read.patterns || right]
    .flat()
    .map((pattern) => ({ wrong: withPrhFlags(pattern, read.options?.wordBoundary === "true"), ...entry }));
}

function parseYaml(text: string): unknown {
  try {
    // Every value stays text, so that 1.0 and no are words.
    return parse(text, { schema: "failsafe", logLevel: "error" });
  } catch {
    return undefined;
  }
}

/** The rules of a file for prh, the proofreading helper. The files that it imports are not here, and count as skipped. */
export function readPrhWords(text: string): ReadWords {
  const { rules = [], imports } = prhFile.safeParse(parseYaml(text)).data ?? {};
  const imported = [imports || []].flat().map((file) => `imports: ${JSON.stringify(file)}`);
  return sortOutWords([...rules.flatMap(wordsOfRule), ...imported]);
}
