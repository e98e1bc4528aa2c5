import type { Engine } from "../../src/engine/engine.ts";
import type { LanguageCode } from "../../src/languages/language.ts";
import { Law } from "../../src/law/index.ts";
import { applyEdits } from "../../src/text/edit.ts";
import { kanjiBetween } from "../../src/text/numerals.ts";
import { percent, table } from "../table.ts";
import { devDocuments } from "./dev-set.ts";
import { isAlarm } from "./findings.ts";

const RULINGS: readonly { name: string; language: LanguageCode }[] = [
  { name: "sk-district", language: "sk" },
  { name: "ja-judgments", language: "ja" },
];

/** Paragraphs that a judge would dictate as they stand: whole sentences, with no brackets, quotes or blanked names. */
const PLAIN_PROSE = new RegExp(`^[^()（）「」„“"\\d${kanjiBetween(0, 10)}XＡ-Ｚ]{80,}[.。]$`);

/** Commas, and the stops that end a sentence rather than an abbreviation. */
const MARK = /[,、，。]|(?<=\p{Ll}{4})\.(?= \p{Lu}|$)/gu;

const kindOfMark = (mark: string) => (/[.。]/.test(mark) ? "stop" : "comma");

/** Each mark of a text, as its kind and the number of letters before it. */
function listMarks(text: string): string[] {
  let [letters, counted] = [0, 0];
  return Array.from(text.matchAll(MARK), ({ 0: mark, index }) => {
    letters += text.slice(counted, index).replace(/\P{L}/gu, "").length;
    counted = index;
    return `${kindOfMark(mark)} ${letters}`;
  });
}

/** Takes the marks and capitals out of written rulings, accepts every sure suggestion, and compares the marks. */
export async function evaluateDictation(
  engine: Engine,
  corpora: string,
  characters: number,
): Promise<string> {
  const rows = [];
  for (const { name, language } of RULINGS) {
    const [written, restored] = [new Set<string>(), new Set<string>()];
    for (const { id, text } of devDocuments(corpora, name, characters)) {
      const paragraphs = text.split("\n").map((paragraph) => paragraph.trim());
      const prose = paragraphs.filter((one) => PLAIN_PROSE.test(one)).join(language === "ja" ? "" : " ");
      const dictated = prose.replace(MARK, "").toLowerCase();
      const profile = await engine.recognise(dictated, { language, mode: "transcript" });
      const found = profile ? await engine.check(new Law(dictated), profile, ["commas", "sentences"]) : [];
      const edits = found.filter(isAlarm).flatMap((alarm) => alarm.edits);
      for (const mark of listMarks(prose)) written.add(`${mark} ${id}`);
      for (const mark of listMarks(applyEdits(dictated, edits))) restored.add(`${mark} ${id}`);
    }
    for (const kind of ["stop", "comma"]) {
      const [wanted = [], given = []] = [written, restored].map((marks) =>
        [...marks].filter((mark) => mark.startsWith(kind)),
      );
      const right = given.filter((mark) => written.has(mark)).length;
      rows.push([name, kind, wanted.length, percent(right / given.length), percent(right / wanted.length)]);
    }
  }
  return table(
    "Marks put into a simulated dictation",
    ["Text", "Mark", "Written", "Precision", "Recall"],
    rows,
  );
}
