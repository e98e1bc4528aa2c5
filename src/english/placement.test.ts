import { expect, it } from "vitest";
import { placeInnerExpressions } from "./placement.ts";

/** In `english`, each word is followed by the Japanese that it translates. | marks the bracket in both. */
it.each([
  ["船舶|を", "ships:船舶 |"],
  ["港を使う者|は、", "a person:者 who:者 uses:使う a port:港 | may"],
  ["港に関する法律|の規定", "provisions:規定 of:の the Act:法律 on:関する Ports:港 |"],
  ["港長に書類|を渡す", "gives:渡す papers:書類 | to:に the master:港長"],
  ["市長と、町の港|を見る", "sees:見る the port:港 of:の the town:町 | with:と the mayor:市長"],
  ["町の港|を", "the town:町 |"],
  ["|港", "| port:港"],
])("places the bracket of %s", (japanese, english) => {
  const outer = japanese.replace("|", "");
  const words = english.split(" ");
  const stretches = words
    .filter((word) => word !== "|")
    .map((word) => word.split(":"))
    .map(([text, origin]) => ({ text, source: origin && { from: outer.indexOf(origin) } }));
  expect(placeInnerExpressions(stretches, { outer, inner: [{ at: japanese.indexOf("|") }] })).toEqual([
    words.indexOf("|"),
  ]);
});
