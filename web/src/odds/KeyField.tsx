import { useId } from "preact/hooks";
import type { OddsKey } from "./api";
import { spoken } from "./readings";

interface Props {
  field: OddsKey;
  /** Undefined while it is left at its default. */
  value: string | undefined;
  /** In place of the key's own label and help. */
  label?: string;
  onChange: (value: string) => void;
}

/** The control for one key. What is typed goes to the server as it is, to be judged there. */
export function KeyField({ field, value, label, onChange }: Props) {
  const id = useId();
  const current = value ?? field.default;
  const names = Object.values(field.choices).flat();
  const help = !label && <small id={`${id}-help`}>{spoken(field.help)}</small>;
  const described = { id, "aria-describedby": help ? `${id}-help` : undefined };
  const caption = <label for={id}>{label ?? field.label}</label>;

  if (field.kind === "flag") {
    return (
      <div class="wt-odds-flag">
        <input
          {...described}
          type="checkbox"
          checked={/^(yes|on|true|1)$/i.test(current)}
          onChange={(event) => onChange(event.currentTarget.checked ? "yes" : "no")}
        />
        {caption}
        {help}
      </div>
    );
  }
  if (field.kind === "list") {
    const chosen = current.split(",").filter(Boolean);
    const toggled = (name: string) =>
      chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
    return (
      <fieldset class="wt-odds-list">
        <legend>{label ?? field.label}</legend>
        {[...new Set([...names, ...chosen])].map((name) => (
          <button
            key={name}
            type="button"
            class="wt-chip"
            aria-pressed={chosen.includes(name)}
            onClick={() => onChange(toggled(name).join())}
          >
            {spoken(name)}
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <div class="wt-odds-key">
      {caption}
      {field.kind === "choice" ? (
        <select
          {...described}
          value={current}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {!field.required && !field.default && <option value="">None</option>}
          {current && !names.includes(current) && <option value={current}>{current}</option>}
          {Object.entries(field.choices).map(([heading, listed]) => (
            <Choices key={heading} {...{ heading, listed }} />
          ))}
        </select>
      ) : (
        <input
          {...described}
          {...(field.kind === "number" && {
            type: "number",
            min: field.low ?? undefined,
            max: field.high ?? undefined,
          })}
          list={names.length ? `${id}-names` : undefined}
          value={value ?? ""}
          placeholder={field.default}
          maxLength={100}
          autocomplete="off"
          autocapitalize="off"
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {field.kind === "text" && names.length > 0 && (
        <datalist id={`${id}-names`}>
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
      {help}
    </div>
  );
}

function Choices({ heading, listed }: { heading: string; listed: string[] }) {
  const options = listed.map((name) => (
    <option key={name} value={name}>
      {spoken(name)}
    </option>
  ));
  return heading ? <optgroup label={heading}>{options}</optgroup> : options;
}
