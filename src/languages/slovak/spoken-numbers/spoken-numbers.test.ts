import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../../text/edit.ts";
import { spokenNumbersIn } from "./spoken-numbers.ts";

/** The text with its figures. One that is not sure stands between question marks, and `_` is a no-break space. */
const inFigures = (text) =>
  applyEdits(
    text,
    spokenNumbersIn(text).map(({ from, to, insert, isSure }) => ({
      from,
      to,
      insert: isSure ? insert : `¿${insert}?`,
    })),
  ).replaceAll("\u00A0", "_");

const CASES = {
  citations: `
    podľa paragrafu päťstosedemnásť odsek dva písmeno bé zákona | podľa § 517 ods. 2 písm. b) zákona
    v paragrafe sto dvadsať jeden odseku tri písmene c bode štyri | v § 121 ods. 3 písm. c) bode 4
    Paragraf päťdesiattri bé odsek jeden | § 53b ods. 1
    paragraf 517 odsek 2 písmeno b) | § 517 ods. 2 písm. b)
    § päť ods. dva písm. á | § 5 ods. 2 písm. a)
    Článok štyridsaťšesť odsek prvý ústavy | Čl. 46 ods. 1 ústavy
    paragrafov päť a šesť a paragrafu osem až desať | § 5 a 6 a § 8 až 10
    paragraf deväť odsek jeden dva a štyri | § 9 ods. 1, 2 a 4
    paragraf deväť odsek jeden čiarka dva čiarka pretože | § 9 ods. 1, 2 čiarka pretože
    paragraf deväť odsek jeden a odsek dva | § 9 ods. 1 a ods. 2
    paragraf tri písmená a a bé a v zmysle zmluvy | § 3 písm. a) a b) a v zmysle zmluvy
    paragraf tri písmeno a až dé | § 3 písm. a) až d)
    paragraf dvesto odsek dvadsať prvá veta | § 200 ods. 20 prvá veta
    paragrafu dvestopäťdesiatpäť cé es pé | § 255 cé es pé
    paragrafu dvestopäťdesiatpäť c s p | § 255 c s p
    paragrafu päť v spojení s paragrafom šesť a nasledujúcimi | § 5 v spojení s § 6 a nasledujúcimi
    paragraf päť a desať dní | § 5 a desať dní
    paragraf päť a druhý svedok | § 5 a druhý svedok
    podľa odseku dva a v bode pätnásť | podľa odseku 2 a v bode 15
    zákona číslo štyridsať lomeno tisícdeväťstošesťdesiatštyri zbierky | zákona č. 40/1964 Zb.
    zákon sto šesťdesiat lomené dvetisíc pätnásť zbierky zákonov v znení | zákon 160/2015 Z. z. v znení
    číslo osemdesiatsedem lomeno devätnásťsto deväťdesiatpäť zet zet | č. 87/1995 Z. z.
    osem cé ó lomeno tri lomeno dvetisícdva | 8Co/3/2002
    značka tri cé dé o sto štrnásť lomeno dvetisícdevätnásť | značka 3Cdo/114/2019
    značka 12 csp 40 lomeno 2021 | značka 12Csp/40/2021
    na čísle listu dvadsaťtri | na č. l. 23
    nárok uznal bodka sedem bodka súd | nárok uznal bodka 7 bodka súd
    nárok uznal. sedem bodka súd | nárok uznal. 7 bodka súd
    značka päť cé lomeno dvanásť lomeno dvetisícdvadsať | značka 5C/12/2020
    číslo osemdesiatsedem lomeno deväťdesiatpäť zbierky | č. 87/95 Z. z.
    faktúrou číslo tristopäť | faktúrou č. 305`,
  dates: `
    dňa tretieho mája dvetisícdvadsaťjeden zaplatil | dňa 3. mája 2021 zaplatil
    k tridsiatemu prvému decembru dvetisíc devätnásť | k 31. decembru 2019
    po dvadsaťdruhom marci a pred jedenadvadsiatym júnom | po 22. marci a pred 21. júnom
    ôsmeho októbra roku tisíc deväťsto osemdesiat deväť | 8. októbra roku 1989
    dňa dvadsiateho prvého piaty dvetisícdva | dňa 21. 5. 2002
    dňa dvadsiateho prvého dvetisícdva | dňa 20. 1. 2002
    od prvého do pätnásteho mája | od 1. do 15. mája
    v rokoch dvetisícpätnásť až dvetisícdvadsať a v januári dvetisíctri | v rokoch 2015 až 2020 a v januári 2003
    v roku dvetisícdvadsať dvaja svedkovia | v roku 2020 dvaja svedkovia
    v roku dvetisícdvadsať prvý raz | v roku 2020 prvý raz
    do tretieho mája dvetisíc eur | do 3. mája 2_000 eur
    do tretieho mája dvetisícdvadsať päťsto eur | do 3. mája 2020 ¿500 eur?`,
  amounts: `
    zaplatil tisícdvesto eur | zaplatil 1_200 eur
    jedno euro alebo dve eurá | 1 euro alebo 2 eurá
    s dvadsiatimi piatimi eurami a bez päťadvadsiatich eur | s 25 eurami a bez 25 eur
    dva milióny tristotisíc päť slovenských korún | 2_300_005 slovenských korún
    stomiliónov eur | 100_000_000 eur
    tristo eur a päť centov | 300,05 eur
    dve eurá päťdesiat centov | 2,50 eura
    deväťdesiat centov | 90 centov
    sedemsto celých dvadsaťpäť eura | 700,25 eura
    dva a pol milióna eur | 2,5 milióna eur
    jedna celá dva milióna eur | 1,2 milióna eur
    od sto do dvesto eur | od 100 do 200 eur
    medzi sto a dvesto eurami, päť alebo šesť eur | medzi 100 a 200 eurami, 5 alebo 6 eur
    sto eur a dvesto eur | 100 eur a 200 eur`,
  percentages: `
    úrok päť percent ročne | úrok 5 % ročne
    osem celých nula päť percenta | 8,05 %
    nula celá päť stotín percenta | 0,05 %
    s dvoma a pol percentami | s 2,5 %
    päť až desať percent | 5 až 10 %
    jedna celá dva promile | 1,2 promile`,
  "words that can be read two ways": `
    paragraf päťdesiattri a odsek jeden | ¿§ 53a ods. 1?
    paragraf päť jeden sedem | ¿§ 5? jeden sedem
    paragraf tri odsek dvadsať päť eur | ¿§ 3 ods. 20? ¿5 eur?
    podľa odseku dva tri dôvody | podľa ¿odseku 2, 3? dôvody
    paragraf tri písmeno j a k tomu | ¿§ 3 písm. j) a k)? tomu
    v roku dvetisícdvadsať jeden zo svedkov | v roku ¿2021? zo svedkov
    v odseku prvého rozsudku | v ¿odseku 1? rozsudku
    tretieho mája dvetisíc dvadsať eur | ¿3. mája 2000? ¿20 eur?
    dňa tretieho piateho zaplatil | dňa ¿3. 5.? zaplatil
    jedno-dve percentá | jedno-¿2 %?
    asi dvadsať tridsať eur | asi dvadsať ¿30 eur?
    dva až tri tisíc eur | ¿2 až 3_000 eur?
    dva alebo tri tisíc eur | ¿2 alebo 3_000 eur?
    medzi dvoma a tromi miliónmi eur | medzi ¿2 a 3_000_000 eur?
    faktúra číslo dvadsať sto eur | faktúra č. 20 ¿100 eur?
    za položku 12 dvesto eur | za položku 12 ¿200 eur?
    v tomto bode dve strany nesúhlasia | v tomto ¿bode 2? strany nesúhlasia
    ten paragraf jeden z nich nepoznal | ten ¿§ 1? z nich nepoznal
    sto eur päťdesiat | ¿100,50 eur?
    päť čiarka päť percenta | ¿5,5 %?
    osem cé ó é lomeno tri lomeno dvetisícdva | ¿8Coe/3/2002?`,
};

