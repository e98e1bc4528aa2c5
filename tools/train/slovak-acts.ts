import { ACT_KINDS, type StoredActs } from "../../src/models/slovak-acts.ts";
import { readCorpus } from "../corpora.ts";

interface ListedAct {
  /** As 40/1964 Zb. */
  readonly number: string;
  readonly title: string;
  readonly kind: string;
}

/** Enough to tell one subject from another, and to show on a card. */
const SUBJECT_WORDS = 9;

const NAME = /^(?:\p{L}+[ýy] ){1,3}(?:zákon|zákonník|poriadok)$|^Zákonník práce$/iu;

function titlesIn(title: string): string[] {
  const [kindAndIssuer = ""] = title.split(" o ");
  if (/ktor(?:ým|ou) sa/.test(kindAndIssuer)) return [];
  const own = title.replace(/\s+/g, " ").replace(/,? a (?:o zmen|o dopln|zákon,).*/, "");
  const [, subject] = /^[^,]*? (o [^(]*)/.exec(own) ?? [];
  const inBrackets = Array.from(title.matchAll(/\((?:zákon (?=o ))?([^()]+)\)/gi), ([, name = ""]) => name);
  const names = [own, ...inBrackets].filter((name) => NAME.test(name) || name.startsWith("o "));
  return [...new Set([subject?.trim().split(" ").slice(0, SUBJECT_WORDS).join(" ") ?? [], names].flat())];
}

/** The kind and the titles of everything in the Collection of Laws, by year and number. */
export function listSlovakActs(corpora: string): StoredActs {
  const years: Record<string, StoredActs[string][number][]> = {};
  for (const { number, title, kind } of readCorpus<ListedAct>(corpora, "sk-laws")) {
    const [, serial, year] = /^(\d+)\/(\d{4})/.exec(number) ?? [];
    if (!year) continue;
    const known = ACT_KINDS.findIndex((name) => kind.toLowerCase().includes(name));
    years[year] ??= [];
    years[year][Number(serial) - 1] = known < 0 ? [ACT_KINDS.indexOf("other")] : [known, ...titlesIn(title)];
  }
  return years;
}
