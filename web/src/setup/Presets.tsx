import type { Options, TitleInfo } from "../api/types";
import { baseOf, type Plan } from "./plan";

interface Props {
  title: TitleInfo;
  plan: Plan;
  onChange: (plan: Plan) => void;
}

/** A game's rule sets. None is marked once the options below match none of them. */
export function Presets({ title, plan, onChange }: Props) {
  if (!title.presets.length) return null;
  const defaults = Object.fromEntries(title.options.map((each) => [each.id, each.default]));
  const usual: Options = { ...defaults, ...baseOf(plan) };
  const inForce: Options = { ...usual, ...plan.options };
  function choose(values: Options) {
    const changed = Object.entries({ ...plan.options, ...values }).filter(
      ([id, value]) => value !== usual[id],
    );
    onChange({ ...plan, options: Object.fromEntries(changed) });
  }
  return (
    <div class="wt-scenarios" role="radiogroup" aria-label="Rule set">
      {title.presets.map(({ id, name, blurb, options }) => (
        <label key={id}>
          <input
            type="radio"
            name="preset"
            checked={Object.entries(options).every(([key, value]) => inForce[key] === value)}
            onChange={() => choose(options)}
          />
          <b>{name}</b>
          <small>{blurb}</small>
        </label>
      ))}
    </div>
  );
}
