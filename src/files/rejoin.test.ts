import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../text/edit.ts";
import { rejoinLines } from "./rejoin.ts";

// ↵ is a line end of the PDF that should go, and ␣ one that should become a space.
const JAPANESE = `（貸出し）
第一条　市長は、雨の日に庁舎を訪れた者↵
　に対し、傘（日傘及び雨がっぱを除く。↵
以下同じ。）を無償で貸すことができる。↵
ただし、次に掲げる者については、この限↵
りでない。
一　借りた傘を期限までに返していない者
二　借りた傘を故意に壊したことのある者
（返却）
第二条　傘を借りた者は、次条又は附則の↵
第三条の規定により傘を返すものとする。
傘を返すときは、よく乾かしておくものと
－ 2 －
する。`;

const SLOVAK = `Odôvodnenie
1. Žalobca sa domáhal vrátenia dáždnika a␣
náhrady škody podľa ustanovení zákona č.␣
40/1964 Zb., pretože mu ho žalovaný ani do␣
12. marca nevrátil, hoci o to žiadala česko-↵
slovenská požičovňa, ktorá ho vlastnila.
Súd preto žalovanému uložil tieto povinnosti:
a) vrátiť dáždnik do troch dní od doručenia,
b) nahradiť trovy, ktoré vznikli podľa ust.␣
§ 255 zákona o konaní pred všeobecným súdom
Článok II
Výpožička dáždnika a jeho vrátenie požičovni
§ 12a`;

describe.each([
  ["ja", JAPANESE],
  ["sk", SLOVAK],
] as const)("rejoinLines in %s", (language, sample) => {
  const wrapped = sample.replace(/[↵␣]/g, "");
  const joined = sample.replace(/↵\n　?/g, "").replaceAll("␣\n", " ");

  it("joins the wrapped lines and no others", () => {
    expect(applyEdits(wrapped, rejoinLines(wrapped, language))).toBe(joined);
  });

  it("joins the same lines when accents are decomposed", () => {
    const decomposed = wrapped.normalize("NFD");
    expect(applyEdits(decomposed, rejoinLines(decomposed, language))).toBe(joined.normalize("NFD"));
  });

  it("leaves whole paragraphs alone", () => {
    expect(rejoinLines(joined.replace("－ 2 －\n", "").replace("ものと\n", "ものと"), language)).toEqual([]);
  });

  it("changes nothing but white space", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...wrapped.split("\n"), "", " ")), (lines) => {
        const text = lines.join("\n");
        expect(applyEdits(text, rejoinLines(text, language)).replace(/\s/g, "")).toBe(
          text.replace(/\s/g, ""),
        );
      }),
    );
  });
});
