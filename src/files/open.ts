import { containerOf } from "./container.ts";
import { readDocx } from "./docx/docx.ts";
import type { OpenedFile, OpenOptions } from "./file.ts";
import { isXml, textOfLawXml } from "./law-xml.ts";
import { problemWithSize, problemWithText } from "./limits.ts";
import { readPlainText } from "./plain-text.ts";
import { type Outcome, outcomeOf, refuseIf } from "./problem.ts";

async function read(bytes: Uint8Array, options: OpenOptions): Promise<OpenedFile> {
  if ((await containerOf(bytes, options.name)) === "zip") return readDocx(bytes);
  const { text, encoding } = readPlainText(bytes, options.encoding);
  return isXml(text)
    ? { format: "lawXml", text: textOfLawXml(text), encoding, omitted: [] }
    : { format: "text", text, encoding, omitted: [] };
}

/** Reads a Word file, plain text or e-Gov law XML, told apart by content. */
export function openFile(bytes: Uint8Array, options: OpenOptions = {}): Promise<Outcome<OpenedFile>> {
  return outcomeOf(async () => {
    refuseIf(problemWithSize(bytes.length));
    const file = await read(bytes, options);
    refuseIf(problemWithText(file.text));
    return file;
  });
}
