import type { BillForm } from "../../amendment/bill/form.ts";
import { withStorage } from "../../storage/local.ts";
import { useObserved, useWorkspace } from "../hooks.ts";
import { Observable } from "../workspace/observable.ts";

/** What is the same in all of an office's bills, and so is kept on the device. */
const REMEMBERED = ["submitter", "frame", "method"] as const;

/** A bill's form, and whether the office amends by instructions or by a table. */
export type FilledForm = BillForm & { readonly method?: string };

const keyFor = (field: string) => `yomiawase.bill.${field}`;

/** The rest may be as secret as the draft, and lasts only until the page is closed. It goes by the document's id. */
const forms = new Observable<Readonly<Record<string, FilledForm>>>({});

const remembered = (): FilledForm =>
  Object.fromEntries(
    REMEMBERED.flatMap((field) => {
      const value = withStorage((storage) => storage.getItem(keyFor(field)));
      return value ? [[field, value]] : [];
    }),
  );

/** The form of one of the open document's bills, and the function that changes some of its fields. */
export function useBillForm(bill: "own" | "following"): [FilledForm, (change: FilledForm) => void] {
  const id = `${useObserved(useWorkspace().documents.current).id} ${bill}`;
  const form = { ...useObserved(forms)[id], ...remembered() };
  function change(fields: FilledForm) {
    for (const field of REMEMBERED) {
      const value = fields[field];
      if (value !== undefined) withStorage((storage) => storage.setItem(keyFor(field), value));
    }
    forms.value = { ...forms.value, [id]: { ...forms.value[id], ...fields } };
  }
  return [form, change];
}
