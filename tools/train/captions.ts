// Finds the words that a drafter may convert a usual caption into by mistake: 補足 for 補則, 主旨 for 趣旨.
import { countUp } from "../../src/text/count.ts";
import { loadKuromoji, tokenAt } from "../kuromoji.ts";

/** A caption in brackets, or the name of a chapter or section. */
const CAPTION = /^(?:[(（]([一-鿿]{2,4})[)）]|第.{1,4}[章節]\s([一-鿿]{2,4}))$/gm;

/** A usual caption heads a provision in this many laws. */
const FEWEST_LAWS = 20;

/** A word is a caption in its own right if this many national laws have it. */
const FEWEST_LAWS_OF_RIVAL = 2;

function lawsByCaption(texts: readonly string[]): Map<string, number> {
  const laws = new Map<string, number>();
  for (const text of texts) {
    const captions = Array.from(text.matchAll(CAPTION), ([, caption, name]) => caption ?? name ?? "");
    for (const caption of new Set(captions)) countUp(laws, caption);
  }
  return laws;
}

async function nounsByReading(): Promise<Set<string>[]> {
  const words = (await loadKuromoji()).token_info_dictionary;
  const nouns = new Map<string, Set<string>>();
  for (const entry of Object.values(words.target_map).flat()) {
    const { surface_form, pos_detail_1, reading } = tokenAt(words, entry);
    if (reading && ["一般", "サ変接続"].includes(pos_detail_1) && /^[一-鿿]+$/.test(surface_form))
      nouns.set(reading, (nouns.get(reading) ?? new Set<string>()).add(surface_form));
  }
  return [...nouns.values()];
}

/** For each word that sounds like a usual caption, shares a kanji with it and is no caption itself: that caption. */
export async function mineCaptions(
  ordinances: readonly string[],
  nationalLaws: readonly string[],
): Promise<Record<string, string>> {
  const [local, national] = [lawsByCaption(ordinances), lawsByCaption(nationalLaws)];
  const lawsWith = (word: string) => (local.get(word) ?? 0) + (national.get(word) ?? 0);
  const pairs = (await nounsByReading()).flatMap((homophones) => {
    const [usual = "", ...others] = [...homophones].sort((a, b) => lawsWith(b) - lawsWith(a));
    if (lawsWith(usual) < FEWEST_LAWS) return [];
    return others
      .filter((word) => (national.get(word) ?? 0) < FEWEST_LAWS_OF_RIVAL)
      .filter((word) => [...word].some((kanji) => usual.includes(kanji)))
      .map((word) => [word, usual]);
  });
  return Object.fromEntries(pairs);
}
