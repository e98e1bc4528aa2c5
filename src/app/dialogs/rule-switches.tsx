import { CHECKS, checksFor } from "../../checks/checks.ts";
import { switchRule } from "../../editor/commands.ts";
import { disabledRules } from "../../editor/decisions.ts";
import { profile } from "../../editor/profile.ts";
import { Switch } from "../controls/switch.tsx";
import { useEditorState, useLocale, useWorkspace } from "../hooks.ts";

/** The rules that apply to this text, and any others that are off. */
export function RuleSwitches() {
  const locale = useLocale();
  const { editor } = useWorkspace();
  const current = useEditorState((state) => state.field(profile));
  const disabled = useEditorState((state) => state.field(disabledRules.field));
  const applying = current ? checksFor(current) : CHECKS;
  return CHECKS.filter(
    (check) => applying.includes(check) || check.rules.some(({ id }) => disabled.includes(id)),
  ).map(({ name, title, rules }) => (
    <fieldset key={name} className="rule-group">
      <legend>{title[locale]}</legend>
      {rules.map(({ id, title }) => (
        <Switch
          key={id}
          label={title[locale]}
          isOn={!disabled.includes(id)}
          onChange={(isOn) => editor.apply((state) => switchRule(state, id, isOn))}
        />
      ))}
    </fieldset>
  ));
}
