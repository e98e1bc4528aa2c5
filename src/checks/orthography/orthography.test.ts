import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardParagraph } from "../../../test/arbitraries.ts";
import { loadAsset, suggestionsOf } from "../../../test/engine.ts";
import { Engine } from "../../engine/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { applyEdits } from "../../text/edit.ts";
import { LOCALES } from "../../text/locale.ts";
import { explain } from "../checks.ts";

const RULING = { language: "sk", mode: "judgment" };
const FORMS = ["NFC", "NFD"];

/** `{wrong|right}` marks the one finding, and `{wrong}` one that has no correction. */
const MARK = /\{([^|}]*)(?:\|([^}]*))?\}/;

describe.each([
  [
    "warning",
    [
      "Lehota márne {uplinula|uplynula} v máji.",
      "Odvolanie {nieje|nie je} prípustné.",
      "Konal {vsúlade|v súlade} so zákonom.",
      "Tento dôkaz je {dolezity|dôležitý} pre vec.",
      "Súd {zdôrazcil|zdôraznil}, že zmluvu uzavrel.",
      "Zmluvu so {spsločnosťou|spoločnosťou} uzavrel.",
      "Súd vydal {rozhodnuite|rozhodnutie} včas.",
      "Súd zistil, {že že|že} dlh trvá.",
      "{Na na|Na} pojednávanie neprišiel.",
      "Býva {v v|v} Nitre.",
      "Súd zistil{ ,|,} že dlh trvá.",
      "Súd zistil{ ,|, }že dlh trvá.",
      "Súd zistil{,|, }že dlh trvá.",
      "Žalobu zamieta{ .|.}",
      "Žalobu zamietol{.|. }Proti rozsudku sa odvolal.",
      "Lehota {( |(}§ 362) plynie.",
      "Lehota (§ 362{ )|)} plynie.",
      "Podpis účastníka{(| (}zástupcu) chýba.",
    ],
  ],
  [
    "hint",
    [
      "Podľa názoru {sudu|súdu} dlh trvá.",
      "{Rozhodnuite|Rozhodnutie} bolo doručené.",
      "Predložil {qwrtzupka} a odišiel.",
    ],
  ],
])("a %s", (severity, cases) => {
  it.each(cases)("is given for %s", async (marked) => {
    for (const form of FORMS) {
      const [, wrong, right = wrong] = marked.normalize(form).match(MARK);
      const text = marked.normalize(form).replace(MARK, wrong);
      const found = await suggestionsOf("orthography", text, RULING);
      expect(found.map((one) => [one.severity, text.slice(one.from, one.to)])).toEqual([[severity, wrong]]);
      expect(applyEdits(text, found[0].edits).normalize("NFC")).toBe(
        marked.replace(MARK, right).normalize("NFC"),
      );
      expect(new Set(LOCALES.map((locale) => explain(found[0], locale).message)).size).toBe(3);
    }
  });
});

it.each(
  Object.entries({
    names: "Svedok Hrabovčák a JUDr. Žofia Kmeťková-Brezňanová z Tvrdošoviec. Hrabovčák to potvrdil.",
    Latin: "Platí zásada ne bis in idem, in dubio pro reo aj iura novit curia, a to ex offo a ex tunc.",
    abbreviations:
      "Podľa ust. § 5 ods. 2 písm. a) a b) zák. č. 40/1964 Zb., sp. zn. 5Cdo/1/2020, CSP, t. j. rozh. súdu.",
    companies: "ALFA, s.r.o., a Beta, spol. s r. o., dlhujú 1.372,27 Eur a 300,- eur k 1. 5. 2020.",
    addresses: "Písal na podatelna@okresnysud.sk a www.slov-lex.sk/pravne-predpisy e-mailom.",
    "legal words": "Odvolateľ namietal neústavnosť, nepreskúmateľnosť a späťvzatie v upomínacom konaní.",
    numbers: "Dlží 2 520 eur (slovom dvetisícpäťstodvadsať eur) od roku devätnásťstodeväťdesiat.",
    "derived words": "Ide o trestnoprocesnú, sankcionovateľnú a nereflektujúcu úpravu.",
    "another language": "Zmluva hovorí „the tenant shall keep those premises clean“ a platí.",
    "spaced letters": "Súd t a k t o r o z h o d o l a p o v i n n ý zaplatí.",
    "rightful repeats": "Je to to isté podľa písmena a a písmena b, z Z. z. a „áno, áno“.",
    "ellipses and ratios": "Uviedol, že ... dlh trvá (...) a senát hlasoval 3 : 0.",
    "soft hyphens": "Roz\u00ADhod\u00ADnutie bolo doru\u00ADčené.",
  }),
)("is quiet on %s", async (_, text) => {
  for (const form of FORMS)
    expect(await suggestionsOf("orthography", text.normalize(form), RULING)).toEqual([]);
});

it("only hints in a dictation, and knows a place in lower case", async () => {
  const text = "lehota uplinula a súd v ružomberku zistil že že dlh trvá .";
  const found = await suggestionsOf("orthography", text, { language: "sk", mode: "transcript" });
  expect(found.map(({ severity, from, to }) => `${severity} ${text.slice(from, to)}`)).toEqual([
    "hint uplinula",
    "hint že že",
    "hint  .",
  ]);
});

it("loads Hunspell only for a text with a rare word", async () => {
  const asked = [];
  const engine = new Engine((name) => {
    asked.push(name);
    return loadAsset(name);
  });
  const check = (text) => engine.check(new Law(text), recognise(text, RULING), ["orthography"]);
  await check("Súd žalobu zamietol.");
  expect(asked).toEqual(["sk/words.bin"]);
  expect(await check("Žalovaný choval andulky a škrečky.")).toEqual([]);
  expect(asked).toContain("sk/hunspell/stems.bin");
});

it("underlines something inside any paragraph", async () => {
  const property = fc.asyncProperty(awkwardParagraph, async (text) => {
    for (const { from, to } of await suggestionsOf("orthography", text, RULING)) {
      expect(text.slice(from, to)).toHaveLength(Math.max(1, to - from));
    }
  });
  await fc.assert(property, { numRuns: 200 });
});
