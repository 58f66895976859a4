import type { Choice } from "../api/types";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";
import { optionOf } from "./draft";

/** The small screens of `phone.css`. */
const SMALL = "(max-width: 899px) and (orientation: portrait), (max-height: 560px)";
/** More options than this, with more letters than this in all, would crowd the prompt. */
const ROOM = { small: { options: 5, letters: 60 }, large: { options: 12, letters: 120 } };

/** With more options than this, a menu that leads on to others gives only the chosen one's hint. */
const FEW = 2;

/** A closed list has no room for a hint with more letters than this. */
const BRIEF = 28;

function isCrowd({ options }: Choice) {
  const room = ROOM[matchMedia(SMALL).matches ? "small" : "large"];
  const letters = options.reduce((sum, { label }) => sum + label.length, 0);
  return options.length > room.options && letters > room.letters;
}

/** A button for each option, or a list that drops down if there are many. */
export function ChoiceControl({ param, value, onChange }: ControlProps<Choice>) {
  const { options, label } = param;
  if (isCrowd(param)) {
    return (
      <select
        aria-label={label}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => onChange(options[Number(event.currentTarget.value)]?.value)}
      >
        <option value={-1} disabled>
          Choose one of {options.length}…
        </option>
        {options.map((option, place) => (
          <option key={option.value} value={place}>
            {option.hint && (option.value !== value || option.hint.length <= BRIEF)
              ? `${option.label} · ${option.hint}`
              : option.label}
          </option>
        ))}
      </select>
    );
  }
  const terse = options.length > FEW && options.some((option) => option.folded);
  const hint = terse && optionOf(param, value)?.hint;
  return (
    <>
      {options.map((option) => (
        <Chip
          key={option.value}
          chosen={option.value === value}
          title={terse ? option.hint : undefined}
          onClick={() => onChange(option.value)}
        >
          {option.label}
          {!terse && option.hint && <small>{option.hint}</small>}
        </Chip>
      ))}
      {hint && <p class="wt-chosen-hint">{hint}</p>}
    </>
  );
}
