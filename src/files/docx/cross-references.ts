import type { Lock } from "./content.ts";
import type { RevisedParagraph } from "./relabel.ts";
import { withLocks } from "./surroundings.ts";
import { plainLabel } from "./typed-labels.ts";

interface Bookmark {
  readonly citations: readonly string[];
  /** True if its paragraph had an automatic number, and has none now. */
  readonly lostNumber: boolean;
  readonly from: number;
  to: number;
}

function bookmarksOf(paragraphs: readonly RevisedParagraph[]): Map<string | undefined, Bookmark> {
  const byName = new Map<string | undefined, Bookmark>();
  const byId = new Map<string | undefined, Bookmark>();
  for (const { segments, citations } of paragraphs) {
    for (const { fate, from, piece } of segments) {
      if (fate !== "kept") continue;
      const { name, attributes } = piece.element;
      if (name === "bookmarkStart") {
        const bookmark = {
          citations,
          from,
          to: from,
          lostNumber: piece.paragraph.label !== "" && citations.length === 0,
        };
        byName.set(attributes.name, bookmark);
        byId.set(attributes.id, bookmark);
      }
      const ended = name === "bookmarkEnd" && byId.get(attributes.id);
      if (ended) ended.to = from;
    }
  }
  return byName;
}

/** The revised result of each cross-reference. */
function resultsOf(paragraphs: readonly RevisedParagraph[]): Map<Lock, string> {
  const results = new Map<Lock, string>();
  for (const { segment, lock } of withLocks(paragraphs.flatMap(({ segments }) => segments)))
    if (lock?.reference && segment.fate !== "deleted")
      results.set(lock, (results.get(lock) ?? "") + segment.text);
  return results;
}

/**
 * The cross-references that Word would spoil when it next updates its fields: those `edited` to other words than it
 * will make of them, and those to a number that is no longer automatic, for which it shows 0.
 */
export function wrongReferences(
  paragraphs: readonly RevisedParagraph[],
  text: string,
  edited: ReadonlySet<Lock>,
): Lock[] {
  const bookmarks = bookmarksOf(paragraphs);
  return [...resultsOf(paragraphs)].flatMap(([lock, result]) => {
    const target = bookmarks.get(lock.reference?.bookmark);
    const showsLabel = lock.reference?.shows === "label";
    if (!edited.has(lock)) return showsLabel && target?.lostNumber ? lock : [];
    const right = !target ? [] : showsLabel ? target.citations : [text.slice(target.from, target.to)];
    return right.map(plainLabel).includes(plainLabel(result)) ? [] : lock;
  });
}
