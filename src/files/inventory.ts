import type { Range } from "../text/range.ts";
import { editsBetween } from "./diff.ts";
import { cutWord } from "./docx/arrange.ts";
import { inventoryOfDocx } from "./docx/docx.ts";
import type { Inventory } from "./file.ts";

const lettersIn = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What tracked changes would show as struck out, in whole words. Signs and capitals give nothing away. */
function wordsDeleted(earlier: string, text: string): string[] {
  const stretches: Range[] = [];
  for (const edit of editsBetween(earlier, text).filter(({ from, to }) => from < to)) {
    if (lettersIn(edit.insert).includes(lettersIn(earlier.slice(edit.from, edit.to)))) continue;
    const from = edit.from - cutWord(earlier, edit.from, false).before;
    const to = edit.to + cutWord(earlier, edit.to, false).after;
    const joined = (stretches.at(-1)?.to ?? -Infinity) + 1 >= from ? stretches.pop() : undefined;
    stretches.push({ from: joined?.from ?? from, to });
  }
  return stretches.map(({ from, to }) => earlier.slice(from, to).trim());
}

/** All that a Word file of `text` could hold besides it, given the Word file or the text that it began as. */
export function takeInventory(text: string, origin: Uint8Array | string, isBodyOnly = false): Inventory {
  const { earlier, ...inFile } =
    typeof origin === "string"
      ? { earlier: origin, extras: {}, unprinted: [], unshown: [] }
      : inventoryOfDocx(origin, isBodyOnly);
  return { ...inFile, deleted: earlier === text ? undefined : wordsDeleted(earlier, text) };
}
