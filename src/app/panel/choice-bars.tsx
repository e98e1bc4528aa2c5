import type { Choice } from "../../checks/check.ts";
import { useLocale, useMessages } from "../hooks.ts";

/** How sure the models are of each way to fill the place. */
export function ChoiceBars({ choices }: { choices: readonly Choice[] }) {
  const messages = useMessages();
  const percent = new Intl.NumberFormat(useLocale(), { style: "percent" });
  // Rounding must not claim a certainty that no model has.
  const shown = (share: number) =>
    share > 0.99
      ? `>${percent.format(0.99)}`
      : share < 0.01
        ? `<${percent.format(0.01)}`
        : percent.format(share);
  return (
    <ul className="choices">
      {choices.map(({ label, gloss, probability, isWritten }) => (
        <li key={label} data-written={isWritten}>
          <span className="choice-label">
            {label} {isWritten && <small>{messages.asWritten}</small>}
          </span>
          <meter aria-label={label} value={probability} />
          <span className="choice-percent">{shown(probability)}</span>
          {gloss && <span className="note">{gloss}</span>}
        </li>
      ))}
    </ul>
  );
}
