import { ActionMenu } from "../controls/action-menu.tsx";
import { useLocale, useMessages, useWorkspace } from "../hooks.ts";
import { describeFailure } from "../messages/failure.ts";
import type { HouseEntry } from "../workspace/house-sets.ts";

function useOutcome({ set, training }: HouseEntry): string {
  const messages = useMessages();
  const { house } = messages;
  const locale = useLocale();
  const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
  const examples = (counts: readonly number[]) =>
    set.terms.map((term, i) => `${term} ${(counts[i] ?? 0).toLocaleString(locale)}`).join(", ");
  switch (training.outcome) {
    case "waiting":
      return house.waiting;
    case "underWay":
      return house.learning;
    case "failed":
      return describeFailure(training.error, messages, house.failed);
    case "tooFew":
      return house.tooFew(training.needed, examples(training.counts));
    case "trained":
      return house.trained(percent(training.accuracy), percent(training.baseline), examples(training.counts));
  }
}

/** One set, and how its training went. */
export function SetRow({
  entry,
  onExtend,
  onDelete,
}: {
  entry: HouseEntry;
  onExtend(): void;
  onDelete(): void;
}) {
  const messages = useMessages();
  const { houseSets } = useWorkspace();
  const { set, training } = entry;
  const title = set.terms.join(" / ");
  const actions = [
    { label: messages.house.addDocuments, run: onExtend },
    { label: messages.delete, run: onDelete },
  ];
  return (
    <li>
      <span className="row-main">
        <strong className="row-title" lang={set.language}>
          {title}
        </strong>
        <span className="note" role="status">
          {useOutcome(entry)}
        </span>
      </span>
      {training.outcome === "underWay" && (
        <progress aria-label={messages.house.learning} value={training.done} />
      )}
      {training.outcome === "failed" && (
        <button type="button" className="button" onClick={() => houseSets.retry(set)}>
          {messages.retry}
        </button>
      )}
      <ActionMenu label={messages.house.actionsOn(title)} isCompact groups={[actions]} />
    </li>
  );
}
