import type { NumberParam } from "../api/types";
import { IconButton } from "../ui/Icon";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";

const MOST_CHIPS = 7;

/** One button for each value of a short range, and a slider for a long one. */
export function NumberControl({ param, value, onChange }: ControlProps<NumberParam>) {
  const { low, high, label } = param;
  const now = Number(value);
  if (high - low < MOST_CHIPS) {
    return (
      <>
        {Array.from({ length: high - low + 1 }, (_, step) => low + step).map((each) => (
          <Chip key={each} chosen={each === now} onClick={() => onChange(each)}>
            {each}
          </Chip>
        ))}
      </>
    );
  }
  return (
    <div class="wt-slider">
      <IconButton
        icon="minus"
        label="One less"
        off={now <= low}
        onClick={() => onChange(now - 1)}
      />
      <input
        type="range"
        aria-label={label}
        min={low}
        max={high}
        value={now}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="plus"
        label="One more"
        off={now >= high}
        onClick={() => onChange(now + 1)}
      />
      <b>{now}</b>
    </div>
  );
}
