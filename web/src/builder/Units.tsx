/** The units of a force, or of a unit's hold, and the ways to add one. */

import { useRef, useState } from "preact/hooks";
import type { Offer, Unit, UnitType, Verdict } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Icon, IconButton } from "../ui/Icon";
import * as edits from "./edits";
import { Portrait } from "./figures";
import { Stepper } from "./Stepper";
import { UnitCard } from "./UnitCard";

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
  function reveal(place: number, focus: boolean) {
    requestAnimationFrame(() => {
      const card = list.current?.children[place];
      if (focus) card?.querySelector("button")?.focus({ preventScroll: true });
      card?.scrollIntoView({ block: "nearest" });
    });
  }
  function add(type: UnitType) {
    const [more, place] = edits.withUnit(units, type);
    onChange(more);
    if (more.length > units.length) reveal(place, Boolean(single));
  }
  function duplicate(unit: Unit, place: number) {
    onChange(units.toSpliced(place + 1, 0, edits.duplicated(unit, units)));
    setOpen(null);
    reveal(place + 1, true);
  }
  function toggle(place: number) {
    setOpen(open === place ? null : place);
    // Another card may close above this one, and pull it out of view.
    reveal(place, false);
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
            onToggle={alone ? undefined : () => toggle(place)}
            onChange={change}
            hold={
              <Units
                {...{ offer, verdict }}
                units={unit.carries ?? []}
                carrier={carrier ?? place}
                onChange={(carries, field) => change({ ...unit, carries }, field)}
              />
            }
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
                onClick={() => duplicate(unit, place)}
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
                <button type="button" onClick={() => add(type)}>
                  <Portrait type={type} />
                  <span>
                    <b>
                      <Icon name="plus" /> <span class="wt-unseen">Add </span>
                      {type.label}
                    </b>
                    <small>{type.blurb}</small>
                  </span>
                  {edits.numberOf(units, type) > 0 && (
                    <span class="wt-tag">× {edits.numberOf(units, type)}</span>
                  )}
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
