import { writeFileSync } from "node:fs";
import type { EnactedTable } from "../../src/checks/spelling/official/enacted.ts";
import { loadTokenizer } from "../../src/languages/japanese/tokenizer.ts";
import { fold } from "../../src/text/folded.ts";
import { groupBy } from "../../src/text/group-by.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { type CorpusDocument, readCorpus } from "../corpora.ts";
import { loadKuromoji } from "../kuromoji.ts";
import { mineAgreement } from "./spelling/agreement.ts";
import { type AvoidedWord, type Census, dictionarySpellings, takeCensus } from "./spelling/census.ts";
import { type JoyoRow, JoyoTable } from "./spelling/joyo.ts";
import { foreignForms, listedKanji } from "./spelling/kanji.ts";
import { mineNouns } from "./spelling/nouns.ts";
import { okuriganaOf } from "./spelling/okurigana.ts";
import { mineOutside } from "./spelling/outside.ts";

/** An e-Gov id opens with the era and the year. These are of 2011 and later, and of 1989 to 2010. */
const RECENT_ID = /^(?:42[3-9]|43|5)/;
const ID_BEFORE_2010 = /^4(?:[01]|2[0-2])/;

/** The tables are small, and are kept as text so that a change to them can be read. */
const save = (path: string, table: unknown) =>
  writeFileSync(new URL(`../../src/checks/${path}`, import.meta.url), `${JSON.stringify(table, null, 2)}\n`);

const foldedText = ({ text }: CorpusDocument) => text.replace(/.+/g, (line) => fold(line).text);

/** Of two entries for one word, the first counts. */
function tabulate(entries: readonly AvoidedWord[]): EnactedTable {
  const list = (some: readonly AvoidedWord[]) =>
    Array.from(
      groupBy(some, ({ wrong }) => wrong),
      ([wrong, [first]]) => `${wrong}→${first?.right}`,
    )
      .sort()
      .join(" ");
  return Object.fromEntries(
    Array.from(
      groupBy(entries, ({ wordClass }) => wordClass),
      ([wordClass, some]) => [wordClass, list(some)],
    ),
  );
}

/** Writes the tables of official spelling, from the 常用漢字表 and from acts and ministerial orders. */
export async function listOfficialSpelling(corpora: string): Promise<void> {
  const read = (...names: string[]) => names.flatMap((name) => [...readCorpus(corpora, name)]);
  const laws = read("ja-statutes.train", "ja-ministerial.train");
  const recent = laws.filter(({ id }) => RECENT_ID.test(id)).map(foldedText);
  const before2010 = laws.filter(({ id }) => ID_BEFORE_2010.test(id)).map(foldedText);
  const others = read("ja-judgments.train", "ja-local.train").map(foldedText);
  const rows = [...readCorpus<JoyoRow>(corpora, "ja-joyo-kanji")];
  const [kuromoji, tokenizer] = await Promise.all([loadKuromoji(), loadTokenizer(loadAssetFromDisk)]);

  const corpus = { recent, before2010, dictionary: dictionarySpellings(kuromoji), joyo: new JoyoTable(rows) };
  const evidence = {
    recent: takeCensus(recent, tokenizer),
    before2010: takeCensus(before2010, tokenizer),
    others: takeCensus(others, tokenizer),
    joyo: corpus.joyo,
  };
  const anyone: Census = (word) => evidence.recent(word) + evidence.before2010(word) + evidence.others(word);

  const kanji = listedKanji(rows, recent);
  save("characters/foreign-forms.json", foreignForms(kanji));
  save("spelling/official/joyo.json", { ...kanji, okurigana: okuriganaOf(rows, corpus) });
  save("spelling/official/nouns.json", mineNouns(corpus, anyone));
  save(
    "spelling/official/enacted.json",
    tabulate([...mineAgreement(corpus.dictionary, evidence), ...mineOutside(corpus)]),
  );
}
