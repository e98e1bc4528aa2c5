import type { EditorState } from "@codemirror/state";
import type { Profile } from "../checks/profile.ts";
import { shiftSuggestion } from "../checks/suggestion.ts";
import type { Paragraph } from "../text/paragraphs.ts";
import type { Range } from "../text/range.ts";
import type { Checker } from "../worker/checker.ts";
import { type Answer, unchecked, uncheckedParagraphs } from "./unchecked.ts";

/** One request to a worker. */
export interface Job {
  /** How long the text must have stood still before it starts, in milliseconds. */
  readonly pause: number;
  run(): Promise<Answer>;
}

/** Gives one worker's most urgent job, if it has any. */
export type NextJob = (state: EditorState, profile: Profile, viewport: Range) => Job | undefined;

const TYPING_PAUSE = 40;
/** Work that could get in the way of the next keystroke waits until typing has really stopped. */
const LONG_PAUSE = 600;
/** A batch cannot be interrupted, so it should end within the pause after a keystroke. */
const BATCH_TIME = 50;
const SHORTEST_BATCH = 300;
const LONGEST_BATCH = 6000;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

async function timed<T>(task: () => Promise<T>): Promise<[result: T, milliseconds: number]> {
  const start = performance.now();
  return [await task(), Math.max(1, performance.now() - start)];
}

/** The paragraphs in view, then the rest, in batches sized to the speed of this computer. */
export function paragraphJobs(checker: Pick<Checker, "checkParagraphs">): NextJob {
  let batchLength = SHORTEST_BATCH;

  async function check(paragraphs: readonly Paragraph[], profile: Profile): Promise<Answer> {
    const texts = paragraphs.map(({ text }) => text);
    const [found, time] = await timed(() => checker.checkParagraphs(texts, profile));
    // It grows slowly, because paragraphs that the engine remembers come back in no time.
    const fitting = Math.min((texts.join("\n").length * BATCH_TIME) / time, batchLength * 1.5);
    batchLength = clamp(fitting, SHORTEST_BATCH, LONGEST_BATCH);
    const suggestions = paragraphs.flatMap(({ from }, i) =>
      (found[i] ?? []).map((suggestion) => shiftSuggestion(suggestion, from)),
    );
    return { scope: "paragraph", paragraphs, suggestions };
  }

  return (state, profile, viewport) => {
    const inView = uncheckedParagraphs(state, viewport, batchLength);
    if (inView.length > 0) return { pause: TYPING_PAUSE, run: () => check(inView, profile) };
    const elsewhere = uncheckedParagraphs(state, { from: 0, to: state.doc.length }, batchLength);
    return elsewhere.length > 0 ? { pause: LONG_PAUSE, run: () => check(elsewhere, profile) } : undefined;
  };
}

/** The document checks. The longer they took last time, the longer a pause they wait for. */
export function documentJobs(checker: Pick<Checker, "checkDocument">): NextJob {
  let pause = TYPING_PAUSE;

  async function check({ doc }: EditorState, profile: Profile): Promise<Answer> {
    const [suggestions, time] = await timed(() => checker.checkDocument(doc.toString(), profile));
    pause = clamp(time, TYPING_PAUSE, LONG_PAUSE);
    return { scope: "document", suggestions };
  }

  return (state, profile) =>
    state.field(unchecked).document ? { pause, run: () => check(state, profile) } : undefined;
}
