import { IconButton } from "../ui/Icon";
import { MOST_COUNT } from "./edits";

interface Props {
  /** What is counted. */
  of: string;
  count: number;
  least: number;
  onStep: (by: 1 | -1) => void;
}

export function Stepper({ of, count, least, onStep }: Props) {
  return (
    <span class="wt-stepper" data-count={count}>
      <IconButton
        icon="minus"
        label={`One fewer ${of}`}
        off={count <= least}
        onClick={() => onStep(-1)}
      />
      <output aria-label={`Number of ${of}`}>{count}</output>
      <IconButton
        icon="plus"
        label={`One more ${of}`}
        off={count >= MOST_COUNT}
        onClick={() => onStep(1)}
      />
    </span>
  );
}
