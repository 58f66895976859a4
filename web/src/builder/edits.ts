/** Changes to a unit. None of them judges or prices anything: the server does that. */

import type { Force, Gear, Offer, Part, Spec, SpecField, Unit, UnitType } from "../api/types";

/** The limits of a force file. */
export const MOST_COUNT = 1000;
export const MOST_NAME_LENGTH = 60;

export const typeOf = (offer: Offer, unit: Unit) =>
  offer.types.find(({ name }) => name === unit.type);

export const nameOf = (offer: Offer, unit: Unit) =>
  unit.name?.trim() || typeOf(offer, unit)?.label || unit.type;

/** As the unit's own type lists it, or else any type: a unit may have what it should not. */
export function partOf(offer: Offer, unit: Unit, kind: "gear" | "traits", name: string) {
  const within = (type?: UnitType) => type?.[kind]?.find((part) => part.name === name);
  return within(typeOf(offer, unit)) ?? within(offer.types.find(within));
}

export function hasHold(offer: Offer, unit: Unit): boolean {
  const parts = [
    ...(unit.gear ?? []).map(({ name }) => partOf(offer, unit, "gear", name)),
    ...(unit.traits ?? []).map((name) => partOf(offer, unit, "traits", name)),
  ];
  if (typeOf(offer, unit)?.holds) return true;
  return Boolean(unit.carries?.length) || parts.some((part) => part?.opens_hold);
}

export const countOf = (counted: Gear | Unit) => counted.count ?? 1;

export const numberOf = (units: Unit[], type: UnitType) =>
  units.reduce((sum, unit) => sum + (unit.type === type.name ? countOf(unit) : 0), 0);

export const fitted = (unit: Unit, part: Part) =>
  (unit.gear ?? []).reduce((sum, gear) => sum + (gear.name === part.name ? countOf(gear) : 0), 0);

/** A count of 0 removes the entry. */
export function withGear(unit: Unit, place: number, change: Partial<Gear>): Unit {
  const gear = (unit.gear ?? []).map((each, at) => (at === place ? { ...each, ...change } : each));
  return { ...unit, gear: gear.filter(countOf) };
}

/** One more of a part, on its default mount and with no settings. */
export function withPart(unit: Unit, { name, mounts: [usual] = [] }: Part): Unit {
  const gear = unit.gear ?? [];
  const same = gear.find(
    (each) => each.name === name && (each.mount || usual) === usual && !canonical(each.spec),
  );
  if (same) return withGear(unit, gear.indexOf(same), { count: countOf(same) + 1 });
  return { ...unit, gear: [...gear, { name, mount: usual }] };
}

/** One fewer of a part, from its last entry. */
export function withoutPart(unit: Unit, { name }: Part): Unit {
  const gear = unit.gear ?? [];
  const last = gear.findLast((each) => each.name === name);
  return last ? withGear(unit, gear.indexOf(last), { count: countOf(last) - 1 }) : unit;
}

/** A setting that is at its default is left out. */
export function withSetting<T extends Gear | Unit>(
  of: T,
  setting: SpecField,
  value: Spec[string],
): T {
  const { [setting.name]: _, ...others } = of.spec ?? {};
  return { ...of, spec: value === setting.default ? others : { ...others, [setting.name]: value } };
}

export function shownValue({ relative, measure = "" }: SpecField, value: Spec[string]): string {
  if (relative && !value) return "±0";
  return `${relative && Number(value) > 0 ? "+" : ""}${value}${measure}`.replace("-", "−");
}

const barOf = (offer: Offer, spec: Spec, { least = {} }: Part | UnitType) =>
  offer.settings?.find((each) => Number(spec[each.name] ?? each.default) < (least[each.name] ?? 0));

/** The setting that keeps something for other forces than this one. */
export function reservation(offer: Offer, spec: Spec, { only = {} }: Pick<Part, "only">) {
  const keys = offer.settings?.filter(({ name }) => name in only) ?? [];
  const met = (each: SpecField) =>
    matters(each, offer.settings, spec) && (spec[each.name] ?? each.default) === only[each.name];
  return keys.some(met) ? undefined : keys[0];
}

/** Whether the choice that a setting depends on has been made. */
export function matters({ needs = [] }: SpecField, settings: SpecField[] = [], spec: Spec = {}) {
  const [key, ...values] = needs;
  const usual = settings.find(({ name }) => name === key)?.default;
  return !key || values.includes(String(spec[key] ?? usual));
}

/** What the force lacks for a type's starter to be legal, in words. */
export function shortfall(offer: Offer, spec: Spec | undefined, type: UnitType) {
  const kept = reservation(offer, spec ?? {}, type);
  if (kept) return `Needs ${kept.label}: ${type.only?.[kept.name]}`;
  const bar = barOf(offer, spec ?? {}, type);
  return bar && `Needs ${bar.label} ${type.least?.[bar.name]}`;
}

