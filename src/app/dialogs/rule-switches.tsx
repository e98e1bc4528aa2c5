import type { Rule } from "../../checks/check.ts";
import { CHECKS, checksFor } from "../../checks/checks.ts";
import { house } from "../../checks/house/house.ts";
import { asDictated, asFinished, isRuling } from "../../checks/profile.ts";
import { switchRule } from "../../editor/commands.ts";
import { disabledRules } from "../../editor/decisions.ts";
import { profile } from "../../editor/profile.ts";
import { Switch } from "../controls/switch.tsx";
import { useEditorState, useLocale, useWorkspace } from "../hooks.ts";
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
  const houseRules = useHouseRules();
  const current = useEditorState((state) => state.field(profile));
  const disabled = useEditorState((state) => state.field(disabledRules.field));
  const applying = current
    ? (isRuling(current) ? [asDictated(current), asFinished(current)] : [current]).flatMap((part) =>
        checksFor(part),
      )
    : CHECKS;
  return CHECKS.map((check) => {
    const builtIn = check.rules.filter(
      ({ id, language }) => !current || !language || language === current.language || disabled.includes(id),
    );
    const rules = check === house ? [...builtIn, ...houseRules] : builtIn;
    const isListed = rules.some(({ id }) => applying.includes(check) || disabled.includes(id));
    return isListed && <RuleGroup key={check.name} title={check.title[locale]} rules={rules} />;
  });
}
