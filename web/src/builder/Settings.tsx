/** The controls of a `spec`, made from the settings that the catalogue lists for it. */

import { useState } from "preact/hooks";
import type { Spec, SpecField } from "../api/types";
import { capitalized, counted, grouped } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { Fold } from "../ui/Fold";
import { IconButton } from "../ui/Icon";
import { MOST_NAME_LENGTH, matters, shownValue } from "./edits";

type Value = Spec[string];

/** A number with more values than this can be typed as well. */
const MOST_STEPPED = 30;
const MOST_UNFOLDED = 4;

interface Props {
  settings: SpecField[] | undefined;
  spec: Spec | undefined;
  /** Whether groups are folded away when there are many. */
  folding?: boolean;
  /** `typed` is set for each keystroke. */
  onChange: (setting: SpecField, value: Value, typed?: boolean) => void;
}

export function SettingList({ settings = [], spec = {}, folding, onChange }: Props) {
  const shown = settings.filter(
    (each) => (!each.dormant || each.name in spec) && matters(each, settings, spec),
  );
  const valueIn = (setting: SpecField) => spec[setting.name] ?? setting.default;
  const isSet = (setting: SpecField) => valueIn(setting) !== setting.default;
  const groups = grouped(shown, ({ group = "" }) => group);
  const folded = folding && groups.length > MOST_UNFOLDED;
  const rows = (some: SpecField[], linked: boolean) => (
    <ul>
      {some.map((setting) => {
        const value = valueIn(setting);
        const meaning = setting.meanings?.[setting.choices?.indexOf(String(value)) ?? -1];
        return (
          <li key={setting.name} data-set={isSet(setting)}>
            <span>
              <b>{setting.label}</b>
              {linked && <RuleLink rule={setting.rule} about={setting.label} />}
              <small>{meaning || setting.hint}</small>
            </span>
            <Control {...{ setting, value }} onChange={(...set) => onChange(setting, ...set)} />
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {groups
        .filter(([group]) => !(folded && group))
        .map(([group, each]) => (
          <section key={group} class="wt-spec">
            {group && each[0] && (
              <h3>
                {group} <RuleLink rule={each[0].rule} about={group} />
              </h3>
            )}
            {rows(each, !group)}
          </section>
        ))}
      {folded && (
        <div class="wt-spec wt-options">
          {groups
            .filter(([group]) => group)
            .map(([group, each]) => (
              <Fold
                key={group}
                heading={group}
                tag={each.some(isSet) ? `${each.filter(isSet).length} set` : undefined}
                note={counted(each.length, "choice")}
              >
                {rows(each, true)}
              </Fold>
            ))}
        </div>
      )}
    </>
  );
}

interface ControlProps {
  setting: SpecField;
  value: Value;
  onChange: (value: Value, typed?: boolean) => void;
}

/** Text of a set form, such as dice. It counts once it is finished, since half of it is nonsense. */
function Suggested({ setting, value, onChange }: ControlProps) {
  const { label, choices = [] } = setting;
  const [typing, setTyping] = useState<string>();
  function finish(text: string) {
    setTyping(undefined);
    onChange(text.trim() || setting.default);
  }
  return (
    <span class="wt-suggested">
      <input
        aria-label={label}
        value={typing ?? String(value)}
        maxLength={MOST_NAME_LENGTH}
        placeholder="Usual"
        onInput={(event) => setTyping(event.currentTarget.value)}
        onChange={(event) => finish(event.currentTarget.value)}
      />
      <select
        aria-label={`Examples of ${label}`}
        value=""
        onChange={(event) => finish(event.currentTarget.value)}
      >
        <option value="" disabled>
          Pick
        </option>
        {choices.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </span>
  );
}

function Control({ setting, value, onChange }: ControlProps) {
  const { kind, label, low = 0, high = 0, step = 1, choices = [] } = setting;
  if (kind === "switch")
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  if (kind === "text" && choices.length) return <Suggested {...{ setting, value, onChange }} />;
  if (kind === "text")
    return (
      <input
        aria-label={label}
        value={String(value)}
        maxLength={MOST_NAME_LENGTH}
        placeholder="Optional"
        onInput={(event) => onChange(event.currentTarget.value, true)}
      />
    );
  if (choices.length) {
    const values = choices.map((choice, place) =>
      kind === "choice" ? choice : low + place * step,
    );
    return (
      <select
        aria-label={label}
        value={String(value)}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? value)}
      >
        {values.map((each, place) => (
          <option key={each} value={each}>
            {capitalized(choices[place] ?? "")}
          </option>
        ))}
        {!values.some((each) => each === value) && <option>{String(value)}</option>}
      </select>
    );
  }
  // A file may hold a number that is out of bounds or between steps. One press mends it.
  const place = (Number(value) - low) / step;
  const stepTo = (to: number) => onChange(Math.min(high, Math.max(low, low + to * step)));
  return (
    <span class="wt-stepper">
      <IconButton
        icon="minus"
        label={`Lower ${label}`}
        off={Number(value) <= low}
        onClick={() => stepTo(Math.ceil(place) - 1)}
      />
      {!setting.relative && step === 1 && high - low > MOST_STEPPED ? (
        <Typed {...{ setting, value, onChange }} />
      ) : (
        <output aria-label={label}>{shownValue(setting, value)}</output>
      )}
      <IconButton
        icon="plus"
        label={`Raise ${label}`}
        off={Number(value) >= high}
        onClick={() => stepTo(Math.floor(place) + 1)}
      />
    </span>
  );
}

/** What is typed stays in the field, but only a whole number within the limits is passed on. */
function Typed({ setting: { label, low = 0, high = 0, measure }, value, onChange }: ControlProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="wt-typed">
      <input
        type="number"
        required
        aria-label={label}
        min={low}
        max={high}
        value={typed ?? String(value)}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          if (input.validity.valid) onChange(input.valueAsNumber, true);
        }}
      />
      {measure}
    </label>
  );
}
