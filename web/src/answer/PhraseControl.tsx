import { useState } from "preact/hooks";
import type { Phrase } from "../api/types";
import type { ControlProps } from "./control";

/** A line of the player's own words. While it is empty, the default stands. */
export function PhraseControl({ param, value, onChange }: ControlProps<Phrase>) {
  const [typed, setTyped] = useState(value === param.default ? "" : String(value));
  return (
    <input
      class="wt-phrase"
      aria-label={param.label}
      placeholder={param.default}
      maxLength={param.most}
      autocomplete="off"
      value={typed}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(text.trim() || param.default);
      }}
    />
  );
}
