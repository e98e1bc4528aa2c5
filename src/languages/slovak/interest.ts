import { foldedRangeOfMatch } from "../../text/folded.ts";
import type { Interest, Sentences } from "../facts.ts";
import { latinPattern } from "./pattern.ts";

/** In characters before the first day: the sum and the rate, and the verb that awards them. */
const REACH = { clause: 120, verb: 300 };

const RATE = /(?<![\d,.])(\d{1,2}(?:[,.] ?\d{1,3})?) ?%/g;

const AWARDS = latinPattern(
  "(?<!\\p{L})(?:zaviaza(?:l|n\\p{L})|priznal|uložil|vyhovel|patr(?:í|ia))(?!\\p{L})",
  "u",
);

/** The sentence tells of a claim, of what is refused, or of another decision. */
const NO_AWARD = latinPattern(
  "(?<!\\p{L})(?:aby|by|sa (?:\\p{L}+ ){0,3}zaviazal)(?!\\p{L})|žiada|domáha|zamiet|zastav|rozkaz|napadnut|prv(?:ého stupňa|ej inštancie)|rozsudkom",
  "iu",
);

/** úrok 5 % ročne zo sumy 300 eur od 1. 3. 2021 do zaplatenia. */
export function interestIn({ text, facts, sentenceAt }: Sentences): Interest[] {
  return facts.flatMap((since, i): Interest[] => {
    const principal = facts[i - 1];
    if (since.kind !== "date" || principal?.kind !== "amount") return [];
    const sentence = sentenceAt(since.start);
    const start = Math.max(sentence.start, since.start - REACH.clause);
    const isOpenEnded = /^,? (?:až )?do zaplatenia/.test(text.slice(since.end, since.end + 20));
    if (!isOpenEnded || principal.start < start) return [];
    const from = Math.max(start, facts[i - 2]?.end ?? 0);
    const words = text.slice(from, since.start);
    const [rate, another] = /[()]/.test(words) ? [] : words.matchAll(RATE);
    const range = rate && foldedRangeOfMatch(rate);
    const around = text.slice(
      Math.max(sentence.start, since.start - REACH.verb),
      Math.min(sentence.end, since.end + REACH.clause),
    );
    return [
      {
        principal,
        since,
        rate:
          range && !another
            ? {
                start: from + range.start,
                end: from + range.end,
                key: String(Number(rate[1]?.replace(/[,.] ?/, "."))),
              }
            : undefined,
        isAwarded: AWARDS.test(around) && !NO_AWARD.test(around),
      },
    ];
  });
}
