import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import type { HouseSet } from "../models/house/house-set.ts";
import { Database } from "./database.ts";
import { HouseStore } from "./house-store.ts";
import { newId } from "./ids.ts";

const documentOf = (before: string) => [{ before, choice: 0, after: "" }];
const setOf = (...openings: string[]): HouseSet => ({
  id: "own",
  language: "sk",
  terms: ["lehota", "termín"],
  phrases: openings.map(documentOf),
});

test("a set that comes again gains its new documents and loses none", async () => {
  const store = new HouseStore(new Database(newId()));
  await store.add([setOf("mine", "shared")]);
  await store.add([setOf("shared", "theirs")]);
  expect(await store.list()).toEqual([setOf("mine", "shared", "theirs")]);
});

test("other terms under a known id become a set of their own", async () => {
  const store = new HouseStore(new Database(newId()));
  await store.add([setOf("mine")]);
  const other = { ...setOf("theirs"), terms: ["termín", "lehota"] };
  await store.add([other]);
  expect(await store.list()).toEqual(
    expect.arrayContaining([setOf("mine"), { ...other, id: expect.not.stringMatching(/^own$/) }]),
  );
});
