import type { EditorState, Text } from "@codemirror/state";
import type { Profile } from "../checks/profile.ts";
import { shiftSuggestion } from "../checks/suggestion.ts";
import { leadInFor } from "../engine/lead-ins.ts";
import type { LanguageCode } from "../languages/language.ts";
import type { Paragraph } from "../text/paragraphs.ts";
import type { Range } from "../text/range.ts";
import type { Checker } from "../worker/checker.ts";
import { profileOfParagraph, rawRanges, saysMarks, unsettledRanges } from "./raw-text.ts";
import { type CheckAnswer, type EarlyAnswer, unchecked, uncheckedParagraphs } from "./unchecked.ts";

type OnEarly = (answer: EarlyAnswer) => void;

/** One request to a worker. */
export interface Job {
  /** How long the text must have stood still before it starts, in milliseconds. */
  readonly pause: number;
  run(onEarly: OnEarly): Promise<CheckAnswer>;
}

/** Gives one worker's most urgent job, if it has any. The text has stood still for `idle` milliseconds. */
export type NextJob = (
  state: EditorState,
  profile: Profile,
  viewport: Range,
  idle: number,
) => Job | undefined;

const TYPING_PAUSE = 40;
/** Work that could get in the way of the next keystroke waits until typing has really stopped. */
const LONG_PAUSE = 600;
/** A batch cannot be interrupted, so it should end within the pause after a keystroke. */
const BATCH_TIME = 50;
const SHORTEST_BATCH = 300;
const LONGEST_BATCH = 12_000;
/** A language's first batch waits for its models, so it takes much of what is in view, for the checks that need none. */
const FIRST_BATCH = 2000;
/** Long batches cost far less for each word. They grow by this factor for each second without typing, up to a limit. */
const IDLE_GROWTH = { perSecond: 2, most: 4 };

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** The paragraphs in view, from the cursor on, then the rest, in batches sized to the speed of this computer. */
export function paragraphJobs(checker: Pick<Checker, "checkParagraphs">): NextJob {
  let batchLength = FIRST_BATCH;
  let loaded: LanguageCode | undefined;

  async function check(
    paragraphs: readonly Paragraph[],
    profile: Profile,
    doc: Text,
    onEarly: OnEarly,
  ): Promise<CheckAnswer> {
    const texts = paragraphs.map(({ text }) => text);
    const lineAt = (index: number) => doc.line(index + 1).text;
    const leadIns = paragraphs.map(({ from }) => leadInFor(lineAt, doc.lineAt(from).number - 1, profile));
    const start = performance.now();
    const { found, skipped } = await checker.checkParagraphs(texts, profile, leadIns, (early) =>
      onEarly({
        scope: "paragraph",
        suggestions: early.map(({ paragraph, suggestion }) =>
          shiftSuggestion(suggestion, paragraphs[paragraph]?.from ?? 0),
        ),
      }),
    );
    const time = Math.max(1, performance.now() - start);
    // It grows slowly, because paragraphs that the engine remembers come back in no time.
    const fitting = Math.min((texts.join("\n").length * BATCH_TIME) / time, batchLength * 1.5);
    // The time of a first batch is that of loading.
    if (loaded === profile.language) batchLength = clamp(fitting, SHORTEST_BATCH, LONGEST_BATCH);
    loaded = profile.language;
    const suggestions = paragraphs.flatMap(({ from }, i) =>
      (found[i] ?? []).map((suggestion) => shiftSuggestion(suggestion, from)),
    );
    return { scope: "paragraph", paragraphs, suggestions, skipped };
  }

  return (state, profile, viewport, idle) => {
    const jobIn = (range: Range, pause: number, length = batchLength): Job | undefined => {
      const paragraphs = uncheckedParagraphs(state, range, Math.min(length, LONGEST_BATCH));
      const raw = rawRanges(state);
      const [own, ...others] = paragraphs.map((paragraph) => profileOfParagraph(raw, paragraph, profile));
      // A batch has one profile, so raw and settled paragraphs go apart.
      const alike = paragraphs.filter((_, i) => i === 0 || others[i - 1]?.mode === own?.mode);
      return own && { pause, run: (onEarly) => check(alike, own, state.doc, onEarly) };
    };
    const cursor = Math.max(state.selection.main.head, viewport.from);
    const growth = clamp((IDLE_GROWTH.perSecond * idle) / 1000, 1, IDLE_GROWTH.most);
    const [first] = state.field(unchecked).ranges;
    const isNew = loaded !== profile.language && first?.from === 0 && first.to === state.doc.length;
    return (
      (isNew
        ? jobIn(
            { from: Math.max(cursor - FIRST_BATCH / 2, viewport.from), to: viewport.to },
            TYPING_PAUSE,
            FIRST_BATCH,
          )
        : jobIn({ from: cursor, to: viewport.to }, TYPING_PAUSE)) ??
      jobIn(viewport, TYPING_PAUSE) ??
      jobIn({ from: 0, to: state.doc.length }, LONG_PAUSE, batchLength * growth)
    );
  };
}

/** The document checks. Their worker is sent only the changes, and starts as much sooner as it is slow to answer. */
export function documentJobs(checker: Pick<Checker, "checkDocument">): NextJob {
  let lastTime = 0;
  return (state, profile) => {
    if (!state.field(unchecked).document) return undefined;
    return {
      pause: Math.max(0, TYPING_PAUSE - lastTime),
      run: async (onEarly) => {
        const start = performance.now();
        const { found, skipped, pins } = await checker.checkDocument(
          { ...profile, saysMarks: saysMarks(state) },
          unsettledRanges(state),
          (suggestions) => onEarly({ scope: "document", suggestions }),
        );
        lastTime = performance.now() - start;
        return { scope: "document", suggestions: found, skipped, pins };
      },
    };
  };
}
