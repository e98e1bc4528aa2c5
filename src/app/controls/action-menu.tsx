import { Button, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from "react-aria-components";
import { Icon } from "./icon.tsx";

export interface Action {
  readonly label: string;
  readonly isDisabled?: boolean;
  run(): void;
}

interface Props {
  readonly label: string;
  /** Shows three dots in place of the label. */
  readonly isCompact?: boolean;
  readonly groups: readonly (readonly Action[])[];
}

export function ActionMenu({ label, isCompact = false, groups }: Props) {
  return (
    <MenuTrigger>
      <Button className={isCompact ? "button quiet square" : "button quiet"} aria-label={label}>
        {!isCompact && label}
        <Icon name={isCompact ? "more" : "down"} />
      </Button>
      <Popover className="popover" placement="bottom end" offset={4}>
        <Menu className="menu">
          {groups.map((actions) => (
            <MenuSection key={actions[0]?.label} className="menu-group">
              {actions.map(({ label, isDisabled = false, run }) => (
                <MenuItem key={label} className="menu-item" isDisabled={isDisabled} onAction={run}>
                  {label}
                </MenuItem>
              ))}
            </MenuSection>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
