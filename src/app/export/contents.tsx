import type { ReactNode } from "react";
import { Switch } from "../controls/switch.tsx";
import { useLocale, useMessages } from "../hooks.ts";
import { WORDING } from "./wording.ts";

export const useWording = () => WORDING[useLocale()];

const MOST_QUOTES = 30;
const LONGEST_QUOTE = 60;

/** One kind of thing that a file may hold besides the visible text. */
export interface Item {
  readonly label: string;
  readonly count?: number;
  readonly help?: string | undefined;
  /** The names and words that it gives away. */
  readonly quotes?: readonly string[] | undefined;
}

const shorten = (words: string) =>
  words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).replace(/\p{Cs}/u, "")}…` : words;

function Quotes({ quotes }: { quotes: readonly string[] }) {
  const wording = useWording();
  const distinct = [...new Set(quotes.map(shorten))];
  const list = (some: readonly string[]) => (
    <p className="export-quotes">
      {some.map((words) => (
        <span key={words}>{words}</span>
      ))}
    </p>
  );
  return (
    <>
      {list(distinct.slice(0, MOST_QUOTES))}
      {distinct.length > MOST_QUOTES && (
        <details>
          <summary className="note">{wording.more(distinct.length - MOST_QUOTES)}</summary>
          {list(distinct.slice(MOST_QUOTES))}
        </details>
      )}
    </>
  );
}

interface RowProps {
  readonly item: Item;
  /** Without it the item is only named. */
  readonly choice?: { readonly isOn: boolean; onChange(isOn: boolean): void } | undefined;
}

export function ItemRow({ item: { label, count, help, quotes = [] }, choice }: RowProps) {
  const locale = useLocale();
  const name = count === undefined ? label : `${label} (${count.toLocaleString(locale)})`;
  return (
    <li>
      {choice ? <Switch label={name} {...choice} /> : name}
      {help && <p className="note">{help}</p>}
      {quotes.length > 0 && <Quotes quotes={quotes} />}
    </li>
  );
}

export function ItemGroup({ title, children }: { title: string; children: readonly ReactNode[] }) {
  if (!children.some(Boolean)) return null;
  return (
    <section className="export-items" aria-label={title}>
      <h3>{title}</h3>
      <ul>{children}</ul>
    </section>
  );
}

interface SubmitProps {
  readonly label: string;
  /** What must end before the file would be as listed. */
  readonly waitsFor: "stillChecking" | "working" | "fileFailed" | undefined;
}

export function Submit({ label, waitsFor }: SubmitProps) {
  const messages = useMessages();
  return (
    <div className="dialog-actions pinned">
      <p className="note" role="status">
        {waitsFor && messages[waitsFor]}
      </p>
      <button type="submit" className="button primary" disabled={waitsFor !== undefined}>
        {label}
      </button>
    </div>
  );
}
