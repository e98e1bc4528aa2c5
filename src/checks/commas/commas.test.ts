import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { awkwardParagraph } from "../../../test/arbitraries.ts";
import { mended, suggestionsOf } from "../../../test/engine.ts";
import { explain } from "../checks.ts";

const dictated = (text) => text.replace(/[、，]|,(?= )/g, "");

describe("in a transcript", () => {
  it.each([
    "Súd zistil, že zmluva, ktorú strany uzavreli, je neplatná.",
    "Žalobca žiadal, aby mu súd priznal 1.372,27 Eur, pretože žalovaný neplatil.",
    "Predložil zmluvu (ďalej len „zmluva“), ktorú podpísal žalovaný.",
    "Súd zistil, že žalovaný neplatil žalobca žiadal, aby súd žalobe vyhovel",
    "Súd zistil, že žalovaný neplatil.".normalize("NFD"),
    "しかし、被告は、期限を過ぎても自転車を返還しなかった。",
    "したがって、原告の請求は理由があるから、これを認容する。",
  ])("restores %s", async (text) => {
    expect(await mended("commas", dictated(text))).toBe(text);
  });

  it.each([
    "Suma, ktorú žalovaný dlží, nebola zaplatená.",
    "Suma, ktorú žalovaný dlhuje, nebola zaplatená.",
    "Svedok, ktorého súd vypočul, potvrdil tvrdenie žalobcu.",
    "Byt, ktorý žalovaná užíva, patrí žalobcovi.",
    "Dôkazy, ktoré žalobca predložil, nepreukazujú vznik škody.",
    "Vozidlo, ktoré obžalovaný viedol, nebolo poistené.",
    "Lehota, ktorú súd určil, uplynula márne.",
    "Škoda, ktorá žalobcovi vznikla, nebola nahradená.",
    "Pozemok, ktorý žalovaný drží, nebol vydaný.",
    "Nájomné, ktoré nájomca platí, nebolo zvýšené.",
    "To, čo svedok tvrdí, nie je pravda.",
    "Súd zistil, že žalovaný bicykel, ktorý si požičal, nevrátil.",
    "Dieťa, o ktoré sa matka stará, navštevuje školu.",
    "Súd vypočul svedka, ktorý nehodu videl a zavolal políciu.",
    "Žalobca predložil zmluvu, ktorú bol žalovaný povinný dodržať.",
    "Nárok, ktorý by bol žalobca mohol uplatniť, je premlčaný.",
    "Osoba, ktorá je povinná platiť výživné.",
  ])("closes a relative clause only before the main verb: %s", async (text) => {
    expect(await mended("commas", dictated(text))).toBe(text);
  });

  // The models miss these closing commas, and grammar does not settle them.
  it.fails.each([
    "Peniaze, ktoré mu dlží, nevrátil.",
    "Náklady, ktoré žalobkyňa vynaložila, súd nepriznal.",
    "Súd zistil, že žalovaný vec, ktorú si požičal od žalobcu, nevrátil.",
  ])("restores %s", async (text) => {
    expect(await mended("commas", dictated(text))).toBe(text);
  });

  it("inserts the comma that the document uses", async () => {
    const text = "しかし，被告は自転車を返還しなかった。\nしたがって原告の請求は理由がある。";
    expect(await mended("commas", text, { mode: "transcript" })).toContain("したがって，原告");
  });

  it("only ever inserts a comma, and never beside another", async () => {
    const property = fc.asyncProperty(
      awkwardParagraph,
      fc.constantFrom("ja", "sk"),
      async (text, language) => {
        for (const { edits } of await suggestionsOf("commas", text, {
          language,
          mode: "transcript",
          sensitivity: "all",
        })) {
          const [{ from }] = edits;
          expect(edits).toEqual([{ from, to: from, insert: expect.stringMatching(/^[、，,]$/) }]);
          expect(text.slice(from - 1, from + 1)).not.toMatch(language === "ja" ? /[、，,]/ : /,/);
        }
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });

  it("explains a comma by its confidence and the corpus", async () => {
    const [suggestion] = await suggestionsOf("commas", "Súd uviedol že žalovaný neplatil.");
    const { choices, evidence } = explain(suggestion, "en");
    expect(choices[0].probability).toBeGreaterThan(0.9);
    expect(evidence).toMatch(/^Between “uviedol” and “že” in the corpus: [\d,]+ with a comma/);
  });
});

it.each([
  [
    "Zmluva ktorú strany uzavreli v Nitre je neplatná a to že žalovaný neplatil na veci nič nemení.",
    "transcript",
  ],
  [
    "Súd, zistil že žalovaný, ktorý neplatil a, ktorý vec nevrátil sa, bránil tým, a to, z dôvodu.",
    "judgment",
  ],
  [
    "原告は被告に対し本件契約に基づき代金の支払を求めたが被告はこれを拒んだため本件訴えを提起した。",
    "transcript",
  ],
])("never shows counts that argue against its suggestion: %s", async (text, mode) => {
  const found = await suggestionsOf("commas", text, { mode, sensitivity: "all" });
  expect(found).not.toEqual([]);
  for (const { rule, details } of found.filter(({ details }) => details.evidence)) {
    const lead = details.evidence.with - details.evidence.without;
    expect(rule === "commas/missing" ? lead : -lead).toBeGreaterThan(0);
  }
});

describe("in finished text", () => {
  const RIGHT = "Súd zistil, že žalovaný vec, ktorú si požičal od žalobcu, nevrátil v určenej lehote.";

  it.each([
    [RIGHT, RIGHT],
    [RIGHT.replace("zistil,", "zistil"), RIGHT],
    [RIGHT.replace("v určenej", "v, určenej"), RIGHT],
    [RIGHT.replace("v určenej", "v,určenej"), RIGHT],
  ])("mends %s", async (text, expected) => {
    expect(await mended("commas", text, { mode: "judgment" })).toBe(expected);
  });

  it.each([
    "第一条　市長は、灯台、霧笛、浮標、港湾施設管理計画書を点検しなければならない。",
    "第一条　市長は、太陽光、発電設備の設置を届け出なければならない。",
    "第一条　市長は、灯台の解体、撤去、及び廃棄を命ずることができる。",
    "第一条　市長は、道路公園河川その他の施設を点検しなければならない。",
  ])("neither parts a compound nor joins a list in %s", async (text) => {
    expect(await suggestionsOf("commas", text, { sensitivity: "all" })).toEqual([]);
  });

  it("leaves the text of another law, in quotes, as it is", async () => {
    expect(
      await suggestionsOf("commas", "第三条中「ただしこの、限りでない」を削り、同条を第四条とする。"),
    ).toEqual([]);
  });
});

it.each(["judgment", "transcript"])("puts no comma into the address block of a %s", async (mode) => {
  const blocks = {
    sk: [
      "Okresný súd Dolné Lipany\nNámestie slobody 14\n999 01 Dolné Lipany\n\nVážená pani\nIng. Oľga Vzorová\nJaseňová 1520/31\n999 02 Horné Lipany",
      "Omega s. r. o.\nPriemyselná ulica 5 Nitra\nP. O. Box 12\n949 01 Nitra\nSlovenská republika",
      "JUDr. Pavol Pospíšil advokát\nul. 1. mája 7 831 04 Bratislava\nIČO 12 345 678",
    ],
    ja: [
      "東京都港区青葉一丁目２番３号\n原告　甲野太郎\n同訴訟代理人弁護士　乙山花子\n大阪市北区若松町４番５号\n被告　丙川商事株式会社",
    ],
  };
  for (const [language, texts] of Object.entries(blocks))
    for (const text of texts) expect(await suggestionsOf("commas", text, { language, mode })).toEqual([]);
});

it("still finds the comma of a short sentence that ends in a name", async () => {
  const text = "Uviedol že býva v Nitre";
  expect(await mended("commas", text, { language: "sk", mode: "transcript" })).toBe(
    "Uviedol, že býva v Nitre",
  );
});
