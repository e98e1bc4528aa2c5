import type { Rule } from "../../checks/check.ts";
import { CHECKS, checksFor } from "../../checks/checks.ts";
import { switchRule } from "../../editor/commands.ts";
import { disabledRules } from "../../editor/decisions.ts";
import { profile } from "../../editor/profile.ts";
import { Switch } from "../controls/switch.tsx";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";
import { useHouseRules } from "../messages/rule-title.ts";

function RuleGroup({ title, rules }: { title: string; rules: readonly Rule[] }) {
  const locale = useLocale();
  const { editor } = useWorkspace();
  const disabled = useEditorState((state) => state.field(disabledRules.field));
  return (
    <fieldset className="rule-group">
      <legend>{title}</legend>
      {rules.map(({ id, title }) => (
        <Switch
          key={id}
          label={title[locale]}
          isOn={!disabled.includes(id)}
          onChange={(isOn) => editor.apply((state) => switchRule(state, id, isOn))}
        />
      ))}
    </fieldset>
  );
}

/** The rules that apply to this text, and any others that are off. */
export function RuleSwitches() {
  const locale = useLocale();
  const messages = useMessages();
  const houseRules = useHouseRules();
  const current = useEditorState((state) => state.field(profile));
  const disabled = useEditorState((state) => state.field(disabledRules.field));
  const applying = current ? checksFor(current) : CHECKS;
  const listed = CHECKS.filter(
    (check) => applying.includes(check) || check.rules.some(({ id }) => disabled.includes(id)),
  );
  return (
    <>
      {houseRules.length > 0 && <RuleGroup title={messages.houseTerms} rules={houseRules} />}
      {listed.map(({ name, title, rules }) => (
        <RuleGroup key={name} title={title[locale]} rules={rules} />
      ))}
    </>
  );
}
