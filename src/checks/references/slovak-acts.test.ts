import { expect, it } from "vitest";
import { suggestionsOf } from "../../../test/engine.ts";
import { applyEdits } from "../../text/edit.ts";
import { LOCALES } from "../../text/locale.ts";
import { explain } from "../checks.ts";

const RULING = { language: "sk", mode: "judgment" };

/** `{wrong|right}` marks the one finding, and `{wrong}` one that has no correction. */
const MARK = /\{([^|}]*)(?:\|([^}]*))?\}/;

it.each([
  ["zákona č. {160/2016 Z. z.|160/2015 Z. z.} Civilný sporový poriadok", "160/2015"],
  ["zákona č. {300/2005 Z. z.|301/2005 Z. z.} Trestného poriadku", "301/2005"],
  ["Obchodného zákonníka č. {531/1991 Zb.|513/1991 Zb.}", "513/1991"],
  ["zákona č. {63/2005 Z. z.|36/2005 Z. z.} o rodine a rozhodol", "36/2005"],
  ["zák. č. {129/2011 Z.z.|129/2010 Z. z.} o spotrebiteľských úveroch", "129/2010"],
  ["zákona č. {99/1963 Zb.} Občiansky zákonník v znení neskorších predpisov", "40/1964"],
  ["zákona č. {655/2004 Z. z.} v platnom znení", "vyhláška o odmenách"],
  ["vyhlášky MS SR č. {87/1995 Z. z.}", "nariadenie"],
  ["zákona č. {971/1992 Zb.}", "1992"],
  ["zákona č. {372/1990 Z. z.|372/1990 Zb.} o priestupkoch", "1993"],
  ["zákona č. {233/95 Zb.|233/95 Z. z.}", "1993"],
  [
    "vyhlášky č. 543/2005 Z. z., § 2 vyhlášky č. 543/2005 Z. z. a § 3 vyhlášky č. {543/2008 Z. z.}",
    "543/2005",
  ],
  ["obžaloby pre prečin krádeže podľa § 212 ods. 1, ods. 2 písm. a) {Trestného poriadku}", "Trestný zákon"],
  ["návrhu. Podľa § 288 ods. 1 {Tr. zák.} odkazuje poškodenú na civilný proces.", "Trestný poriadok"],
  ["návrhu a vydal trestný rozkaz podľa § 353 ods. 1 {Trestného zákona}", "Trestný poriadok"],
])("reports %s", async (cited, reason) => {
  for (const form of ["NFC", "NFD"]) {
    const marked = `Žalobu zamietol.\nSúd postupoval podľa ${cited}`.normalize(form);
    const [, wrong, right = wrong] = marked.match(MARK);
    const text = marked.replace(MARK, wrong);
    const found = await suggestionsOf("references", text, RULING);
    expect(found.map(({ severity, from, to }) => [severity, text.slice(from, to)])).toEqual([
      ["warning", wrong],
    ]);
    expect(applyEdits(text, found[0].edits)).toBe(marked.replace(MARK, right));
    for (const locale of LOCALES) expect(explain(found[0], locale).message).toContain(reason);
  }
});

it.each(
  Object.entries({
    "two-digit years": "zákona č. 40/64 Zb. Občiansky zákonník a zákona č. 36/05 Z. z. o rodine",
    "a short name": "zákona č. 233/1995 Z. z. (Exekučný poriadok)",
    "a repealed code": "Trestného zákona č. 140/1961 Zb.",
    "a reworded title": "zákona č. 527/2002 Z. z. o dražbách",
    "an amending act": "novely Občianskeho zákonníka č. 509/1991 Zb.",
    "a sentence that goes on": "zákona č. 71/1992 Zb. o trovách konania nerozhodol",
    "a code that opens the next sentence": "zákona č. 372/1990 Zb. Trestný zákon taký skutok nepozná.",
    "an act newer than the list": "zákona č. 412/2041 Z. z. Občiansky zákonník",
    "like numbers that their titles bear out":
      "zákona č. 314/1996 Z. z., § 2 zákona č. 314/1996 Z. z. a zákona č. 314/2018 Z. z. o Ústavnom súde",
    "both criminal codes":
      "obžaloby pre prečin podvodu podľa § 221 Tr. zák. a rozhodol podľa § 288 ods. 1 Tr. por. o poškodenom",
    "a Czech act": "zákona č. 89/2012 Sb. Občiansky zákonník",
  }),
)("accepts %s", async (_, cited) => {
  expect(await suggestionsOf("references", `Súd postupoval podľa ${cited}`, RULING)).toEqual([]);
});
