import { type Command, InvalidArgumentError, Option } from "commander";
import { type BillForm, COMMENCEMENTS, TRANSITIONS } from "../../src/amendment/bill/form.ts";

export interface BillFlags extends Omit<BillForm, "frame"> {
  readonly asTable?: boolean;
  readonly wording?: string;
}

export function parseDay(day: string): string {
  if (new Date(day).toJSON()?.slice(0, 10) !== day)
    throw new InvalidArgumentError("Write a day as 2026-04-01.");
  return day;
}

function parseMonths(months: string): string {
  if (!/^[1-9]\d?$/.test(months)) throw new InvalidArgumentError("Write a number of months, such as 6.");
  return months;
}

function parseTransitions(list: string): string[] {
  const names = list.split(",");
  if (!names.every((name) => TRANSITIONS.some((known) => known === name)))
    throw new InvalidArgumentError(`Choose among ${TRANSITIONS.join(", ")}.`);
  return names;
}

/** Adds the options that fill in a bill. Each of them implies `--bill`. */
export function withBillOptions(command: Command): Command {
  const options = [
    new Option("--number <number>", "the bill's number"),
    new Option("--submitted <day>", "the day of submission").argParser(parseDay),
    new Option("--submitter <name>", "the office and name of who submits it"),
    new Option("--title <title>", "in place of …の一部を改正する条例"),
    new Option("--commencement <pattern>", "how it enters into force (default: day)").choices(COMMENCEMENTS),
    new Option("--day <day>", "for day and retroactive").argParser(parseDay),
    new Option("--months <count>", "for counted and delegated").argParser(parseMonths),
    new Option("--transitions <a,b>", `further paragraphs: ${TRANSITIONS.join(", ")}`).argParser(
      parseTransitions,
    ),
    new Option("--subject <words>", "what the transition application is about, such as 使用"),
    new Option("--reason <words>", "the reasons (提案理由)"),
    new Option("--wording <file>", "the office's own frame for a 議案"),
  ];
  command.option("--as-table", "amend by a comparison table (新旧対照表方式)");
  for (const option of options) command.addOption(option.implies({ bill: true }));
  return command;
}

/** What is given for a pattern that is not chosen would be missing from the bill without a word. */
function refuseUnused({ commencement = "day", day, months, subject, transitions }: BillForm): void {
  if (day && !["day", "retroactive"].includes(commencement))
    throw new Error("--day needs --commencement day or retroactive.");
  if (months && !["counted", "delegated"].includes(commencement))
    throw new Error("--months needs --commencement counted or delegated.");
  if (subject && !transitions?.includes("application"))
    throw new Error("--subject needs --transitions application.");
}

export async function readForm({ wording, ...form }: BillFlags): Promise<BillForm> {
  refuseUnused(form);
  if (!wording) return form;
  const { readDocument } = await import("./read.ts");
  const { text } = await readDocument(wording).catch((error: Error) => {
    throw new Error(`${wording}: ${error.message}`, { cause: error });
  });
  return { ...form, frame: text };
}
