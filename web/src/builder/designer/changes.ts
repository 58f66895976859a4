/** Changes to a design's gear, whose order matters. */

import type { Gear, Offer, Part, Sheet, Spec, SpecField, Unit } from "../../api/types";
import { countOf, fitted, partOf, withPart, withSetting } from "../edits";

export function withSpec<T extends Gear | Unit>(of: T, fields: SpecField[] = [], spec: Spec = {}) {
  return fields.reduce((changed, field) => {
    const value = spec[field.name];
    return value === undefined ? changed : withSetting(changed, field, value);
  }, of);
}

/** The unit with one more of a part, where the sheet has room for it, and that entry's place. */
export function withComponent(unit: Unit, part: Part, sheet?: Sheet): [Unit, number] {
  const { gear = [] } = unit;
  const opening = sheet?.openings?.find(({ parts }) => parts.includes(part.name));
  if (!part.settings?.length && fitted(unit, part))
    return [withPart(unit, part), gear.findIndex(({ name }) => name === part.name)];
  const entry = withSpec<Gear>({ name: part.name }, part.settings, opening?.spec);
  return [{ ...unit, gear: [...gear, entry] }, gear.length];
}

/** The places of the steps of each entry that has some or may have, by its own place. */
export function programsOf(offer: Offer, unit: Unit, steps: Part[]): Map<number, number[]> {
  const programs = new Map<number, number[]>();
  const latest = new Map<string | undefined, number[]>();
  unit.gear?.forEach(({ name }, place) => {
    latest.get(partOf(offer, unit, "gear", name)?.follows)?.push(place);
    if (!steps.some(({ follows }) => follows === name)) return;
    const program: number[] = [];
    latest.set(name, program);
    programs.set(place, program);
  });
  return programs;
}

export function swapped(unit: Unit, one: number, other: number): Unit {
  const { gear = [] } = unit;
  const from = (place: number) => (place === one ? other : place === other ? one : place);
  return { ...unit, gear: gear.map((each, place) => gear[from(place)] ?? each) };
}

export const without = (unit: Unit, places: number[]): Unit => ({
  ...unit,
  gear: unit.gear?.filter((_, place) => !places.includes(place)),
});

/** One of an entry becomes the next entry, so that it can be put somewhere else. */
export function split(unit: Unit, place: number): Unit {
  const gear = unit.gear?.flatMap((each, at) =>
    at === place ? [countOf(each) - 1, 1].map((count) => ({ ...each, count })) : [each],
  );
  return { ...unit, gear };
}
