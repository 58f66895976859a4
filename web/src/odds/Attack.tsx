import { useState } from "preact/hooks";
import type { TitleInfo } from "../api/types";
import { useLoaded } from "../lib/tasks";
import { grouped } from "../lib/text";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { Inquiry } from "./address";
import { type Keys, type OddsForm, type OddsKey, oddsRoutes } from "./api";
import { KeyField } from "./KeyField";
import { Charts, Figures } from "./Results";
import { spoken, useSettled } from "./readings";

const MOST_BESIDE = 5;

export interface ViewProps {
  title: TitleInfo;
  inquiry: Inquiry;
  change: (changes: Partial<Inquiry>) => void;
}

type FormProps = ViewProps & { form: OddsForm; keys: Keys };

export function Attack({ form, ...props }: ViewProps & { form: OddsForm }) {
  const { title, inquiry, change } = props;
  const { beside, fractions, options, house } = inquiry;
  const keys = Object.keys(inquiry.keys).length ? inquiry.keys : form.example;
  const wanted = JSON.stringify([keys, beside, fractions, options, house]);
  const asked = useSettled(wanted);
  const { value, error } = useLoaded(asked, async () => {
    const filled = (given: Keys) => Object.fromEntries(Object.entries(given).filter(([, v]) => v));
    const usual = (changes: Keys) => ({ ...changes, ...blanksAsDefaults(form, changes) });
    const routes = oddsRoutes(title, options, house);
    const { attacks } = await routes.attacks(filled(keys), beside.map(usual), fractions);
    return { wanted, reports: attacks, names: namesOf(form, keys, beside) };
  });
  const [opened] = useState(keys);

  function set(field: OddsKey, typed: string) {
    const { [field.key]: _, ...others } = keys;
    const chosen = field.kind === "flag" || field.kind === "choice" || field.kind === "list";
    const usual = !field.required && typed === (chosen ? field.default : "");
    change({ keys: usual ? others : { ...keys, [field.key]: typed } });
  }
  const controls = (fields: OddsKey[]) => (
    <div class="wt-odds-keys">
      {fields.map((field) => (
        <KeyField
          key={field.key}
          field={field}
          value={keys[field.key]}
          onChange={(typed) => set(field, typed)}
        />
      ))}
    </div>
  );
  const [[, first] = ["", []], ...folded] = grouped(form.keys, ({ group }) => group);
  const strangers = Object.keys(keys).filter((key) => !form.keys.some((it) => it.key === key));
  return (
    <div class="wt-odds-attack" aria-busy={!error && value?.wanted !== wanted}>
      <section class="wt-odds-form" aria-label="The attack">
        <div class="wt-odds-card">{controls(first)}</div>
        <Beside {...{ ...props, form, keys }} />
        {folded.map(([heading, fields]) => {
          const count = fields.filter(({ key }) => key in keys).length;
          return (
            <details key={heading} class="wt-odds-card" open={fields.some((f) => f.key in opened)}>
              <summary>
                {heading} {count > 0 && <span class="wt-tag">{count} set</span>}
              </summary>
              {controls(fields)}
            </details>
          );
        })}
      </section>
      <section class="wt-odds-answer" aria-label="The odds" aria-live="polite">
        <Problem refusal={error} />
        {error && strangers.length > 0 && (
          <Button onClick={() => change({ keys: {}, beside: [] })}>Start again</Button>
        )}
        {value && <Figures {...value} />}
      </section>
      {value && <Charts {...value} />}
    </div>
  );
}

function Beside({ form, keys, inquiry: { beside }, change }: FormProps) {
  const usual = Object.keys(form.example)[0] ?? "";
  const [varied, setVaried] = useState(usual);
  const put = (at: number, ...changes: Keys[]) =>
    change({ keys, beside: [...beside.slice(0, at), ...changes, ...beside.slice(at + 1)] });
  return (
    <div class="wt-odds-card wt-stack">
      <h2>Compare</h2>
      {beside.map((changes, at) => (
        <div key={at} class="wt-odds-beside">
          {form.keys
            .filter(({ key }) => key in changes)
            .map((field) => (
              <KeyField
                key={field.key}
                field={field}
                label={`${field.label} of attack ${at + 2}`}
                value={changes[field.key]}
                onChange={(typed) => put(at, { ...changes, [field.key]: typed })}
              />
            ))}
          <IconButton icon="close" label={`Remove attack ${at + 2}`} onClick={() => put(at)} />
        </div>
      ))}
      <div class="wt-odds-beside">
        <label class="wt-field">
          <span>The same attack, with another</span>
          <select value={varied} onChange={(event) => setVaried(event.currentTarget.value)}>
            {form.keys.map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <Button
          icon="plus"
          off={beside.length >= MOST_BESIDE}
          onClick={() => put(beside.length, { [varied]: another(form, varied, [keys, ...beside]) })}
        >
          Add
        </Button>
      </div>
    </div>
  );
}

/** The value after the last one in use, where the key has an order. */
function another(form: OddsForm, key: string, attacks: Keys[]): string {
  const field = form.keys.find((each) => each.key === key);
  const last = attacks.filter((each) => key in each).at(-1)?.[key] ?? field?.default ?? "";
  if (field?.kind === "flag") return last === "yes" ? "no" : "yes";
  if (field?.kind === "number") return `${Math.min(Number(last) + 1, field.high ?? Infinity)}`;
  const names = field?.kind === "choice" ? Object.values(field.choices).flat() : [];
  return names[(names.indexOf(last) + 1) % names.length] ?? last;
}

function blanksAsDefaults(form: OddsForm, changes: Keys): Keys {
  const blank = form.keys.filter(({ key }) => changes[key] === "");
  return Object.fromEntries(blank.map((field) => [field.key, field.default]));
}

/** Each attack is named by the keys that set it apart. */
function namesOf(form: OddsForm, keys: Keys, beside: Keys[]): string[] {
  const varied = form.keys.filter(({ key }) => beside.some((changes) => key in changes));
  const said = (field: OddsKey, typed = field.default) =>
    field.kind === "choice" && typed ? spoken(typed) : `${field.label}: ${typed || "none"}`;
  return [{}, ...beside].map((changes: Keys) =>
    varied.map((field) => said(field, changes[field.key] ?? keys[field.key])).join(", "),
  );
}
