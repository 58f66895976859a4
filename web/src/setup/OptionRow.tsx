import { Chip } from "../answer/Chip";
import { listOf } from "../answer/draft";
import type { OptionInfo } from "../api/types";
import { RuleLink } from "../rules/RuleLink";

interface Props {
  option: OptionInfo;
  value: unknown;
  seats: number;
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

function Setting({ option, value, seats, onChange }: Props) {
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
  switch (option.kind) {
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
      return (
        <fieldset class="wt-param" aria-label={option.label}>
          {choices.map((choice) => (
            <Chip
              key={choice}
              chosen={list.includes(choice)}
              onClick={() =>
                onChange(choices.filter((each) => list.includes(each) !== (each === choice)))
              }
            >
              {choice}
            </Chip>
          ))}
        </fieldset>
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
