import { createHunspellFromStrings } from "hunspell-wasm";
import { expect, it } from "vitest";
import { loadAssetFromDisk } from "../../../tools/assets.ts";
import { grammarFrom } from "../../languages/slovak/parts-of-speech.ts";
import { capitalised } from "../../text/capitals.ts";
import { DICTIONARY_ASSETS, loadDictionary } from "./dictionary.ts";
import { LEGAL_WORDS_ASSET } from "./legal-words.ts";

const readText = async (name: string) => new TextDecoder().decode(await loadAssetFromDisk(name));

const dictionary = await loadDictionary(loadAssetFromDisk);
const hunspell = await createHunspellFromStrings(
  await readText(DICTIONARY_ASSETS.affixes),
  await readText(DICTIONARY_ASSETS.stems),
);

/** Hunspell names a prefix's flag, N or F, before that of the ending. */
const grammarByHunspell = (word: string) =>
  grammarFrom(
    word,
    hunspell.analyzeWord(capitalised(word)).map((line) => ({
      stem: /st:(\S+)/.exec(line)?.[1],
      flag: /fl:([^NF])/u.exec(line)?.[1],
    })),
  );

it("reads the words of laws and rulings, and slips of them, as Hunspell does", async () => {
  const legal = (await readText(LEGAL_WORDS_ASSET)).match(/\p{L}{3,}/gu).filter((_, i) => i % 8 === 0);
  const words = legal.flatMap((word) => [word, `${word.slice(0, -1)}ach`, `ne${word}`]);
  const different = words.filter(
    (word) =>
      dictionary.has(word) !== hunspell.testSpelling(word) ||
      JSON.stringify(dictionary.grammarOf(word)) !== JSON.stringify(grammarByHunspell(word)),
  );
  expect(words.length).toBeGreaterThan(20_000);
  expect(different).toEqual([]);
});

it.each(["judr", "usa", "jána", "ľubomír", "obce", "právam", "najnižšieho", "päťnásobne"])(
  "shares Hunspell's view of %s",
  (word) => expect(dictionary.grammarOf(word)).toEqual(grammarByHunspell(word)),
);

it.each([
  ["súdu", true],
  ["Súdu", true],
  ["Žiline", true],
  ["žiline", false],
  ["nieje", false],
  ["súdd", false],
  ["", false],
])("has %j: %s", (word, isKnown) => {
  expect(dictionary.has(word)).toBe(isKnown);
});
