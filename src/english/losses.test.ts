import { expect, it } from "vitest";
import { loadAsset } from "../../test/engine.ts";
import { loadTokenizer } from "../languages/japanese/morphemes.ts";
import { lossesOf } from "./losses.ts";
import { wordsOf } from "./words.ts";

const tokenizer = await loadTokenizer(loadAsset);

it.each([
  ["傘を返さない者", "a person who does not return the umbrella", []],
  ["傘を返さない者", "a person who fails to return the umbrella", []],
  ["傘を返さない者", "a person who returns the umbrella under this Act", ["negation 返さない"]],
  ["返さず、届け出ない者", "a person who does not return it, and notifies", ["negation 届け出ない"]],
  ["傘を返さなければならない", "must return the umbrella", []],
  ["傘を売ってはならない", "must sell the umbrella", ["negation 売ってはならない"]],
  ["三十日以内", "within 30 days", []],
  ["三十日以内", "within 300 days", ["number 三十日"]],
  ["第三条の傘と第三条の杖", "the umbrella and cane under Article 3", ["number 第三条"]],
  ["第二種の傘", "a type II umbrella", []],
  ["第二種の傘", "a type of umbrella", ["number 第二"]],
])("%s as %j has lost %j", (source, english, expected) => {
  const losses = lossesOf(wordsOf(source, tokenizer), source, english);
  expect(losses.map((loss) => `${loss.kind} ${loss.source}`)).toEqual(expected);
});
