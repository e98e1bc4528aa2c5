import { detectContainer } from "./container.ts";
import { writeDocx } from "./docx/docx.ts";
import type { SavedFile, SaveOptions } from "./file.ts";
import { detectEncoding, readPlainText, writePlainText } from "./plain-text.ts";
import { catchRefusal, type Outcome } from "./problem.ts";

/**
 * Writes the editor's text into the file that it was opened from, or as UTF-8 text if there is none.
 * Either every edit is written or nothing is.
 */
export function saveFile(
  original: Uint8Array | undefined,
  text: string,
  options: SaveOptions = {},
): Promise<Outcome<SavedFile>> {
  return catchRefusal(async () => {
    if (!original) return writePlainText(text, readPlainText(new Uint8Array(), "UTF-8"));
    if ((await detectContainer(original)) === "zip") return writeDocx(original, text, options);
    return writePlainText(
      text,
      readPlainText(original, options.encoding ?? (await detectEncoding(original))),
    );
  });
}
