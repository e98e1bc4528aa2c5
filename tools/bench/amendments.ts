import { amendmentsIn, apply, draft } from "../../src/amendment/index.ts";
import type { Profile } from "../../src/checks/profile.ts";
import { Engine } from "../../src/engine/engine.ts";
import { bodyOf, Law } from "../../src/law/index.ts";
import { loadAssetFromDisk } from "../assets.ts";
import { withNetworkThreads } from "../cli/network-threads.ts";
import { table } from "../table.ts";
import { medians, millisecondsOf } from "./medians.ts";
import type { Texts } from "./texts.ts";

const CHANGES = 100;

const PROFILE: Profile = {
  language: "ja",
  mode: "draft",
  sensitivity: "normal",
  lacksCommas: false,
  comma: "、",
};

/** The text with changes spread evenly over its main provisions: in turn, a paragraph is reworded, and one gets a new last sentence. */
function changed(text: string): string {
  const { lines, bodies } = new Law(text);
  const paragraphs = lines.filter(
    ({ label, text, holder }) =>
      bodyOf(holder) === bodies[0] && label?.level === "paragraph" && /、.*。$/.test(text),
  );
  const chosen = Array.from(
    { length: CHANGES },
    (_, i) => paragraphs[Math.floor((i * paragraphs.length) / CHANGES)],
  );
  return lines
    .map((line) => {
      const turn = chosen.indexOf(line);
      if (turn < 0) return line.text;
      return turn % 2
        ? `${line.text}この場合においては、その旨を公示しなければならない。`
        : line.text.replace("、", "、遅滞なく、");
    })
    .join("\n");
}

/** Drafting and applying an amendment, each from the bare texts, beside one check of the statute with its models loaded. */
export async function benchAmendments(texts: Texts, rounds: number): Promise<string[]> {
  const before = texts.nearest(300_000);
  const after = changed(before);
  const { lines, unsaid } = draft(new Law(before), new Law(after));
  if (unsaid.length > 0) throw new Error(`The draft leaves out ${unsaid.join(", ")}.`);
  const amendment = lines.join("\n");
  const check = { name: "Check", run: (engine: Engine) => engine.check(new Law(before), PROFILE) };
  const steps = [
    check,
    { name: "Draft, with its verification", run: () => draft(new Law(before), new Law(after)) },
    { name: "Apply", run: () => apply(new Law(before), amendmentsIn(new Law(amendment))) },
  ];
  const median = await medians(steps, rounds, async (step) => {
    let time = 0;
    await withNetworkThreads(loadAssetFromDisk, async (openSession) => {
      // A new engine has nothing cached. Checking another text first loads its models.
      const engine = new Engine(loadAssetFromDisk, openSession);
      if (step === check) await engine.check(new Law(amendment), PROFILE);
      time = await millisecondsOf(() => step.run(engine));
    });
    return { time };
  });
  const rows = steps.map((step) => [
    step.name,
    median(step, "time").toFixed(0),
    (median(step, "time") / median(check, "time")).toFixed(2),
  ]);
  const title = `${CHANGES} changes to a statute of ${before.length.toLocaleString("en")} characters`;
  return [table(title, ["Step", "Milliseconds", "Ratio"], rows)];
}
