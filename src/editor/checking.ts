import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Checker } from "../worker/checker.ts";
import { documentJobs, type Job, type NextJob, paragraphJobs } from "./jobs.ts";
import { lawLink } from "./law-link.ts";
import { changesProfile, profile, replacesMuch } from "./profile.ts";
import { recognising } from "./recognising.ts";
import { answered, answeredEarly, type EarlyAnswer, startsOver } from "./unchecked.ts";
import { ValueField } from "./value-field.ts";

/** Why checking has stopped. Clearing it starts checking again. */
export const checkFailure = new ValueField<Error | undefined>(undefined, (error, transaction) =>
  changesProfile(transaction) ? undefined : error,
);

const NEVER = Number.NEGATIVE_INFINITY;

/** Feeds one worker, a job at a time. */
class Scheduler {
  readonly #view: EditorView;
  readonly #nextJob: NextJob;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Job | undefined;
  #editedAt = NEVER;
  #isDestroyed = false;

  constructor(view: EditorView, nextJob: NextJob) {
    this.#view = view;
    this.#nextJob = nextJob;
    this.#wake();
  }

  update({ docChanged, transactions }: ViewUpdate): void {
    // Its answer is of no use now, and one language's download must not hold up another.
    if (transactions.some(startsOver)) this.#running = undefined;
    // After a whole new text nobody is in the middle of typing, so there is no pause to wait for.
    if (docChanged) this.#editedAt = transactions.some(replacesMuch) ? NEVER : performance.now();
    this.#wake();
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#running = undefined;
  }

  /** Not by a timer, which a hidden tab would get only once a second. */
  #wake(): void {
    queueMicrotask(() => this.#startNext());
  }

  #startNext(): void {
    clearTimeout(this.#timer);
    const { state, viewport, compositionStarted } = this.#view;
    const current = state.field(profile);
    const isHeld =
      this.#isDestroyed || this.#running || compositionStarted || state.field(checkFailure.field);
    const idle = performance.now() - this.#editedAt;
    const job = current && !isHeld && this.#nextJob(state, current, viewport, idle);
    if (!job) return;
    const wait = job.pause - idle;
    if (wait > 0) this.#timer = setTimeout(() => this.#startNext(), wait);
    else this.#run(job, state);
  }

  async #run(job: Job, { doc }: EditorState): Promise<void> {
    this.#running = job;
    const onEarly = (answer: EarlyAnswer) => {
      if (this.#running === job && this.#view.state.doc === doc && !this.#view.compositionStarted)
        this.#view.dispatch({ effects: answeredEarly.of(answer) });
    };
    const outcome = await job.run(onEarly).then(
      (answer) => answered.of(answer),
      (error: Error) => checkFailure.set.of(error),
    );
    if (this.#running !== job) return;
    this.#running = undefined;
    // An answer about an earlier text is dropped. Asking again is cheap, as the engine remembers paragraphs.
    if (this.#view.state.doc === doc) this.#view.dispatch({ effects: outcome });
    else this.#wake();
  }
}

/** Keeps the findings up to date with the text. Paragraph and document checks never wait for each other. */
export function checking(checker: Checker): Extension {
  const schedulers = [paragraphJobs, documentJobs].map((jobsOf) =>
    ViewPlugin.define((view) => new Scheduler(view, jobsOf(checker))),
  );
  return [lawLink(checker.revisions), recognising(checker), schedulers];
}
