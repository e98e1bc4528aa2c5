import type { Documents } from "./documents.ts";
import { Observable } from "./observable.ts";

/** Saves at once when the page is hidden or left, and asks before leaving work that could not be saved. */
export function saveOnLeaving({ current, saveStatus }: Documents): void {
  document.addEventListener("visibilitychange", () => current.value.flush());
  window.addEventListener("beforeunload", (event) => {
    current.value.flush();
    if (current.value.hasUnsavedChanges && saveStatus.value === "failed") event.preventDefault();
  });
}

/** Asks the browser not to evict our storage, once there is something in it. Tells whether it agreed. */
export function askForPersistence({ saveStatus }: Documents): Observable<boolean> {
  const isPersistent = new Observable(false);
  const unsubscribe = saveStatus.subscribe(async () => {
    if (saveStatus.value !== "saved") return;
    unsubscribe();
    isPersistent.value = (await navigator.storage?.persist?.()) ?? false;
  });
  return isPersistent;
}
