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
      "Žalovaný uviedol svoju poštovú {adresa|adresu} a číslo účtu.",
      "Nájomca dodnes nezaplatil túto {faktúra|faktúru} ani úroky.",
      "Súd to zistil z {vyjadrenie|vyjadrenia} svedka.",
      "Súd návrhu na začatie {konanie|konania} v celom rozsahu vyhovel.",
      "Ide o porušenie {zmluvná|zmluvnej} povinnosti nájomcu.",
      "Peniaze poslal zo svojho účtu {vedenom} v banke.",
      "Proti uzneseniu {vydanom} dňa 4. 5. 2020 sa odvolal.",
      "Žalobca predložil faktúru, {ktorý} žalovaný neuhradil.",
      "Žalovaná {domáhala} zamietnutia žaloby.",
      "Svedok na pojednávanie bez ospravedlnenia {nedostavil}.",
      "Dlh mal vrátiť v {12.|12} mesačných splátkach.",
      "Priznal mu odmenu {v celkovej vo} výške 80 eur.",
      "Rozsudok {sa zároveň sa} zrušuje.",
      "Za {tomu|to mu} súd ukladá peňažný trest.",
      "Žalobkyňa {sním|s ním} býva v jednom byte.",
      "Žalobe {z časti|sčasti} vyhovel.",
      "Ak súd {príjme|prijme} dohodu, vynesie rozsudok.",
      "Žalovaná sa s plnením svojho peňažného záväzku dňom nasledujúcim po splatnosti {dostal|dostala} do omeškania.",
      "Lehota márne {uplinula|uplynula} v máji.",
      "Podľa názoru {sudu|súdu} dlh trvá.",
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
      "Podľa § 255 {ods.|ods. }1 rozhodol o trovách.",
      "Použil zákon č. 36/2005 {Z.|Z. }z. o rodine.",
      "Dlh zaplatil, {t.|t. }j. splnil.",
      "Konal podľa {§|§ }43 zákona.",
      "Dlží 120,-{Eur| Eur} s príslušenstvom.",
      "Úrok je 5{%| %} ročne.",
      "Poučenie{ :|:}",
      "Zaplatil 8{.|. }novembra.",
      "Žalobca je spotrebiteľ{(| (}§ 52).",
      "Rozhodol takto{:|: }žalobu zamieta.",
      "Je to jeho konkurent{- }žalovaný.",
      "Zaplatí do piatich {dni|dní}.",
      "Zaplatí do 15 {dni|dní}.",
      "Vychádzal zo získaných {informácii|informácií}.",
      "Je vlastníkom predmetnej {nehnuteľností|nehnuteľnosti}.",
      "Ukladá trest na 2 {/ |/}dva/ roky.",
      "Ide o technicko{ - |-}hospodárskych pracovníkov.",
      "Dlží 45{,20,-|,20} eur.",
      "Dlží 300{.-|,-} eur.",
      "Rozhodol podľa § 34 Tr. zák{..|.}",
      "Podľa § 34 Tr. {zák|zák.} uložil trest.",
      "Podľa § 34 ods. {l|1} uložil trest.",
      "{Podľa |Podľa § }34 ods. 2 uložil trest.",
      "Žalobu {zamietol. žalobca} sa odvolal.",
      "Zaplatí do {15-tich|15} dní.",
      "Platí vždy do {20-teho|20.} dňa v mesiaci.",
      "Bol už {5 krát|5-krát} trestaný.",
      "Bol už {štyri krát|štyrikrát} trestaný.",
      "Trest sa {pod mienečne|podmienečne} odkladá.",
      "Trest uložil {ne podmienečne|nepodmienečne}.",
      "Za {t o|to} mu ukladá trest.",
      "Obžalovaný {jevinný|je vinný}.",
      "Obžalovaná {sauznávazavinnú|sa uznáva za vinnú}.",
      "Zaplatil až {potom|po tom}, čo dostal výzvu.",
      "Súd má {zato|za to}, že dlh trvá.",
      "Dlh zaplatí {jednorázovo|jednorazovo}.",
      "Je občanom Slovenskej {Republiky|republiky}.",
      "Svedok byt {uţíval|užíval} sám.",
      "{Ţalobca|Žalobca} byt predal.",
      "Žiada {o vrátenie o vrátenie|o vrátenie} pôžičky.",
      "{Súd má súd má|Súd má} za to, že dlh trvá.",
      "Použil nariadenie č. {87/1995 87/1995|87/1995} Z. z.",
      "Konal v súlade {s|so} zákonom.",
      "{Z|Zo} spisu vyplýva, že dlh trvá.",
      "Listom {z|zo} 17. mája odstúpil.",
      "Rozhodol {v|vo} veci samej.",
      "Došlo {k|ku} krádeži.",
      "Vyplýva to {zo|z} listiny.",
      "Býva {vo|v} byte.",
      "Žalobca pred {nim|ním} zmluvu podpísal.",
      "Súd k {ním|nim} neprihliadol.",
      "Škodu spôsobil {svojim|svojím} protiprávnym konaním.",
      "Zmluvu potvrdil {svojim|svojím} podpisom.",
      "Jazdu neprispôsobil {svojím|svojim} schopnostiam.",
      "Navrhovateľka na pojednávaní {uviedol|uviedla}, že dlh trvá.",
      "Odporca sa k návrhu {nevyjadrila|nevyjadril}.",
      "Žalovaná je {povinný|povinná} zaplatiť trovy konania.",
      "Účastníci boli na pojednávanie riadne {predvolaný|predvolaní}.",
      "Strany uzavreli kúpnu {zmluva|zmluvu}, ktorej predmetom bola garáž.",
      "Odvolací súd preskúmal {napadnutého|napadnutý} rozsudok v medziach odvolania.",
      "Žalovaný sa k žalobe v určenej {lehoty|lehote} nevyjadril.",
      "Predmetom konania je vyporiadanie všetkých {nehnuteľnosti|nehnuteľností} zapísaných na liste vlastníctva.",
      "Súd prihliadol na to, že žalovaný {ma|má} nízky príjem.",
      "Žalovaná tvrdila, {ze|že} faktúru uhradila.",
      "Súd rozhodol {trovách|o trovách} konania podľa pomeru úspechu.",
    ],
  ],
  [
    "hint",
    [
      "{Rozhodnuite|Rozhodnutie} bolo doručené.",
      "Predložil {qwrtzupka} a odišiel.",
      "Napísal jej „lehota {uplinula|uplynula} včera“ a odišiel.",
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
    "a quoted text message": "Poslal správu: „Cakame na odpoved. poslite nam peniaze, inak uvidite“.",
    Czech: "Podľa českého súdu všechny právní spory mezi nimi jsou spory o objektivní právo, řekl.",
    "a Romanian name": "Svedok Ionuţ Bălan vypovedal.",
    "blanked-out sums and names": "Poškodenej J.. K.. vznikla škoda X.XXX,XX €.",
    "file marks and a bibliography":
      "Pozri sp. zn. 9Sk/37/2020 a Teória práva. Bratislava : C. H. Beck, 2013.",
    "a percentage as an adjective": "Priznal mu 5% úrok z omeškania.",
    "prepositions before clusters": "Listom zo dňa 3. mája sa so mnou vo štvrtok dohodol.",
    "the dative plural": "Byt daroval svojim deťom a k nim sa presťahoval.",
    "potom and zato as adverbs": "Najprv bol svedkom a potom ako poškodený žiadal málo, zato včas.",
    "parties of both genders":
      "Žalobkyňa a žalovaný uzavreli zmluvu. Svedok, ktorého žalobkyňa navrhla, neprišiel.",
    "attributes with no noun": "Vzhľadom na uvedené súd uložil žalovanej povinnosť platiť.",
    "a shared half, and a few days": "Dvoj- alebo trojizbový byt užíval 3 dni.",
    "two amended acts":
      "Použil zákon o zmene zákona o rodine v znení neskorších predpisov v znení neskorších predpisov.",
    "a participle far from its locative":
      "V konaní o určenie vlastníctva vedenom na okresnom súde sa svedok nevyjadril.",
    "a pronoun for an earlier noun": "Predložil výpis z evidencie, ktorý súd prečítal.",
    "one sa for two verbs": "Žalobca sa dostavil a zúčastnil pojednávania.",
    "a decade, and a part of something": "Dom staval do 70. rokov a z časti pozemku urobil záhradu.",
    "a genitive plural after a noun": "Súd mu ukladá trest prepadnutia vecí, ktoré použil.",
    income: "Predložil potvrdenie o príjme.",
    "a word that begins like an abbreviation": "Znalec odobral vzorku (skúška písma) a podal posudok.",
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

it("does not warn of an instrumental inside a phrase", async () => {
  const text = "Nebol dôvod pre súdom zvolený postup. Nie je spornou skutočnosť, že platil.";
  expect((await suggestionsOf("orthography", text, RULING)).map(({ severity }) => severity)).not.toContain(
    "warning",
  );
});

it.fails.each([
  "Priznal odmenu za prípravu a prevzatie zastúpenie v konaní.",
  "Podľa osobitného prepisu má veriteľ právo na úroky z omeškania.",
  "Súd má za to, že nárok žalobcu je dôvodná.",
])("warns of the slip in %s", async (text) => {
  expect(await suggestionsOf("orthography", text, RULING)).toMatchObject([{ severity: "warning" }]);
});

it("loads the word network only for finished text", async () => {
  const asked = [];
  const engine = new Engine((name) => {
    asked.push(name);
    return loadAsset(name);
  });
  const text = "Súd žalobu zamietol.";
  const check = (mode) =>
    engine.check(new Law(text), recognise(text, { language: "sk", mode }), ["orthography"]);
  await check("transcript");
  expect(asked).not.toContain("sk/word-network.bin");
  await check("judgment");
  expect(asked).toContain("sk/word-network.bin");
});

it("underlines something inside any paragraph", async () => {
  const property = fc.asyncProperty(awkwardParagraph, async (text) => {
    for (const { from, to } of await suggestionsOf("orthography", text, RULING)) {
      expect(text.slice(from, to)).toHaveLength(Math.max(1, to - from));
    }
  });
  await fc.assert(property, { numRuns: 200 });
});
