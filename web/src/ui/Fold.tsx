import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  heading: string;
  /** What is chosen inside. */
  tag?: string | undefined;
  /** Shown while nothing is chosen inside. */
  note: string;
  /** How it starts. After that only the player opens or closes it. */
  startsOpen?: boolean;
  children: ComponentChildren;
}

export function Fold({ heading, tag, note, startsOpen = false, children }: Props) {
  const [open] = useState(startsOpen);
  return (
    <details class="wt-fold" open={open}>
      <summary>
        {heading}
        {tag ? <span class="wt-tag">{tag}</span> : <small>{note}</small>}
        <Icon name="down" />
      </summary>
      {children}
    </details>
  );
}
