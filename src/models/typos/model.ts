import { fold } from "../../text/folded.ts";
import { decodeModel } from "../model-file.ts";
import { type BoostedTrees, boosted, type TreesFile } from "../trees.ts";
import { candidateFor } from "./candidate.ts";
import { typoFeatures } from "./features.ts";
import { type TablesFile, TypoTables } from "./tables.ts";
import { viewOf } from "./view.ts";

export const TYPO_MODEL = "ja/typos.bin";

/** The three questions that trees answer. */
export interface Judges<Form = BoostedTrees> {
  /** Does this edit mend a slip, going by its paragraph alone? */
  readonly slip: Form;
  /** Given that there is a slip here, is this the edit that mends it? */
  readonly fix: Form;
  /** Is it still a slip, given how the rest of the document writes? */
  readonly habit: Form;
}

export interface TypoModelFile {
  readonly tables: TablesFile;
  readonly judges: Judges<TreesFile>;
  /** What `printOf` gave in training. */
  readonly print: string;
}

export interface TypoModel extends Judges {
  readonly tables: TypoTables;
}

/** A line with something of everything that is simplified, merged or tagged before counting. */
const PROBE =
  "この条例の第１２条イにより，町長および国土交通大臣は、ＬＥＤ灯とパラペトロの一部を一回、十分に直さなかつた者に届けさせる。";

/** Changes with the way that text becomes words and features. The trees would run on others, and be wrong without a sign. */
export function printOf(tables: TypoTables): string {
  const reading = tables.read(viewOf(fold(PROBE).text));
  const candidate = candidateFor(tables, reading, { from: 5, to: 6, insert: "に" });
  const features = candidate ? typoFeatures(tables, candidate) : [];
  return [
    reading.view,
    ...reading.words.symbols,
    ...features.map((feature) => Math.round(10 * feature)),
  ].join();
}

/** Throws if the model was trained by code that read text in another way. */
export function decodeTypoModel(bytes: Uint8Array): TypoModel {
  const { judges, ...file } = decodeModel<TypoModelFile>(bytes);
  const tables = new TypoTables(file.tables);
  if (printOf(tables) !== file.print)
    throw new Error(`${TYPO_MODEL} was trained with another lexer. Train it again.`);
  return { tables, slip: boosted(judges.slip), fix: boosted(judges.fix), habit: boosted(judges.habit) };
}
