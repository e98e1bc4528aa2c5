import { EDITOR_WORDING } from "../../editor/wording.ts";
import { SHORTCUTS } from "../controls/shortcuts.ts";
import { useLocale, useMessages } from "../hooks.ts";

export function KeyList() {
  const names = { ...useMessages(), ...EDITOR_WORDING[useLocale()] };
  return (
    <ul className="rows">
      {Object.entries(SHORTCUTS).map(([command, keys]) => (
        <li key={command}>
          <span className="row-main">{names[command as keyof typeof SHORTCUTS]}</span>
          <kbd>{keys}</kbd>
        </li>
      ))}
    </ul>
  );
}
