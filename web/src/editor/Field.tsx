/** The control for one setting. */

import { useState } from "preact/hooks";
import { Chip } from "../answer/Chip";
import type { Attribute, Figure } from "../api/types";
import { MOST_NAME_LENGTH } from "../builder/edits";

type Value = Figure["values"][string];

const COMPASS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];

interface Props {
  setting: Attribute;
  value: Value | undefined;
  players?: number;
  onChange: (value: Value) => void;
}

export function Field({ setting, value: given, players = 0, onChange }: Props) {
  const { kind, label, hint, choices = [] } = setting;
  const value = given ?? setting.default ?? null;
  const menu = (options: [Value, string][]) => (
    <select
      value={String(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
    >
      {options.map(([each, text]) => (
        <option key={text} value={String(each)}>
          {text}
        </option>
      ))}
      {options.every(([each]) => each !== value) && (
        <option value={String(value)}>{kind === "heading" ? `${value}°` : value}</option>
      )}
    </select>
  );
  if (kind === "flag" || kind === "flags") {
    const set = Array.isArray(value) ? value : [];
    const chip = (name: string, on: boolean, next: Value) => (
      <Chip key={name} chosen={on} onClick={() => onChange(next)}>
        {name}
      </Chip>
    );
    return (
      <fieldset class="wt-flags" aria-label={label}>
        {kind === "flag" && chip(label, Boolean(value), !value)}
        {choices.map((each) =>
          set.includes(each)
            ? chip(
                each,
                true,
                set.filter((other) => other !== each),
              )
            : chip(each, false, [...set, each]),
        )}
      </fieldset>
    );
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: every kind has one.
    <label class="wt-field">
      <span>{label}</span>
      {kind === "number" && <NumberInput {...{ setting, value, onChange }} />}
      {kind === "text" && (
        <input
          value={String(value ?? "")}
          placeholder={hint}
          maxLength={setting.high || MOST_NAME_LENGTH}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {kind === "choice" &&
        menu(choices.map((each) => [each, each.replaceAll("-", " ") || hint || ""]))}
      {kind === "heading" && menu(COMPASS.map((name, eighth) => [45 * eighth, name]))}
      {kind === "seat" &&
        menu(Array.from({ length: players }, (_, n) => [n + 1, `Player ${n + 1}`]))}
    </label>
  );
}

/** What is typed stays in the field, but only a number within the limits is passed on. */
function NumberInput({ setting, value, onChange }: Props) {
  const { low = 0, high = 0, step = 1, hint } = setting;
  const [typed, setTyped] = useState<string>();
  const optional = (setting.default ?? null) === null;
  const fits = (text: string) => (text ? Number(text) >= low && Number(text) <= high : optional);
  const faulty = typed !== undefined && !fits(typed);
  return (
    <>
      <input
        type="number"
        {...{ min: low, max: high, step }}
        value={typed ?? String(value ?? "")}
        placeholder={hint}
        aria-invalid={faulty}
        onInput={({ currentTarget: { value: text } }) => {
          setTyped(text);
          if (fits(text)) onChange(text ? Number(text) : null);
        }}
        onBlur={() => setTyped(undefined)}
      />
      {faulty && (
        <small>
          From {low} to {high}
        </small>
      )}
    </>
  );
}
