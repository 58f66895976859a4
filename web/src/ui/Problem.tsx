import type { ComponentChildren } from "preact";
import type { Refusal } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon } from "./Icon";

interface Props {
  refusal: Refusal | null | undefined;
  /** A way to mend it. */
  children?: ComponentChildren;
}

export function Problem({ refusal, children }: Props) {
  if (!refusal) return null;
  return (
    <p class="wt-problem" role="alert">
      <Icon name="warning" />
      <span>
        {refusal.message} {children}
      </span>
      {refusal.rule && <RuleLink rule={refusal.rule} about="this refusal" />}
    </p>
  );
}
