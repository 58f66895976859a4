import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "../ui/Icon";

/** Opens the rule reference at the rule with this id, or at the top for "". */
export const OpenRule = createContext<(rule: string) => void>(() => {});

export function RuleLink({ rule, about }: { rule: string; about: string }) {
  const open = useContext(OpenRule);
  return (
    <button
      type="button"
      class="wt-rule-link"
      aria-label={`Rule for ${about}`}
      title="Show the rule"
      onClick={() => open(rule)}
    >
      <Icon name="info" />
    </button>
  );
}