describe.each(Object.entries(CASES))("%s", (_, rows) => {
  const pairs = rows
    .trim()
    .split("\n")
    .map((row) => row.trim().split(" | "));

  it.each(pairs)("%s", (said, written) => {
    expect(inFigures(said)).toBe(written);
    expect(inFigures(said.normalize("NFD")).normalize("NFC")).toBe(written);
    expect(inFigures(said.replaceAll(" ", " \n")).replaceAll(" \n", " ")).toBe(written);
  });
});

it.each([
  "vypočul dvoch svedkov a jeden z nich mal tri dni na odpoveď",
  "v druhom odseku a po prvé po druhé",
  "prvého druhého ani tretieho žalovaného",
  "bodka nový odsek dva dôvody",
  "sumu 500 eur (slovom: päťsto eur a dvadsať centov)",
  "podľa § 517 odsek 2 písmeno b) zákona číslo 40/1964 Zb.",
  "niekoľko tisíc eur, pol milióna eur, milióny eur, desiatky tisíc eur",
  "5 tisíc dvesto eur a 1,5 milióna eur",
  "tento paragraf sa nepoužije a písmeno v zmluve chýba",
  "paragraf\n\npäť",
  "pol roka sto ľudí",
  "od 14-tisíc korún",
  "trest 600 € (šesťsto eur), 31 500,- (tridsaťjedentisíc päťsto eur) a 1.000,20 EUR /tisíc eur dvadsať centov/",
  "v trvaní 4 /štyri/ roky",
  "o päť percentuálnych bodov vyššia",
])("leaves %s", (text) => expect(inFigures(text)).toBe(text));

