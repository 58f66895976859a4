/** The units of a force, or of a unit's hold, and the ways to add one. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Offer, Unit, UnitType, Verdict } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon, IconButton } from "../ui/Icon";
import * as edits from "./edits";
import { Budget, Costs, Portrait, Problems, Stats } from "./figures";
import { GearList, TraitList } from "./Outfit";
import { Stepper } from "./Stepper";

interface Props {
  offer: Offer;
  units: Unit[];
  verdict: Verdict | undefined;
  /** For a hold: the place in the force of the unit that answers for what is in it. */
  carrier?: number;
  /** `field` names the text field that was typed in, if one was. */
  onChange: (units: Unit[], field?: string) => void;
}

export function Units({ offer, units, verdict, carrier, onChange }: Props) {
  const aboard = carrier !== undefined;
  const single = offer.single_unit && !aboard;
  const [open, setOpen] = useState<number | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const types = offer.types.filter((type) => (aboard ? type.carried : (type.fielded ?? true)));
  function insert(place: number, unit: Unit) {
    onChange(units.toSpliced(place, 0, unit));
    setOpen(place);
    requestAnimationFrame(() => {
      const card = list.current?.children[place];
      card?.querySelector("button")?.focus({ preventScroll: true });
      card?.scrollIntoView({ block: "nearest" });
    });
  }
  function remove(place: number) {
    onChange(units.toSpliced(place, 1));
    setOpen(null);
  }
  return (
    <div class="wt-units" ref={list}>
      {units.map((unit, place) => {
        const name = edits.nameOf(offer, unit);
        const count = edits.countOf(unit);
        const change = (changed: Unit, field?: string) =>
          onChange(units.with(place, changed), field && `${place}.${field}`);
        const alone = single && units.length === 1;
        return (
          <UnitCard
            key={place}
            {...{ offer, unit, types, verdict, aboard }}
            place={carrier ?? place}
            open={alone || open === place}
            onToggle={alone ? undefined : () => setOpen(open === place ? null : place)}
            onChange={change}
          >
            {(!single || count > 1) && (
              <Stepper
                of={name}
                count={count}
                least={1}
                onStep={(by) => change({ ...unit, count: count + by })}
              />
            )}
            {!single && (
              <IconButton
                icon="copy"
                label={`Duplicate ${name}`}
                onClick={() => insert(place + 1, edits.duplicated(unit, units))}
              />
            )}
            {!alone && (
              <IconButton icon="trash" label={`Remove ${name}`} onClick={() => remove(place)} />
            )}
          </UnitCard>
        );
      })}
      {!(single && units.length) && (
        <section class="wt-types">
          {!aboard && <h2>{single ? "Choose a type" : "Add a unit"}</h2>}
          <ul>
            {types.map((type) => (
              <li key={type.name}>
                <button
                  type="button"
                  aria-label={aboard ? `Put ${type.label} aboard` : `Add ${type.label}`}
                  onClick={() => insert(units.length, type.starter)}
                >
                  <Portrait type={type} />
                  <span>
                    <b>
                      <Icon name="plus" /> {type.label}
                    </b>
                    <small>{type.blurb}</small>
                  </span>
                </button>
                <RuleLink rule={type.rule} about={type.label} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

interface CardProps {
  offer: Offer;
  unit: Unit;
  /** Those that it may be changed to. */
  types: UnitType[];
  verdict: Verdict | undefined;
  /** Its place in the force, or its carrier's if it is `aboard`. */
  place: number;
  aboard: boolean;
  open: boolean;
  onToggle: (() => void) | undefined;
  onChange: (unit: Unit, field?: string) => void;
  /** Buttons that act on the whole unit. */
  children: ComponentChildren;
}

function UnitCard(props: CardProps) {
  const { offer, unit, types, verdict, place, aboard, open, onToggle, onChange } = props;
  const type = edits.typeOf(offer, unit);
  const name = edits.nameOf(offer, unit);
  const report = aboard ? undefined : verdict?.units?.[place];
  const problems = <Problems verdict={verdict} of={place} />;
  const outcome = (
    <>
      <div>
        {problems}
        <Stats report={report} />
      </div>
      <Budget verdict={verdict} />
    </>
  );
  const identity = (
    <>
      <Portrait type={type} />
      <span>
        <b>{name}</b>
        <small>{outline(offer, unit, open)}</small>
      </span>
    </>
  );
  return (
    <article class="wt-unit" aria-label={name}>
      <header>
        {onToggle ? (
          <button type="button" class="wt-identity" aria-expanded={open} onClick={onToggle}>
            {identity}
            <span class="wt-tag">
              <Icon name={open ? "check" : "edit"} /> {open ? "Done" : "Edit"}
            </span>
          </button>
        ) : (
          <div class="wt-identity">{identity}</div>
        )}
        <div class="wt-unit-tools">
          {report && onToggle && <b class="wt-price">Cost {report.cost}</b>}
          {props.children}
        </div>
      </header>
      <Stats report={report} />
      {!aboard && problems}
      {open && (
        <div class="wt-unit-body">
          <div class="wt-fields">
            <label class="wt-field">
              <span>Name</span>
              <input
                value={unit.name ?? ""}
                maxLength={edits.MOST_NAME_LENGTH}
                placeholder="Optional"
                onInput={(event) => onChange({ ...unit, name: event.currentTarget.value }, "name")}
              />
            </label>
            <label class="wt-field">
              <span>Type</span>
              <select
                value={unit.type}
                onChange={(event) =>
                  onChange(edits.retyped(offer, unit, event.currentTarget.value))
                }
              >
                {!(type && types.includes(type)) && (
                  <option value={unit.type}>{type?.label ?? unit.type}</option>
                )}
                {types.map((each) => (
                  <option key={each.name} value={each.name}>
                    {each.label}
                  </option>
                ))}
              </select>
            </label>
          </div>
          <GearList {...{ offer, unit, outcome, onChange }} />
          <TraitList {...{ offer, unit, outcome, onChange }} />
          {edits.hasHold(offer, unit) && (
            <section aria-label="Carried units">
              <h3>Carried units</h3>
              <Units
                {...{ offer, verdict }}
                units={unit.carries ?? []}
                carrier={place}
                onChange={(carries, field) => onChange({ ...unit, carries }, field)}
              />
            </section>
          )}
          <Costs report={report} />
        </div>
      )}
    </article>
  );
}

/** A unit in a line: its type if it has a name, and its outfit unless that is shown in full. */
function outline(offer: Offer, unit: Unit, open: boolean): string {
  const { gear = [], traits = [], carries = [] } = unit;
  const label = (kind: "gear" | "traits", name: string) =>
    edits.partOf(offer, unit, kind, name)?.label ?? name;
  const times = (count: number, what: string) => (count > 1 ? `${count}× ${what}` : what);
  const outfit = [
    ...gear.map((each) => times(edits.countOf(each), label("gear", each.name))),
    ...traits.map((name) => label("traits", name)),
    ...carries.map((each) => `${times(edits.countOf(each), edits.nameOf(offer, each))} aboard`),
  ];
  const type = unit.name?.trim() && edits.nameOf(offer, { type: unit.type });
  return [type, !open && outfit.join(", ")].filter(Boolean).join(" · ");
}
