import type { ComponentChildren } from "preact";

interface Props {
  chosen: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Chip({ chosen, onClick, children }: Props) {
  return (
    <button type="button" class="wt-chip" aria-pressed={chosen} onClick={onClick}>
      {children}
    </button>
  );
}
