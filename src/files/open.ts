import { decodeHTMLStrict } from "entities/decode";
import { detectContainer } from "./container.ts";
import type { OpenedFile, OpenOptions } from "./file.ts";
import { isXml, readLawXml } from "./law-xml.ts";
import { problemWithSize, problemWithText } from "./limits.ts";
import { detectEncoding, readPlainText } from "./plain-text.ts";
import { catchRefusal, type Outcome, refuseIf } from "./problem.ts";
import { spokenText } from "./recogniser-output.ts";

/** Markdown may open with a tag too, so a part of a page counts only under the name of one. */
function isWebPage(text: string, name = ""): boolean {
  const firstTag =
    /^(?:\s|<\?xml[^>]*>|<!--(?:(?!-->).)*-->)*<(!doctype html|\w+)/is.exec(text.slice(0, 20_000))?.[1] ?? "";
  return (
    /^(?:!doctype html|html|head|body|meta)$/i.test(firstTag) || (firstTag !== "" && /\.x?html?$/i.test(name))
  );
}

async function read(bytes: Uint8Array, options: OpenOptions): Promise<OpenedFile> {
  // The code for Word takes longer to load than most plain texts take to read.
  if ((await detectContainer(bytes, options.name)) === "zip")
    return (await import("./docx/docx.ts")).readDocx(bytes);
  const { text, encoding } = readPlainText(bytes, options.encoding ?? (await detectEncoding(bytes)));
  const file = { encoding, anchors: [], comments: [] };
  if (!options.isEarlierReading && isWebPage(text, options.name))
    return { ...file, format: "webPage", ...(await import("./web-page/open.ts")).openPage(text) };
  if (isXml(text))
    return { ...file, format: "lawXml", ...readLawXml(text, { hasContents: !options.isEarlierReading }) };
  return { ...file, format: "text", text: spokenText(text, decodeHTMLStrict), layout: [], omitted: [] };
}

/** Reads a Word file, plain text, subtitles, a web page or e-Gov law XML, told apart by content. */
export function openFile(bytes: Uint8Array, options: OpenOptions = {}): Promise<Outcome<OpenedFile>> {
  return catchRefusal(async () => {
    refuseIf(problemWithSize(bytes.length));
    const file = await read(bytes, options);
    refuseIf(problemWithText(file.text));
    return file;
  });
}
