import { listOf } from "../answer/draft";
import type { OptionInfo } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon } from "../ui/Icon";

interface Props {
  option: OptionInfo;
  value: unknown;
  /** How many there are, for a teams option. */
  seats?: number;
  onChange: (value: unknown) => void;
}

export function OptionRow(props: Props) {
  const { id, label, rule } = props.option;
  return (
    <div class="wt-option">
      <span>
        <label for={id}>{label}</label>
        <RuleLink rule={rule} about={label} />
      </span>
      <Setting {...props} />
    </div>
  );
}

function Setting({ option, value, seats = 0, onChange }: Props) {
  const { id, choices = [] } = option;
  const list = listOf(value);
  const flag = (on: boolean, set: (on: boolean) => void) => (
    <input
      id={id}
      type="checkbox"
      checked={on}
      onChange={(event) => set(event.currentTarget.checked)}
    />
  );
  const text = () => (
    <input id={id} value={String(value)} onInput={(event) => onChange(event.currentTarget.value)} />
  );
  switch (option.kind) {
    case "text":
      return text();
    case "flag":
      return flag(Boolean(value), onChange);
    case "teams": {
      const alternating = Array.from({ length: seats }, (_, seat) => 1 + (seat % 2));
      return flag(list.length > 0, (on) => onChange(on ? alternating : []));
    }
    case "number":
      return (
        <input
          id={id}
          type="number"
          required
          step="any"
          min={option.low ?? undefined}
          max={option.high ?? undefined}
          value={String(value)}
          onInput={({ currentTarget: input }) => onChange(input.value && input.valueAsNumber)}
        />
      );
    case "choice":
      return (
        <select
          id={id}
          value={String(value)}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      );
    case "list":
      // The server reads "1, 2, 3" as a list.
      if (!choices.length) return text();
      return (
        <div class="wt-list">
          {list.map((entry, place) => (
            <button
              key={place}
              type="button"
              class="wt-chip"
              aria-label={`Remove ${entry}`}
              onClick={() => onChange(list.toSpliced(place, 1))}
            >
              {String(entry)} <Icon name="close" />
            </button>
          ))}
          <select
            id={id}
            value=""
            onChange={(event) => onChange([...list, event.currentTarget.value])}
          >
            <option value="" disabled>
              Add…
            </option>
            {choices.map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </select>
        </div>
      );
  }
}

/** One seat's place in a teams option, while teams are on. */
export function TeamField({
  teams,
  seat,
  onChange,
}: {
  teams: number[];
  seat: number;
  onChange: (teams: number[]) => void;
}) {
  if (!teams.length) return null;
  const numbers = [...new Set([...teams, ...teams.map((_, place) => place + 1)])].sort();
  return (
    <label class="wt-field">
      <span>Team</span>
      <select
        value={teams[seat]}
        onChange={(event) => onChange(teams.with(seat, Number(event.currentTarget.value)))}
      >
        {numbers.map((team) => (
          <option key={team} value={team}>
            Team {team}
          </option>
        ))}
      </select>
    </label>
  );
}
