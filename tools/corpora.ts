import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Where measuring looks for the corpora unless told. */
export const CORPORA_FOLDER = process.env.CORPORA ?? "../shared/corpora";

export interface CorpusDocument {
  readonly id: string;
  /** One paragraph per line. */
  readonly text: string;
  /** In dev sets, the indexes of the paragraphs that also occur in training or earlier in the set. */
  readonly repeated?: readonly number[];
}

/** The rows of `FOLDER/NAME.jsonl.gz`, parsed one at a time. */
export function* readCorpus<Row = CorpusDocument>(folder: string, name: string): Generator<Row> {
  const bytes = gunzipSync(readFileSync(join(folder, `${name}.jsonl.gz`)));
  for (let from = 0; from < bytes.length; ) {
    const lineEnd = bytes.indexOf("\n", from);
    const to = lineEnd < 0 ? bytes.length : lineEnd;
    yield JSON.parse(bytes.toString("utf8", from, to));
    from = to + 1;
  }
}
