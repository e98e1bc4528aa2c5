import fc from "fast-check";
import { expect, it } from "vitest";
import { loadAsset } from "../../test/engine.ts";
import { Law } from "../law/index.ts";
import { applyEdits } from "../text/edit.ts";
import { Engine } from "./engine.ts";
import { recognise } from "./recognise.ts";

const RULING =
  "Súd zistil že žalovaný vec (bicykel nevrátil.\nSvedok ktorý bol pri tom to potvrdil.\nPreto rozhodol tak ako je uvedené.";
const profile = recognise(RULING, { mode: "judgment" });

/** The network rounds a little differently from batch to batch, and a finding's probability shows that. */
const roughly = ({ details, ...suggestion }) => ({
  ...suggestion,
  details: details.probability
    ? { ...details, probability: expect.closeTo(details.probability, 1) }
    : details,
});

it.each(["judgment", "transcript"])("finds the same after edits as afresh in a %s", async (mode) => {
  const profile = recognise(RULING, { mode });
  const edit = fc.record({
    from: fc.nat(RULING.length),
    length: fc.nat(12),
    insert: fc.constantFrom("", "\n", ",", ")", " aby platil "),
  });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 5 }), async (edits) => {
    const editing = new Engine(loadAsset);
    let text = RULING;
    for (const { from, length, insert } of edits) {
      await editing.check(new Law(text), profile);
      text = applyEdits(text, [{ from, to: from + length, insert }]);
    }
    expect(await editing.check(new Law(text), profile)).toEqual(
      (await new Engine(loadAsset).check(new Law(text), profile)).map(roughly),
    );
  });
  await fc.assert(property, { numRuns: 6 });
});

it("answers an unchanged paragraph from its cache, unless the settings changed", async () => {
  const engine = new Engine(loadAsset);
  const [paragraph] = RULING.split("\n");
  const [first] = (await engine.checkParagraphs([paragraph], profile)).found;
  expect((await engine.checkParagraphs(["Iný text.", paragraph], profile)).found[1]).toBe(first);
  expect((await engine.checkParagraphs([paragraph], profile, ["characters"])).found[0]).not.toEqual(first);
});

it("loads only the language in use", async () => {
  const asked = [];
  const engine = new Engine((name) => {
    asked.push(name);
    return loadAsset(name);
  });
  expect(await engine.check(new Law(RULING), profile)).not.toEqual([]);
  expect(asked.filter((name) => !/^(sk|runtime)\//.test(name))).toEqual([]);
});

it("skips a check whose model does not load, goes on with the others, and asks for the model once", async () => {
  const asked = [];
  const engine = new Engine(async (name) => {
    asked.push(name);
    throw new RangeError("offline");
  });
  for (const _ of ["first", "again"]) {
    const { found, skipped } = await engine.checkParagraphs(["Súd žalobu za\u00admietol."], profile);
    expect(found.flat()).toMatchObject([{ rule: "characters/invisible" }]);
    expect(skipped).toContainEqual({ check: "commas", cause: { name: "RangeError", message: "offline" } });
  }
  expect(asked).toEqual([...new Set(asked)]);
  await expect(engine.check(new Law(RULING), profile)).rejects.toThrow("offline");

  const bill =
    "第一条　この法律は、第九条に規定する事業に適用する。\n第二条　事業者は、届け出なければならない。";
  const { found, skipped } = await engine.checkDocument(new Law(bill), recognise(bill));
  expect(found).toMatchObject([{ check: "references" }]);
  expect(new Set(skipped.map(({ check }) => check))).toEqual(
    new Set(["references", "definitions", "phrasing", "spelling", "typos"]),
  );
});
