import type { Locale } from "../../text/locale.ts";
import type { Messages } from "../messages/en.ts";
import { messagesIn } from "../messages/messages.ts";
import { Observable } from "./observable.ts";

export type NoticeText = (messages: Messages, locale: Locale) => string;

/** A way to go on from an alert. */
export interface Remedy {
  readonly wording: NoticeText;
  run(): void;
}

const TOAST_DURATION = 8000;

/** What the page has to tell the user. */
export class Notices {
  /** Confirms something that was done, and goes away by itself. */
  readonly toast = new Observable<{ wording: NoticeText; canUndo: boolean } | undefined>(undefined);
  /** Says what went wrong, and stays until it is closed or another document is opened. */
  readonly alert = new Observable<{ wording: NoticeText; remedies: readonly Remedy[] } | undefined>(
    undefined,
  );
  readonly #locale: Observable<Locale>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(locale: Observable<Locale>) {
    this.#locale = locale;
  }

  tell(wording: NoticeText, { canUndo = false } = {}): void {
    this.toast.value = { wording, canUndo };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.hideToast(), TOAST_DURATION);
  }

  hideToast(): void {
    this.toast.value = undefined;
  }

  warn(wording: NoticeText, remedies: readonly Remedy[] = []): void {
    this.alert.value = { wording, remedies };
  }

  hideAlert(): void {
    this.alert.value = undefined;
  }

  /** Asks before something that cannot be undone. */
  confirm(wording: NoticeText): boolean {
    return window.confirm(wording(messagesIn(this.#locale.value), this.#locale.value));
  }
}
