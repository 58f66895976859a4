import type { ComponentChildren } from "preact";
import { classes } from "../lib/text";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon?: IconName;
  primary?: boolean;
  /** It looks and sounds disabled, but keeps the focus if it has it. */
  off?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Button({ icon, primary, off, onClick, children }: Props) {
  return (
    <button
      type="button"
      class={classes("wt-button", primary && "wt-primary")}
      aria-disabled={off}
      onClick={() => off || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
