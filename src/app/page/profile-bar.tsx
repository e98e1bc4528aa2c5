import { MODES, SENSITIVITIES } from "../../checks/profile.ts";
import { isFolded } from "../../editor/bracket-folding.ts";
import { preferences, profile } from "../../editor/profile.ts";
import type { Preferences } from "../../engine/recognise.ts";
import { LANGUAGE_CODES } from "../../languages/language.ts";
import { Select } from "../controls/select.tsx";
import { Switch } from "../controls/switch.tsx";
import { useEditorState, useMessages, useWorkspace } from "../hooks.ts";

/** What the text is checked as, and how it is shown. */
export function ProfileBar() {
  const messages = useMessages();
  const { view } = useWorkspace().editor;
  const chosen = useEditorState((state) => state.field(preferences.field));
  const current = useEditorState((state) => state.field(profile));
  const folded = useEditorState((state) => state.field(isFolded.field));

  const choose = (choice: Preferences) =>
    view.dispatch({ effects: preferences.set.of({ ...chosen, ...choice }) });

  function optionsOf<T extends string>(values: readonly T[], names: Record<T, string>, recognised?: T) {
    const automatic = recognised ? messages.recognised(names[recognised]) : messages.automatic;
    return [[undefined, automatic] as const, ...values.map((value) => [value, names[value]] as const)];
  }

  return (
    <div className="profile-bar">
      <Select
        label={messages.language}
        value={chosen.language}
        options={optionsOf(
          LANGUAGE_CODES,
          messages.languages,
          chosen.language ? undefined : current?.language,
        )}
        onChange={(language) => choose({ language })}
      />
      <Select
        label={messages.mode}
        value={chosen.mode}
        options={optionsOf(MODES, messages.modes, chosen.mode ? undefined : current?.mode)}
        onChange={(mode) => choose({ mode })}
      />
      <Select
        label={messages.sensitivity}
        value={chosen.sensitivity ?? "normal"}
        options={SENSITIVITIES.map(
          (sensitivity) => [sensitivity, messages.sensitivities[sensitivity]] as const,
        )}
        onChange={(sensitivity) => choose({ sensitivity })}
      />
      <Switch
        label={messages.foldBrackets}
        isOn={folded}
        onChange={(isOn) => view.dispatch({ effects: isFolded.set.of(isOn) })}
      />
    </div>
  );
}
