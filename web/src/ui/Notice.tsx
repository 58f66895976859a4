import type { ComponentChildren } from "preact";
import { IconButton } from "./Icon";

interface Props {
  /** The label of the button that closes it. */
  closing: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Notice({ closing, onClose, children }: Props) {
  return (
    <div class="wt-notice">
      <output>{children}</output>
      <IconButton icon="close" label={closing} onClick={onClose} />
    </div>
  );
}
