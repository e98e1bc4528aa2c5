import { speltWordsIn } from "../../src/languages/slovak/spelt-words.ts";
import { loadDictionary } from "../../src/models/slovak-words/dictionary.ts";
import { LegalWords } from "../../src/models/slovak-words/legal-words.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { readCorpus } from "../corpora.ts";

/** Rulings are few, but they are the users' own kind of text. */
const WEIGHTS = { "sk-legislation": 1, "sk-parliament": 1, "sk-rulings": 8 } as const;

/** Documents that must use a word. One that the dictionary has is listed only as a correction. */
const LEAST_DOCUMENTS = { inDictionary: 4, notInDictionary: 2 };
/** Rulings share text with their appeals, so a word that only they use must be in more of them. */
const LEAST_RULINGS = 3;

/** A word that the dictionary lacks is a slip if its correction is this many ranks (doublings) commoner. */
const SLIP_GAP = { sound: 2, space: 6, key: 5 } as const;

/** A real word is left out, so that it is doubted, if one that sounds like it is this many ranks commoner. */
const REAL_WORD_GAP = 7;

interface Use {
  documents: number;
  rulings: number;
  weight: number;
}

/** Only lower-case words are counted, which keeps names out. */
function countUses(folder: string): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const [corpus, weight] of Object.entries(WEIGHTS)) {
    for (const { text } of readCorpus(folder, `${corpus}.train`)) {
      for (const word of new Set(speltWordsIn(text).map((spelt) => spelt.text))) {
        if (!/^[a-záäčďéíĺľňóôŕšťúýž]+$/.test(word)) continue;
        const use = uses.get(word) ?? { documents: 0, rulings: 0, weight: 0 };
        use.documents += 1;
        use.rulings += Number(corpus === "sk-rulings");
        use.weight += weight;
        uses.set(word, use);
      }
    }
  }
  return uses;
}

/** The bytes of `sk/words.bin`, not yet gzipped. */
export async function listLegalWords(folder: string): Promise<Uint8Array> {
  const dictionary = await loadDictionary(loadAssetFromDisk);
  const [known, unknown] = [new Map<string, number>(), new Map<string, number>()];
  const ofRulingsAlone = new Set<string>();
  for (const [word, { documents, rulings, weight }] of countUses(folder)) {
    if (documents < LEAST_DOCUMENTS.notInDictionary || (rulings === documents && rulings < LEAST_RULINGS))
      continue;
    if (rulings === documents) ofRulingsAlone.add(word);
    const rank = Math.floor(Math.log2(weight));
    if (!dictionary.has(word)) unknown.set(word, rank);
    else if (documents >= LEAST_DOCUMENTS.inDictionary) known.set(word, rank);
  }
  const candidates = LegalWords.decode(LegalWords.encode([...known, ...unknown]));
  const added = [...unknown].filter(([word, rank]) => {
    const correction = candidates.correctionOf(word);
    // A court's template repeats its slips in every ruling, so a formula that ran together (jevinný) may be common.
    const isFormula =
      ofRulingsAlone.has(word) &&
      [...candidates.partings(word)].some(
        (parted) => parted.rank >= rank && !/(?:^| )\S(?: |$)| na$/.test(parted.word),
      );
    return !isFormula && (!correction || correction.rank - rank < SLIP_GAP[correction.slip]);
  });
  const kept = [...known].filter(
    ([word, rank]) => (candidates.soundingLike(word)?.rank ?? 0) - rank < REAL_WORD_GAP,
  );
  return LegalWords.encode([...kept, ...added]);
}
