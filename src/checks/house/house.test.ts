import { describe, expect, it } from "vitest";
import { loadAsset } from "../../../test/engine.ts";
import { Engine } from "../../engine/engine.ts";
import { recognise } from "../../engine/recognise.ts";
import { Law } from "../../law/index.ts";
import { findHousePhrases } from "../../models/house/house-set.ts";
import { applyEdits } from "../../text/edit.ts";
import { explain } from "../checks.ts";

const NAMES = ["Alfa", "Beta", "Gama", "Delta", "Kapa", "Sigma"];
const pairs = NAMES.flatMap((one) => NAMES.map((other) => [one, other]));

async function train(language, terms, lines) {
  const engine = new Engine(loadAsset);
  const progress = [];
  const set = {
    id: "own",
    language,
    terms,
    phrases: [findHousePhrases(lines.join("\n"), { language, terms })],
  };
  const training = await engine.trainHouseSet(set, (done) => progress.push(done));
  const check = (text) =>
    engine.check(new Law(text), recognise(text, { language, mode: "judgment" }), ["house"]);
  return { engine, training, progress, check };
}

describe("a house set", () => {
  it("learns Slovak usage, and mends it in any case and Unicode form", async () => {
    const lines = pairs.flatMap(([a, b]) => [
      `Vec ${a} ${b} lehota uplynie zajtra.`,
      `Vec ${a} ${b} termín pojednávania určí súd.`,
    ]);
    const { engine, training, progress, check } = await train("sk", ["lehota", "termín"], lines);
    expect(training).toMatchObject({ outcome: "trained", counts: [36, 36], accuracy: 1, baseline: 0.5 });
    expect(progress.at(-1)).toBe(1);

    const text = `${"Termín".normalize("NFD")} uplynie zajtra. Nový termín pojednávania určí súd.`;
    expect(await check(text)).toEqual([]);
    engine.useHouseSets([structuredClone(training.trained)]);
    const found = await check(text);
    expect(found).toMatchObject([{ rule: "terms/house/own", severity: "warning" }]);
    expect(applyEdits(text, found[0].edits)).toBe(
      "Lehota uplynie zajtra. Nový termín pojednávania určí súd.",
    );
    expect(explain(found[0], "en").message).toContain("Your own documents");
  });

  it("learns Japanese usage across brackets", async () => {
    const lines = pairs.flatMap(([a, b]) => [
      `${a}の${b}は、市民の意見を聴く。`,
      `${a}の${b}は、住民の登録を行う。`,
    ]);
    const { engine, training, check } = await train("ja", ["市民", "住民"], lines);
    engine.useHouseSets([training.trained]);
    const found = await check("課は、住民（子を含む。）の意見を聴く。");
    expect(found.filter(({ rule }) => rule === "terms/house/own")).toMatchObject([
      { edits: [{ from: 3, to: 5, insert: "市民" }] },
    ]);
  });

  it("scores near chance when context says nothing", async () => {
    const lines = pairs.flatMap(([a, b]) =>
      ["lehota", "termín"].map((term) => `Vec ${a} ${b} ${term} je tu.`),
    );
    expect((await train("sk", ["lehota", "termín"], lines)).training.accuracy).toBeLessThan(0.65);
  });

  it("counts a copied sentence once, and says when there are too few", async () => {
    const lines = [...pairs.map(() => "Prvá lehota uplynie."), "Iný termín (a.b) platí."];
    expect((await train("sk", ["lehota", "termín", "a.b"], lines)).training).toEqual({
      outcome: "tooFew",
      counts: [1, 1, 1],
      needed: 10,
    });
  });
});
