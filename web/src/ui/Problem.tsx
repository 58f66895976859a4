import type { Refusal } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon } from "./Icon";

export function Problem({ refusal }: { refusal: Refusal | null | undefined }) {
  if (!refusal) return null;
  return (
    <p class="wt-problem" role="alert">
      <Icon name="warning" />
      <span>{refusal.message}</span>
      {refusal.rule && <RuleLink rule={refusal.rule} about="this refusal" />}
    </p>
  );
}
