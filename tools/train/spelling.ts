import { writeFileSync } from "node:fs";
import { loadTokenizer } from "../../src/languages/japanese/tokenizer.ts";
import { fold } from "../../src/text/folded.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { readCorpus } from "../corpora.ts";
import { loadKuromoji } from "../kuromoji.ts";
import { mineAgreement } from "./spelling/agreement.ts";
import { dictionarySpellings, takeCensus } from "./spelling/census.ts";
import { type JoyoRow, JoyoTable } from "./spelling/joyo.ts";
import { foreignForms, listedKanji } from "./spelling/kanji.ts";
import { okuriganaOf } from "./spelling/okurigana.ts";

/** An e-Gov id opens with the era and the year. These are of 2011 and later, and of 1989 to 2010. */
const RECENT_ID = /^(?:42[3-9]|43|5)/;
const ID_BEFORE_2010 = /^4(?:[01]|2[0-2])/;

/** The tables are small, and are kept as text so that a change to them can be read. */
const save = (path: string, table: unknown) =>
  writeFileSync(new URL(`../../src/checks/${path}`, import.meta.url), `${JSON.stringify(table, null, 2)}\n`);

/** Writes the tables of official spelling, from the 常用漢字表 and from acts and ministerial orders. */
export async function listOfficialSpelling(corpora: string): Promise<void> {
  const laws = ["ja-statutes.train", "ja-ministerial.train"].flatMap((corpus) => [
    ...readCorpus(corpora, corpus),
  ]);
  const foldedTexts = (ids: RegExp) =>
    laws.filter(({ id }) => ids.test(id)).map(({ text }) => text.replace(/.+/g, (line) => fold(line).text));
  const recent = foldedTexts(RECENT_ID);
  const rows = [...readCorpus<JoyoRow>(corpora, "ja-joyo-kanji")];
  const [kuromoji, tokenizer] = await Promise.all([loadKuromoji(), loadTokenizer(loadAssetFromDisk)]);

  const kanji = listedKanji(rows, recent);
  save("spelling/official/joyo.json", {
    ...kanji,
    okurigana: okuriganaOf(rows, recent.join("\n"), kuromoji),
  });
  save("characters/foreign-forms.json", foreignForms(kanji));
  save(
    "spelling/official/enacted.json",
    mineAgreement(dictionarySpellings(kuromoji), {
      recent: takeCensus(recent, tokenizer),
      before2010: takeCensus(foldedTexts(ID_BEFORE_2010), tokenizer),
      joyo: new JoyoTable(rows),
    }),
  );
}
