import type { Scan } from "../../law/index.ts";
import { type Convention, instancesOf } from "./convention.ts";
import { isInTitle } from "./titles.ts";

export const IN_KANJI: Readonly<Record<string, string>> = {
  および: "及び",
  ならびに: "並びに",
  または: "又は",
  もしくは: "若しくは",
};

/** The kana forms are also the ends of other words: 歯ならびに. */
const CONJUNCTION =
  /及び|並びに|又は|若しくは|および|もしくは|ならびに(?<!(?:^|[^一-鿿])[歯町街家軒横].{4})|または(?<!(?:[こそあ]の|たま).{3})/g;

/** A conjunction may as well join two titles, unless the title goes on with に関する. */
const isInLongTitle = (scan: Scan, end: number) =>
  /^[^、。(]{1,20}に関する/.test(scan.folded.slice(end, end + 24)) && isInTitle(scan, end);

export const conjunctions: Convention = {
  name: "conjunctions",
  authority: "official",
  reads: "folded",
  find: (scan) =>
    instancesOf(CONJUNCTION, scan.folded, ([word]) => {
      const right = IN_KANJI[word];
      return right ? [1, right] : [0, word];
    }).filter(({ side, to }) => side === 0 || !isInLongTitle(scan, to)),
};

/** Only endings that are never read つ count, unlike かつて and 持つため. A law's title keeps its spelling. */
const TSU =
  /[つっ](?<=(?:[あなよわもら従行伴至当失負払扱怠誤知限]|なか).)(?=て|た(?!め))(?![^、。]{0,40}(?:法律?|政令)\()/g;

export const smallTsu: Convention = {
  name: "smallTsu",
  modernSide: 0,
  authority: "either",
  reads: "folded",
  find: ({ folded }) => instancesOf(TSU, folded, ([tsu]) => (tsu === "っ" ? [0, "つ"] : [1, "っ"])),
};
