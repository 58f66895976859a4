import type { Choice } from "../api/types";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";

export function ChoiceControl({ param, value, onChange }: ControlProps<Choice>) {
  return (
    <>
      {param.options.map((option) => (
        <Chip
          key={option.value}
          chosen={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
          {option.hint && <small>{option.hint}</small>}
        </Chip>
      ))}
    </>
  );
}
