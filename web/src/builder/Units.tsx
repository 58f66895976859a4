/** The units of a force, or of a unit's hold, and the ways to add one. */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Offer, Unit, UnitType, Verdict } from "../api/types";
import { IconButton } from "../ui/Icon";
import { Boarding } from "./Boarding";
import * as edits from "./edits";
import { Stepper } from "./Stepper";
import { TypePicker } from "./TypePicker";
import { UnitCard } from "./UnitCard";

interface Props {
  offer: Offer;
  units: Unit[];
  verdict: Verdict | undefined;
  /** For a hold: the place in the force of the unit that answers for what is in it. */
  carrier?: number;
  /** `field` names the text field that was typed in, if one was. */
  onChange: (units: Unit[], field?: string) => void;
  /** For a hold whose units can join the force itself. */
  onLand?: (place: number) => void;
  /** Other ways to add one. */
  children?: ComponentChildren;
}

export function Units({ offer, units, verdict, carrier, onChange, onLand, children }: Props) {
  const aboard = carrier !== undefined;
  const single = offer.single_unit && !aboard;
  const [opened, setOpened] = useState<number | null>(null);
  // Boarding can move the open unit up the list, and undoing that moves it back.
  const [shifts, setShifts] = useState(() => new WeakMap<Unit[], number>());
  const latest = useRef(opened);
  latest.current = opened === null ? null : (shifts.get(units) ?? latest.current);
  const open = latest.current;
  if (open !== null) shifts.set(units, open);
  function setOpen(place: number | null) {
    latest.current = place;
    setOpened(place);
    setShifts(new WeakMap());
  }
  const list = useRef<HTMLDivElement>(null);
  const types = offer.types.filter((type) => (aboard ? type.carried : (type.fielded ?? true)));
  function reveal(place: number, focus: boolean) {
    requestAnimationFrame(() => {
      const card = list.current?.children[place];
      if (focus) card?.querySelector("button")?.focus({ preventScroll: true });
      card?.scrollIntoView({ block: "nearest" });
    });
  }
  function board(from: number, into: number) {
    const [changed, place] = edits.boarded(units, from, into);
    shifts.set(changed, place);
    onChange(changed);
  }
  function add(type: UnitType, readyMade: boolean) {
    const [more, place] = edits.withUnit(units, type);
    onChange(more);
    if (type.designed && !readyMade) setOpen(place);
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
        const ferries = !aboard && edits.typeOf(offer, unit)?.designed;
        const alone = single && units.length === 1;
        return (
          <UnitCard
            key={place === open ? opened : place === opened ? open : place}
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
                onLand={
                  ferries ? (berth) => onChange(edits.landed(units, place, berth)) : undefined
                }
              >
                {ferries && (
                  <Boarding
                    {...{ offer, units }}
                    carrier={place}
                    onBoard={(from) => board(from, place)}
                  />
                )}
              </Units>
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
            {onLand && (
              <IconButton
                icon="upload"
                label={`Put ${name} back in the force`}
                onClick={() => onLand(place)}
              />
            )}
            {!alone && (
              <IconButton icon="trash" label={`Remove ${name}`} onClick={() => remove(place)} />
            )}
          </UnitCard>
        );
      })}
      {children}
      {!(single && units.length) && (
        <TypePicker
          {...{ offer, types, units }}
          heading={aboard ? "" : single ? "Choose a type" : "Add a unit"}
          onAdd={add}
        />
      )}
    </div>
  );
}