it.each([
  ["zaplatil päťsto\n\ndvadsať eur", "zaplatil 520 eur"],
  ["paragraf päťsto\n\nsedemnásť\n\nodsek dva", "§ 517 ods. 2"],
  ["tretieho\n\nmája\n\ndvetisíc\n\ndvadsať", "3. mája 2020"],
  ["paragraf sto\n\nTri splátky", "§ 100\n\nTri splátky"],
])("reads a number across an empty line that opens no sentence: %j", (said, written) => {
  expect(inFigures(said)).toBe(written);
});

const UNITS =
  " jeden dva tri štyri päť šesť sedem osem deväť desať jedenásť dvanásť trinásť štrnásť pätnásť šestnásť sedemnásť osemnásť devätnásť".split(
    " ",
  );
const TENS = "  dvadsať tridsať štyridsať päťdesiat šesťdesiat sedemdesiat osemdesiat deväťdesiat".split(" ");

function partsOf(value) {
  for (const [scale, name] of [
    [1e6, "miliónov"],
    [1000, "tisíc"],
    [100, "sto"],
  ]) {
    const times = Math.floor(value / scale);
    if (times > 0) return [...(times === 2 ? ["dve"] : partsOf(times)), name, ...partsOf(value % scale)];
  }
  return (value < 20 ? [UNITS[value]] : [TENS[Math.floor(value / 10)], UNITS[value % 10]]).filter(Boolean);
}

it("reads any amount, whether its parts are written together, apart or on several lines", () => {
  const gaps = fc.infiniteStream(fc.constantFrom("", " ", "\n"));
  const property = fc.property(fc.integer({ min: 1, max: 999_999_999 }), gaps, (value, gap) => {
    const said = partsOf(value)
      .map((part) => part + gap.next().value)
      .join("");
    expect(inFigures(`dlží ${said} eur`)).toBe(`dlží ${value.toLocaleString("en").replaceAll(",", "_")} eur`);
  });
  fc.assert(property, { numRuns: 500 });
});

it("gives ranges in order and apart, and never a broken figure, whatever the words", () => {
  const words = Object.values(CASES).join(" ").split(/\s+/);
  const property = fc.property(
    fc.array(fc.constantFrom(...words), { maxLength: 30, size: "max" }),
    (said) => {
      const found = spokenNumbersIn(said.join(" "));
      for (const [i, { from, to, insert }] of found.entries()) {
        expect(from).toBeGreaterThan(found[i - 1]?.to ?? -1);
        expect(to).toBeGreaterThan(from);
        expect(insert).not.toMatch(/NaN|undefined/);
      }
    },
  );
  fc.assert(property, { numRuns: 500 });
});