/** The offer for one force: gear that it cannot have comes last, and such settings are dormant. */
export function withinReach(offer: Offer, spec: Spec = {}): Offer {
  function bar(part: Part) {
    const [kept, low] = [reservation(offer, spec, part), barOf(offer, spec, part)];
    return kept ? `Needs another ${kept.label}` : low && `Needs a higher ${low.label}`;
  }
  const sorted = (parts: Part[] = []) => [
    ...parts.filter((part) => !bar(part)),
    ...parts.filter(bar).map((part) => ({ ...part, group: bar(part) ?? "" })),
  ];
  const waking = (each: SpecField) =>
    reservation(offer, spec, { only: Object.fromEntries(each.only ?? []) })
      ? { ...each, dormant: true }
      : each;
  const types = offer.types.map((type) => ({
    ...type,
    gear: sorted(type.gear),
    settings: (type.settings ?? []).map(waking),
  }));
  return { ...offer, types };
}

export function withTrait(unit: Unit, name: string, on: boolean): Unit {
  const others = (unit.traits ?? []).filter((each) => each !== name);
  return { ...unit, traits: on ? [...others, name] : others };
}

/** A unit keeps what the player gave it. One that is still as it came gets the new type's outfit. */
export function retyped(offer: Offer, unit: Unit, type: string): Unit {
  const outfit = (each?: Unit) => canonical([each?.gear, each?.traits, each?.carries]);
  const untouched = outfit(unit) === outfit(typeOf(offer, unit)?.starter);
  const { starter, settings, gear: parts } = typeOf(offer, { type }) ?? {};
  const spec = unit.spec && {
    spec: { ...(untouched && starter?.spec), ...meaningful(unit.spec, settings) },
  };
  if (untouched && starter) return { ...starter, name: unit.name, count: unit.count, ...spec };
  const gear = unit.gear?.map((each) => {
    const part = parts?.find(({ name }) => name === each.name);
    return part && each.spec ? { ...each, spec: meaningful(each.spec, part.settings) } : each;
  });
  return { ...unit, type, ...spec, gear };
}

/** Without the keys and the choices that these settings do not have, for which none has a control. */
function meaningful(spec: Spec, settings: SpecField[] = []): Spec {
  const fits = (key: string, value: Spec[string]) =>
    settings.some(
      ({ name, kind, choices }) =>
        name === key && (kind !== "choice" || choices?.includes(String(value))),
    );
  return Object.fromEntries(Object.entries(spec).filter((entry) => fits(...entry)));
}

/** Those alike share an entry. */
function joined(units: Unit[], unit: Unit): Unit[] {
  const kindOf = (each: Unit) => canonical({ ...each, count: 1 });
  const fits = (each: Unit) => countOf(each) + countOf(unit) <= MOST_COUNT;
  const same = units.find((each) => kindOf(each) === kindOf(unit) && fits(each));
  return same
    ? units.with(units.indexOf(same), { ...same, count: countOf(same) + countOf(unit) })
    : [...units, unit];
}

const fewer = (units: Unit[], place: number, by: number) =>
  units
    .map((each, at) => (at === place ? { ...each, count: countOf(each) - by } : each))
    .filter(countOf);

/** One of an entry goes aboard each of another. Also gives the carrier's new place. */
export function boarded(units: Unit[], from: number, into: number): [Unit[], number] {
  const [unit, carrier] = [units[from], units[into]];
  if (!unit || !carrier) return [units, into];
  const loaded = { ...carrier, carries: joined(carrier.carries ?? [], { ...unit, count: 1 }) };
  const left = fewer(units.with(into, loaded), from, countOf(carrier));
  return [left, left.indexOf(loaded)];
}

/** The reverse of `boarded`. */
export function landed(units: Unit[], from: number, berth: number): Unit[] {
  const carrier = units[from];
  const unit = carrier?.carries?.[berth];
  if (!carrier?.carries || !unit) return units;
  const emptied = { ...carrier, carries: fewer(carrier.carries, berth, 1) };
  return joined(units.with(from, emptied), { ...unit, count: countOf(carrier) });
}

/** The units with one more of a type, and its place. Those that cannot differ share an entry. */
export function withUnit(units: Unit[], type: UnitType): [units: Unit[], place: number] {
  const same = units.find(
    (unit) => isPlain(type) && canonical({ ...unit, count: 1 }) === canonical(type.starter),
  );
  if (!same || countOf(same) >= MOST_COUNT) return [[...units, type.starter], units.length];
  const place = units.indexOf(same);
  return [units.with(place, { ...same, count: countOf(same) + 1 }), place];
}

const isPlain = (type: UnitType) => !type.gear?.length && !type.traits?.length;

/** A copy whose name, if it has one, is numbered apart from those of `others`. */
export function duplicated(unit: Unit, others: Unit[]): Unit {
  if (!unit.name) return unit;
  const stem = unit.name.replace(/ \d+$/, "").slice(0, MOST_NAME_LENGTH - 4);
  let number = 2;
  while (others.some(({ name }) => name === `${stem} ${number}`)) number++;
  return { ...unit, name: `${stem} ${number}` };
}

export const sameForce = (one: Force, other: Force) => canonical(one) === canonical(other);

/** JSON with sorted keys, tidy spaces and no defaults, as the server would give it back. */
function canonical(whole: unknown): string {
  return JSON.stringify(whole, (key, value) => {
    if (key === "count" && value === 1) return undefined;
    if (typeof value === "string") return value.trim().replace(/\s+/g, " ") || undefined;
    if (typeof value !== "object" || value === null) return value;
    if (!Object.keys(value).length) return undefined;
    return Array.isArray(value) ? value : Object.fromEntries(Object.entries(value).sort());
  });
}
