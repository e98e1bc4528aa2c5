import { useState } from "react";
import { Button, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from "react-aria-components";
import { checksFor } from "../../checks/checks.ts";
import { asDictated } from "../../checks/profile.ts";
import { MISSING_COMMA_RULE } from "../../checks/suggestion.ts";
import { acceptSure, sureFindings, sureInRawText } from "../../editor/commands.ts";
import { profile } from "../../editor/profile.ts";
import { isChecked } from "../../editor/unchecked.ts";
import type { Localized } from "../../text/locale.ts";
import { Icon } from "../controls/icon.tsx";
import { useEditorState, useLocale, useMessages, useWorkspace } from "../hooks.ts";

interface KindsProps {
  readonly kinds: readonly { readonly id: string; readonly title: Localized; readonly count: number }[];
  readonly off: readonly string[];
  onChange(off: string[]): void;
}

function Kinds({ kinds, off, onChange }: KindsProps) {
  const locale = useLocale();
  const messages = useMessages();
  const keepOnly = (isKept: (id: string) => boolean) =>
    onChange(kinds.map(({ id }) => id).filter((id) => !isKept(id)));
  return (
    <MenuTrigger>
      <Button className="button square" aria-label={messages.kindsToAccept}>
        <Icon name="down" />
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <Menu className="menu">
          <MenuSection
            className="menu-group"
            selectionMode="multiple"
            selectedKeys={kinds.map(({ id }) => id).filter((id) => !off.includes(id))}
            onSelectionChange={(keys) => keepOnly((id) => keys === "all" || keys.has(id))}
          >
            {kinds
              .filter(({ count }) => count > 0)
              .map(({ id, title, count }) => (
                <MenuItem key={id} id={id} className="menu-item checkable">
                  {`${title[locale]} (${count.toLocaleString(locale)})`}
                </MenuItem>
              ))}
          </MenuSection>
          <MenuSection className="menu-group">
            <MenuItem className="menu-item" onAction={() => keepOnly((id) => id === MISSING_COMMA_RULE)}>
              {messages.commasOnly}
            </MenuItem>
            <MenuItem className="menu-item" onAction={() => onChange([])}>
              {messages.allKinds}
            </MenuItem>
          </MenuSection>
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

/** The button that accepts every sure comma, and in a dictation all else that is sure, of the kinds that are on. */
export function AcceptSure() {
  const messages = useMessages();
  const { editor, notices } = useWorkspace();
  const [switchedOff, setSwitchedOff] = useState<readonly string[]>([]);
  const current = useEditorState((state) => state.field(profile));
  const state = useEditorState((state) => state);
  const sure = sureFindings(state);
  const isDictation = sureInRawText(state).length > 0;
  // A lone comma in a finished text has its card, and does not deserve the largest button.
  if (!current || sure.length < (isDictation || current.lacksCommas ? 1 : 2)) return null;
  const kinds = checksFor(isDictation ? asDictated(current) : current)
    .flatMap(({ rules }) => rules)
    .filter(({ isRoutine }) => isRoutine)
    .map(({ id, title }) => ({ id, title, count: sure.filter(({ rule }) => rule === id).length }));
  const off = isDictation ? switchedOff : [];
  const chosen = sure.filter(({ rule }) => !off.includes(rule));
  const isCommasOnly = kinds.every(({ id }) => (id === MISSING_COMMA_RULE) !== off.includes(id));

  function acceptAll() {
    editor.apply((now) => acceptSure(now, off));
    editor.focus();
    notices.tell((told) => (isCommasOnly ? told.commasInserted : told.sureAccepted)(chosen.length), {
      canUndo: true,
    });
  }
  return (
    <div className="accept-all">
      <button
        type="button"
        className="button primary"
        disabled={!isChecked(state) || chosen.length === 0}
        onClick={acceptAll}
      >
        {(isCommasOnly ? messages.acceptSureCommas : messages.acceptSure)(chosen.length)}
      </button>
      {isDictation && <Kinds kinds={kinds} off={off} onChange={setSwitchedOff} />}
    </div>
  );
}
