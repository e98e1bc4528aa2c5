import { amendmentsIn, apply, draft } from "../../src/amendment/index.ts";
import type { CheckName } from "../../src/checks/suggestion.ts";
import { withoutCollisions } from "../../src/engine/collisions.ts";
import type { Engine } from "../../src/engine/engine.ts";
import { recognise } from "../../src/engine/recognise.ts";
import { readLawXml } from "../../src/files/law-xml.ts";
import { Law, type Source } from "../../src/law/index.ts";
import { applyEdits } from "../../src/text/edit.ts";
import { unspaced } from "../../src/text/folded.ts";
import { readCorpus } from "../corpora.ts";
import { table } from "../table.ts";
import { isAlarm } from "./findings.ts";

interface Versions {
  readonly before: string;
  readonly after: string;
}

/** A text whose numbers are out of date, and each of its lines as then enacted; null where it changed otherwise. */
interface Unmended {
  readonly text: string;
  readonly enacted: readonly (string | null)[];
}

const toLaw = ({ text, layout }: Source) => new Law(text, { layout });

const amend = (law: Law, amendment: string) => apply(law, amendmentsIn(new Law(amendment))).copy?.print();

const hasWordsOf = (wanted: string, text: string | undefined) =>
  text !== undefined && unspaced(text) === unspaced(wanted);

const instructionsIn = (amendment: string) => amendment.replace(/^.*?改正する。/s, "");

function isRoundTrip(before: Source, after: Source): boolean {
  const { lines, unsaid } = draft(toLaw(before), toLaw(after));
  return unsaid.length === 0 && hasWordsOf(after.text, amend(toLaw(before), lines.join("\n")));
}

/** For each line whose outcome is known, whether accepting a check's alarms gives it as enacted. */
async function mendLines(engine: Engine, law: Law, { text, enacted }: Unmended, check: CheckName) {
  const profile = recognise(text, { language: "ja", mode: "draft" });
  const found = profile ? await engine.check(law, profile, [check]) : [];
  const edits = withoutCollisions(found)
    .filter(isAlarm)
    .flatMap((alarm) => alarm.edits);
  const mended = applyEdits(text, edits).split("\n");
  return text.split("\n").flatMap((line, i) => {
    const wanted = enacted[i];
    return wanted ? [{ hadToChange: wanted !== line, isRight: mended[i] === wanted }] : [];
  });
}

/** Amendments, renumbering and following a change, against what was really enacted. Spaces and widths aside. */
export async function evaluateRevisions(engine: Engine, corpora: string): Promise<string> {
  const read = <Row>(name: string) => [...readCorpus<Row>(corpora, `${name}.dev`)];
  const amendments = read<Versions & { amendment: string }>("ja-amendments");
  const [renumbered, followed]: [boolean[], boolean[]] = [[], []];
  for (const row of read<Unmended>("ja-renumbering")) {
    const lines = await mendLines(engine, new Law(row.text), row, "numbering");
    renumbered.push(lines.every(({ isRight }) => isRight));
  }
  for (const row of read<Unmended & Versions>("ja-dependants")) {
    const law = new Law(row.text, { others: [{ text: row.after, earlier: [{ text: row.before }] }] });
    for (const { hadToChange, isRight } of await mendLines(engine, law, row, "references"))
      if (hadToChange) followed.push(isRight);
  }
  const trials: Record<string, boolean[]> = {
    "Enacted amendments that, applied, give the enacted law": amendments.map(({ before, amendment, after }) =>
      hasWordsOf(after, amend(new Law(before), amendment)),
    ),
    "Drafts that equal the enacted amendment": amendments.map(({ before, amendment, after }) =>
      hasWordsOf(
        instructionsIn(amendment),
        instructionsIn(draft(new Law(before), new Law(after)).lines.join("\n")),
      ),
    ),
    "Revisions whose draft, applied, gives the new version": read<Versions>("ja-revisions").map(
      ({ before, after }) => isRoundTrip({ text: before }, { text: after }),
    ),
    "The same for revisions of tables, by their words": read<Versions>("ja-tables").map(({ before, after }) =>
      isRoundTrip(readLawXml(before), readLawXml(after)),
    ),
    "Laws that read as enacted after renumbering": renumbered,
    "Lines of orders that read as enacted after following their act": followed,
  };
  const rows = Object.entries(trials).map(([name, flags]) => [
    name,
    flags.filter(Boolean).length,
    flags.length,
  ]);
  return table("Real revisions", ["Measure", "Right", "Of"], rows);
}
