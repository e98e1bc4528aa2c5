import { describe, expect, test } from "vitest";
import { numberingRunner } from "../checks/numbering/numbering.ts";
import { Law } from "../law/index.ts";
import { EMPTY_CONTENT } from "../storage/content.ts";
import { blanketFor, decisionFinder, recordDecisions } from "./decisions.ts";
import { documentState } from "./document-state.ts";

const lawWith = (words) =>
  [
    `第一条　傘は、${words}により貸す。`,
    "第二条　傘は、返す。",
    "第四条　傘は、干す。",
    "第五条　傘は、直す。",
    "附　則",
    "この条例は、公布の日から施行する。",
  ].join("\n");

const [PLAIN, CITING] = [lawWith("申込書"), lawWith("第五条")];

async function opened(text, content = {}) {
  const [renumbering] = await numberingRunner.run(new Law(text), {});
  const state = documentState({ ...EMPTY_CONTENT, text, ...content });
  return { state, renumbering, decision: decisionFinder(state)(renumbering) };
}

describe.each([
  [
    "in one place",
    "decidedPlaces",
    (state, suggestion) => recordDecisions(state, [suggestion], "rejected")[0],
  ],
  ["everywhere", "blanketRejections", blanketFor],
])("a renumbering that was rejected %s", (_, field, record) => {
  test.each([
    ["added", PLAIN, CITING],
    ["removed", CITING, PLAIN],
  ])("stays rejected when a citation ahead of it is %s", async (_, before, after) => {
    const { state, renumbering, decision } = await opened(before);
    expect(decision).toBe("open");
    expect((await opened(after, { [field]: [record(state, renumbering)] })).decision).toBe("rejected");
  });

  test("stays rejected if it was stored by the first of its edits", async () => {
    const { state, renumbering } = await opened(CITING);
    const stored = { ...record(state, renumbering), replacement: renumbering.edits[0].insert };
    expect(stored).not.toEqual(record(state, renumbering));
    expect((await opened(CITING, { [field]: [stored] })).decision).toBe("rejected");
  });
});
