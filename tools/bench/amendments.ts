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
const [FEW_ROWS, MANY_ROWS] = [100, 1000];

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

/** A row of a fee table in both versions, for each way in which all the rows of a table may change. */
const ROW_CHANGES: Readonly<Record<string, (i: number) => readonly [before: string, after: string]>> = {
  "New fees": (i) => [`第${i}運動場\t${1000 + i}円`, `第${i}運動場\t${3000 + i}円`],
  "New fees, numbered rows": (i) => [`${i}\t器具\t${1000 + i}円`, `${i}\t器具\t${3000 + i}円`],
  "New fees, rows with no names": (i) => [`運動場\t${1000 + i}円`, `運動場\t${3000 + i}円`],
  "Renumbered rows": (i) => [
    `${i}\t器具${i}\t500円`,
    `${i === 1 ? "1\t得点板\t100円\n" : ""}${i + 1}\t器具${i}\t500円`,
  ],
  "A new row after each": (i) => [`第${i}運動場\t500円`, `第${i}運動場\t500円\n第${i}庭球場\t300円`],
};

/** Processor time to draft and apply changes to 100 rows and to 1,000, which must grow no faster than the rows. */
export async function benchRows(rounds: number): Promise<string> {
  const steps = Object.entries(ROW_CHANGES).flatMap(([name, row]) =>
    [FEW_ROWS, MANY_ROWS].map((count) => ({ name, row, count })),
  );
  const run = ({ row, count }: (typeof steps)[number]) => {
    const [before = "", after = ""] = [0, 1].map((version) =>
      [
        "第1条　使用料は、別表による。\n別表",
        ...Array.from({ length: count }, (_, i) => row(i + 1)[version]),
      ].join("\n"),
    );
    // One small table is done before any garbage is collected, so each sample changes as many rows in all.
    const repeats = MANY_ROWS / count;
    const start = process.cpuUsage();
    for (let i = 0; i < repeats; i++) {
      const { lines } = draft(new Law(before), new Law(after));
      const result = apply(new Law(before), amendmentsIn(new Law(lines.join("\n")))).copy?.print();
      if (result !== after) throw new Error("The draft does not give the new table.");
    }
    const { user, system } = process.cpuUsage(start);
    return { time: (user + system) / 1000 / repeats };
  };
  steps.forEach(run);
  const median = await medians(steps, rounds, async (step) => run(step));
  const rows = Object.keys(ROW_CHANGES).map((name) => {
    const [few = 0, many = 0] = steps
      .filter((step) => step.name === name)
      .map((step) => median(step, "time"));
    return [name, few.toFixed(0), many.toFixed(0), (many / few).toFixed(1)];
  });
  return table(
    "Drafting and applying changed rows",
    ["Change", "100 rows, ms", "1,000 rows, ms", "Ratio"],
    rows,
  );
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
  return [table(title, ["Step", "Milliseconds", "Ratio"], rows), await benchRows(rounds)];
}
