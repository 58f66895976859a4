import { useState } from "preact/hooks";
import type { Subset } from "../api/types";
import { IconButton } from "../ui/Icon";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";
import { bagOf, listOf } from "./draft";

/** Longer lists get a button that takes everything. */
const FEW = 4;
/** A longer list is tucked away if it has been filled from the board. */
const MANY = 12;

/** An item with one copy is a toggle, and one with more is a counter. */
export function SubsetControl({ param, value, onChange }: ControlProps<Subset>) {
  const taken = listOf(value);
  const { least, most } = param;
  const [beganEmpty] = useState(!taken.length);
  const remove = (item: unknown) => onChange(taken.toSpliced(taken.lastIndexOf(item), 1));
  function add(item: unknown) {
    // When the list is full, the oldest other item makes room.
    const other = taken.findIndex((each) => each !== item);
    if (taken.length < most) onChange([...taken, item]);
    else if (other >= 0) onChange([...taken.toSpliced(other, 1), item]);
  }
  const everything = bagOf(param);
  const all = taken.length === everything.length;
  const chips = param.items.map(({ value: item, label, copies = 1 }) => {
    const count = taken.filter((each) => each === item).length;
    return copies === 1 ? (
      <Chip key={item} chosen={count > 0} onClick={() => (count ? remove(item) : add(item))}>
        {label}
      </Chip>
    ) : (
      <span key={item} class="wt-counter">
        <Chip chosen={count > 0} onClick={() => count < copies && add(item)}>
          {label} {count > 0 && <b>×{count}</b>}
        </Chip>
        {count > 0 && (
          <IconButton icon="minus" label={`One less: ${label}`} onClick={() => remove(item)} />
        )}
      </span>
    );
  });
  if (param.checklist && param.items.length <= MANY) return <>{chips}</>;
  return (
    <>
      {param.items.length > FEW && everything.length <= most && least < everything.length && (
        <Chip chosen={all} onClick={() => onChange(all ? [] : everything)}>
          All
        </Chip>
      )}
      {param.items.length <= MANY && chips}
      <output class="wt-tally">
        {taken.length} of {most}
        {taken.length < least && least < most && `, at least ${least}`}
      </output>
      {param.items.length > MANY && (
        <details class="wt-tucked" open={beganEmpty}>
          <summary>One by one</summary>
          <div class="wt-param">{chips}</div>
        </details>
      )}
    </>
  );
}
