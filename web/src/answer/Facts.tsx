import { useContext } from "preact/hooks";
import type { Fact } from "../api/types";
import { classes, percent } from "../lib/text";
import { OpenRule } from "../rules/RuleLink";
import { Icon } from "../ui/Icon";

/** A value with more letters than this, such as the odds of a whole table, is tucked away. */
const LONG = 240;

/** The preview of an answer. Warnings come first, and each line opens its rule. */
export function Facts({ facts }: { facts: Fact[] }) {
  const openRule = useContext(OpenRule);
  const sorted = facts.toSorted((a, b) => Number(b.warning ?? 0) - Number(a.warning ?? 0));
  return (
    <ul class="wt-facts" aria-label="Preview" aria-live="polite">
      {sorted.map(({ label, value, rule, chance, warning }) => (
        <li key={label + value} class={classes(warning && "wt-warning")}>
          {value.length > LONG ? (
            <details class="wt-tucked">
              <summary>{label}</summary>
              {value}
            </details>
          ) : (
            <button type="button" title="Show the rule" onClick={() => openRule(rule)}>
              <span>
                {warning && <Icon name="warning" />}
                <b>{label}</b>{" "}
                {typeof chance === "number" && value === percent(chance) ? "" : value}
              </span>
              {typeof chance === "number" && (
                <span class="wt-chance" style={{ "--chance": `${chance * 100}%` }}>
                  {percent(chance)}
                </span>
              )}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
