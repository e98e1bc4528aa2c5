// A second witness to the word network's doubts: the tables of declension. By themselves they cannot tell where a
// phrase ends, and the network alone is not sure enough of an ending.
import {
  ANY_FORM,
  type Declension,
  type Forms,
  GENITIVE,
  INSTRUMENTAL,
  NOMINATIVE,
} from "../../languages/slovak/declension.ts";
import type { Dictionary } from "../../models/slovak-words/dictionary.ts";
import { isWord, type SlovakToken } from "../../models/slovak-words/word-features.ts";
import type { WordDoubt } from "../../models/slovak-words/word-network.ts";

/**
 * What a word is at odds with: a noun with its `attribute` or its `preposition`, or an attribute with its `noun`. In an
 * `echo`, a noun takes the ending of the noun before it in place of the genitive: začatie konanie.
 */
export type Discord = "attribute" | "preposition" | "noun" | "echo";

/** The word at a distance from the doubted one. */
type Neighbour = (distance: number) => Declension | undefined;

const isNoun = ({ role }: Declension) => role === "noun" || role === "person";

/** The forms that the attributes before a word and their preposition allow, as far as they agree with each other. */
function allowedBefore(neighbour: Neighbour) {
  let forms = ANY_FORM;
  for (let distance = -1; ; distance--) {
    const word = neighbour(distance);
    if (!word || isNoun(word) || !(forms & word.forms)) return { forms, hasPreposition: false };
    forms &= word.forms;
    if (word.role === "preposition") return { forms, hasPreposition: true };
  }
}

/** The forms that the attributes after a word and their noun allow. None if no noun follows. */
function allowedAfter(neighbour: Neighbour): Forms {
  let forms = ANY_FORM;
  for (let distance = 1; ; distance++) {
    const word = neighbour(distance);
    if (!word || word.role === "preposition") return 0n;
    forms &= word.forms;
    if (isNoun(word)) return forms;
  }
}

const isInstrumental = ({ forms }: Declension) => !!(forms & INSTRUMENTAL);

/** Undefined unless the written word cannot stand in its phrase, and its rival can. */
export function discordMendedBy(
  { token, rival }: WordDoubt,
  tokens: readonly SlovakToken[],
  { declensionOf, has }: Dictionary,
): Discord | undefined {
  const textAt = (distance: number) => tokens[token + distance]?.text.toLowerCase() ?? "";
  const neighbour: Neighbour = (distance) => declensionOf(textAt(distance));
  const written = neighbour(0);
  if (!written || written.role === "preposition") return undefined;
  const mended = (discord: Discord, allowed: Forms) => {
    const meant = written.forms & allowed ? undefined : declensionOf(rival);
    return meant?.role === written.role && meant.forms & allowed ? discord : undefined;
  };
  const previous = neighbour(-1);
  const before = allowedBefore(neighbour);
  // An instrumental with no preposition may be a predicate: nie je spornou skutočnosť, že.
  const mayBePredicate = (attribute: Declension) => isInstrumental(attribute) && !before.hasPreposition;
  if (written.role === "attribute") {
    // A participle may describe the noun before it, and have one of its own: inzerátu vytvoreného dňa.
    if (mayBePredicate(written) || (written.isParticiple && previous?.role !== "preposition"))
      return undefined;
    return mended("noun", before.forms & allowedAfter(neighbour));
  }
  // An instrumental may stand anywhere: pre súdom zvolený postup.
  if (!previous || isInstrumental(written)) return undefined;
  // The noun that takes the ending may be the next one: do internet bankingu.
  const opensCompound = isWord(textAt(1)) && !has(textAt(1));
  if (previous.role === "preposition") return opensCompound ? undefined : mended("preposition", before.forms);
  if (written.role === "person" || previous.role === "person") return undefined;
  if (previous.role === "noun")
    return textAt(-1).slice(-2) === textAt(0).slice(-2) ? mended("echo", GENITIVE) : undefined;
  const mayBeSubject = previous.mayStandAlone && before.hasPreposition && written.forms & NOMINATIVE;
  return mayBePredicate(previous) || mayBeSubject ? undefined : mended("attribute", before.forms);
}
