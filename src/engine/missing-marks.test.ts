import { expect, it } from "vitest";
import { Engine } from "./engine.ts";

const withoutModels = new Engine(() => Promise.reject(new Error("A model was asked for.")));

it.each([
  "súd zistil že žalovaný dlh neuhradil a preto žalobe vyhovel\n",
  "被告は期限を過ぎても自転車を返していないと認められる\n",
])("needs no model to know a long text with hardly a mark for a dictation: %s", async (line) => {
  const text = `${line.repeat(100)}1, 2\n${line.repeat(100)}`;
  expect(await withoutModels.recognise(text)).toMatchObject({ mode: "transcript" });
});

it.each([
  ["is short", "súd žalobu zamieta"],
  ["has its stops", "Súd žalobu zamieta. ".repeat(300)],
  ["is mostly a table", `Súd žalobu zamieta.\n${"splátka pôžičky\tmáj\t120 eur\n".repeat(300)}`],
])("asks the models about a text with no comma that %s", async (_, text) => {
  await expect(withoutModels.recognise(text)).rejects.toThrow("A model was asked for.");
});
