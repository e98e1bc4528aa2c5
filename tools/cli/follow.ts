import { mkdir, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { isFramed } from "../../src/amendment/bill/form.ts";
import {
  type Affected,
  type Dependant,
  fileStemFor,
  groupByKind,
} from "../../src/checks/references/affected.ts";
import { ChangedLaw } from "../../src/checks/references/dependants.ts";
import { isAuxiliaryFile } from "../../src/files/auxiliary.ts";
import { type BillFlags, readForm } from "./bill-options.ts";
import { readDocument } from "./read.ts";
import type { Terminal } from "./terminal.ts";
import { writeOutputs } from "./write.ts";

const LEFT_BECAUSE = {
  gone: "The provision that this cites has been taken out or rewritten, so it is left as it is.",
  unknown: "The provision that this cites has moved, but no new wording was found, so it is left as it is.",
  doubtful: "This may mean another law or an earlier day, so it is left as it is.",
};

/** The files in a folder and those under it, in order of name, or else the path itself. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => !isAuxiliaryFile(file.slice(path.length)))
    .sort();
}

function report(
  file: string,
  { line, words: [, cited], mended, verdict, remark }: Affected,
  terminal: Terminal,
): void {
  const at = `${file}:${line}: ${cited}`;
  if (verdict === "moved") terminal.write(`${at} → ${mended}\n`);
  else if (verdict !== "doubtful") terminal.fail(`${at}: ${LEFT_BECAUSE[verdict]}`);
  else if (mended || !remark) terminal.tell(`${at}: ${LEFT_BECAUSE[verdict]}`);
  if (remark) terminal.tell(`${at}: ${remark.en}`);
}

/** Writes into the folder `out` the bills that mend what the files at `paths` cite of a changed law. */
export async function followChange(
  oldFile: string,
  newFile: string,
  paths: readonly string[],
  { out, ...flags }: BillFlags & { out: string },
  terminal: Terminal,
): Promise<void> {
  const read = (file: string) =>
    readDocument(file).catch((error: Error) => {
      terminal.fail(`${file}: ${error.message}`);
      return undefined;
    });
  const form = await readForm(flags);
  const [was, now] = [await read(oldFile), await read(newFile)];
  if (!was || !now) return;
  const law = new ChangedLaw(was, now);
  if (!law.title) throw new Error(`${newFile}: This has no title, so its citations cannot be found.`);

  const files = [...new Set((await Promise.all(paths.map(filesAt))).flat())];
  const dependants: Dependant[] = [];
  for (const file of files) {
    const source = await read(file);
    const dependant = source ? law.search(source) : undefined;
    if (!dependant) continue;
    dependants.push(dependant);
    for (const affected of dependant.affected) report(file, affected, terminal);
  }

  const groups = groupByKind(dependants, ({ verdict }) => verdict === "moved");
  if (groups.size === 0)
    return terminal.tell(
      dependants.length > 0 ? "There is nothing to renumber." : `No file cites ${law.title}.`,
    );
  // The library for Word takes longer to load than most searches take.
  const { writeOmnibus } = await import("../../src/files/omnibus-docx.ts");
  const outputs: Record<string, Uint8Array> = {};
  for (const [kind, group] of groups) {
    // Several bills cannot share a title, which then goes to the ordinance.
    const title = groups.size === 1 || isFramed(kind) ? (form.title ?? "") : "";
    const omnibus = await writeOmnibus(law.title, group, { ...form, title }, flags.asTable === true);
    if ("unsaid" in omnibus)
      throw new Error(`These changes cannot be put into instructions: ${omnibus.unsaid.join(", ")}`);
    for (const [name, bytes] of Object.entries(omnibus))
      outputs[join(out, `${fileStemFor(kind)}.${name}.docx`)] = bytes;
  }
  await mkdir(out, { recursive: true });
  await writeOutputs(outputs, [oldFile, newFile, ...files].concat(flags.wording ?? []));
  for (const file of Object.keys(outputs)) terminal.tell(`Wrote ${file}`);
}
