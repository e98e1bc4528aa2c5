import type { Engine } from "../../src/engine/engine.ts";
import type { OpenedFile } from "../../src/files/file.ts";
import { Law, type LawOptions, type Source } from "../../src/law/index.ts";
import { type CheckFlags, relatedFiles } from "./check-flags.ts";
import { asCsv, asJson, asLines, type CheckedFile, checkedAs, noticesOf } from "./output.ts";
import type { Terminal } from "./terminal.ts";

async function checkFile(
  file: string,
  opened: OpenedFile,
  flags: CheckFlags,
  related: LawOptions,
  engine: Engine,
): Promise<CheckedFile> {
  const { lang: language, mode, sensitivity } = flags;
  const profile = await engine.recognise(opened.text, { language, mode, sensitivity });
  const suggestions = profile
    ? await engine.check(new Law(opened.text, { ...related, layout: opened.layout }), profile, flags.checks)
    : [];
  return { ...opened, file, profile, suggestions };
}

function print(checked: CheckedFile, { json, text, csv, locale }: CheckFlags, terminal: Terminal): void {
  const notices = noticesOf(checked, locale);
  if (!json && checked.profile) terminal.tell(checkedAs(checked.file, checked.profile));
  if (json) {
    terminal.write(asJson(checked, text));
  } else if (csv) {
    for (const notice of notices) terminal.tell(notice);
    terminal.write(asCsv(checked, locale));
  } else {
    terminal.write(notices.map((notice) => `${notice}\n`).join("") + asLines(checked, locale));
  }
}

/** Checks the files in turn. `read` gives each of `relatedFiles`, and then each of these. */
export async function checkFiles(
  files: readonly string[],
  read: () => Promise<OpenedFile>,
  flags: CheckFlags,
  engine: Engine,
  terminal: Terminal,
): Promise<void> {
  async function reading<T>(file: string, work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (error) {
      terminal.fail(`${file}: ${error instanceof Error ? error.message : error}`);
      return undefined;
    }
  }
  const { against, with: others = [] } = flags;
  const names = relatedFiles(flags);
  const sources = new Map<string | undefined, Source>();
  for (const name of names) {
    const source = await reading(name, read());
    if (source) sources.set(name, source);
  }
  // Findings made without a law that was asked for would look complete, and not be.
  if (!names.every((name) => sources.has(name))) return;
  const related = {
    earlier: sources.get(against)?.text,
    others: others.flatMap(({ file, was }) => {
      const [now, earlier] = [sources.get(file), sources.get(was)];
      return now ? [{ ...now, earlier: earlier && [earlier] }] : [];
    }),
  };
  for (const file of files) {
    await reading(
      file,
      read()
        .then((opened) => checkFile(file, opened, flags, related, engine))
        .then((checked) => print(checked, flags, terminal)),
    );
  }
}
