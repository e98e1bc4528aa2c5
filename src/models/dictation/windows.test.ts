import fc from "fast-check";
import { expect, it } from "vitest";
import { slovak } from "../../languages/slovak/slovak.ts";
import { RewrittenText } from "../../text/rewritten-text.ts";
import { runsOf, windowsOf } from "./windows.ts";

const WORDS = ["súd", "zistil", "že", "žalovaný", "dlh", "nezaplatil", "a", "preto", "vyhovel", "žalobe"];
const windowsIn = (text) => windowsOf(text, { from: 0, to: text.length }, slovak, 7);

it.each([
  ["súd zistil\nže dlh trvá", ["súd zistil\nže dlh trvá"]],
  ["Dlh trvá podnes.\nSúd vyhovel.", ["Dlh trvá podnes.", "Súd vyhovel."]],
  ["podľa § 5 ods.\n2 zákona", ["podľa § 5 ods.\n2 zákona"]],
  ["odôvodnenie\nsúd zistil\n\nže dlh trvá", ["odôvodnenie", "súd zistil", "že dlh trvá"]],
  ["súd zistil\n\nže dlh\n\ntrvá", ["súd zistil\n\nže dlh\n\ntrvá"]],
  ["nevrátil\na) bicykel\nb) prilbu", ["nevrátil", "a) bicykel", "b) prilbu"]],
])("finds the lines that a sentence may cross in %j", (text, runs) => {
  const found = runsOf(new RewrittenText(text, []), slovak, [{ from: 0, to: text.length }]);
  expect(found.map(({ from, to }) => text.slice(from, to))).toEqual(runs);
});

it("judges every character once, in windows of bounded length", () => {
  const words = fc.array(fc.constantFrom(...WORDS, ...WORDS, "trvá. Súd"), {
    minLength: 1,
    maxLength: 2000,
    size: "max",
  });
  const property = fc.property(words, fc.boolean(), (chosen, hasStops) => {
    const text = hasStops ? chosen.join(" ") : chosen.join(" ").replaceAll(".", "");
    const windows = windowsIn(text);
    expect(windows.map(({ core }) => text.slice(core.from, core.to)).join("")).toBe(text);
    for (const { from, to, core } of windows) {
      expect(from <= core.from && core.to <= to && to <= text.length).toBe(true);
      expect(to - from).toBeLessThan(2000);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

it("keeps most windows of a long run when its first word changes", () => {
  const text = fc.sample(fc.constantFrom(...WORDS), { numRuns: 6000, seed: 1 }).join(" ");
  const textsOf = (whole) => windowsIn(whole).map(({ from, to }) => whole.slice(from, to));
  const before = textsOf(text);
  const changed = textsOf(`okresný ${text}`).filter((window) => !before.includes(window));
  expect(changed.length).toBeLessThan(before.length / 8);
});
