import { expect, it } from "vitest";
import { loadAsset } from "../../test/engine.ts";
import { FAULTS, HOUSE_WORDS, WITHOUT_FIX } from "../../test/faults.ts";
import { harmOfFix } from "../../test/fixes.ts";
import { Engine } from "../engine/engine.ts";
import { recognise } from "../engine/recognise.ts";
import { Law } from "../law/index.ts";
import { CHECKS } from "./checks.ts";

const engine = new Engine(loadAsset);
engine.setHouseWords(HOUSE_WORDS);

it("has a faulty text for every rule, unless the rule offers no fix", () => {
  const rules = CHECKS.flatMap(({ rules }) => rules.map(({ id }) => id));
  expect([...Object.keys(FAULTS), ...WITHOUT_FIX].sort()).toEqual(rules.sort());
});

it.each(Object.entries(FAULTS))(
  "the fix of %s ends its finding, and raises no new alarm",
  async (rule, { preferences, ...source }) => {
    const profile = recognise(source.text, { language: "ja", mode: "draft", ...preferences });
    const all = await engine.check(new Law(source.text, source), profile);
    // Its own check is asked alone too, since another's fix of the same word may take its place.
    const alone = await engine.check(new Law(source.text, source), profile, [rule.split("/")[0]]);
    const fixes = [...alone, ...all].filter(({ edits }) => edits.length > 0);
    expect(fixes.map((fix) => fix.rule)).toContain(rule);
    for (const fix of fixes) {
      expect(WITHOUT_FIX).not.toContain(fix.rule);
      expect(await harmOfFix(engine, source, profile, fix, all), fix.rule).toEqual([]);
    }
  },
);
