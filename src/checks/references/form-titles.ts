import type { Law, Provision, Reference, Scan } from "../../law/index.ts";
import { NOUN } from "../../text/scripts.ts";
import type { Suggestion } from "../suggestion.ts";
import { type ReferenceDetails, suggestAt } from "./problem.ts";

/** Pattern source for the last character of a document's name. */
const PAPER = "[書届証簿票帳願状札券]";

/** The name of a document, just before the bracket that holds the number of its form. */
const CITED_NAME = new RegExp(`${NOUN}+${PAPER}(?= ?\\((?:別記)?$)`, "d");

/** A line that is only such a name, with any brackets. */
const TITLE = new RegExp(`^[^。、:]{1,40}${PAPER}$`);

/** A form's title stands among its first lines, after a date and an address. */
const OPENING_LINES = 20;

const withoutLayout = ({ folded }: Scan) => folded.replace(/[ #|]/g, "");

const withoutBrackets = (text: string) => text.replace(/\([^()]*\)/g, "");

/** True if all of `short` is in `long`, in order: 利用許可申請書 is in 公園利用(変更)許可申請書. */
function isWithin(short: string, long: string): boolean {
  let matched = 0;
  for (const character of long.split("")) if (character === short[matched]) matched += 1;
  return matched === short.length;
}

function wordsOfForm({ lines }: Law, { line, lastLine, label }: Provision): string[] {
  const heading = line.scan.folded.slice(label?.end).replace(/^\)| /g, "");
  return [
    heading,
    ...lines.slice(line.index + 1, lastLine.index + 1).map((one) => one.derive(withoutLayout)),
  ].filter(Boolean);
}

const titlesAmong = (words: readonly string[]) =>
  words.slice(0, OPENING_LINES).filter((text) => TITLE.test(withoutBrackets(text)));

function formsByTitle(law: Law): Map<string, Provision[]> {
  const forms = new Map<string, Provision[]>();
  for (const form of law.bodies.flatMap(({ appendices }) => appendices.get("様式")?.members ?? []))
    for (const title of new Set(titlesAmong(wordsOfForm(law, form)).map(withoutBrackets)))
      if (!forms.get(title)?.push(form)) forms.set(title, [form]);
  return forms;
}

/** 申請書（様式第1号） where that form has a title, and no line of it is anything like 申請書. */
export function mistitledForm(
  law: Law,
  { line, citation }: Reference,
  form: Provision,
): Suggestion<ReferenceDetails> | undefined {
  const { folded } = line.scan;
  const offset = Math.max(0, citation.start - 80);
  const before = folded.slice(offset, citation.start);
  const match = CITED_NAME.exec(before);
  if (!match || form.label?.style !== "様式" || !/^[)。]/.test(folded.slice(citation.end))) return undefined;
  const [name] = match;
  const phrase = before.replace(/.*[、。]/, "");
  const words = wordsOfForm(law, form);
  const titles = titlesAmong(words);
  const fits = (title: string) => isWithin(name, title) || isWithin(withoutBrackets(title), phrase);
  const [title] = titles;
  if (!title || titles.some(fits) || words.some((text) => text.includes(name))) return undefined;
  const [meant, rival] = (law.derive(formsByTitle).get(name) ?? []).filter(({ list }) => list === form.list);
  const other = meant && !rival ? meant.labelText : undefined;
  const start = offset + match.index;
  const edits = other ? [{ ...line.rangeOf(citation), insert: other }] : [];
  const problem = {
    kind: "mistitled",
    name: line.typed({ start, end: start + name.length }),
    title,
    other,
  } as const;
  return suggestAt(
    line,
    { start, end: citation.end + Number(folded[citation.end] === ")") },
    "appendix",
    "warning",
    problem,
    edits,
  );
}
