import type { ComponentChildren } from "preact";

interface Props {
  chosen: boolean;
  title?: string;
  onClick: () => void;
  children: ComponentChildren;
}

export function Chip({ chosen, title, onClick, children }: Props) {
  return (
    <button type="button" class="wt-chip" aria-pressed={chosen} title={title} onClick={onClick}>
      {children}
    </button>
  );
}
