import { describe, expect, it } from "vitest";
import type { Offer, Part, Spec, SpecField, Unit, UnitType } from "../api/types";
import * as edits from "./edits";
import { matching } from "./search";
import { Workbench } from "./workbench";

function part(name: string, more: Partial<Part> = {}): Part {
  return { name, label: name, group: "Guns", blurb: "", rule: "", ...more };
}

function type(name: string, gear: Part[] = [], starter: Unit = { type: name }): UnitType {
  return { name, label: name, blurb: "", rule: "", sprite: "", starter, gear };
}

const laser = part("laser", { mounts: ["turret", "fixed"] });
const bay = part("bay", { opens_hold: true });
const cruiser = type("cruiser", [laser, bay], { type: "cruiser", gear: [{ name: "laser" }] });
const scout = type("scout");
const offer: Offer = { types: [cruiser, scout] };

describe("settings", () => {
  const length: SpecField = { name: "length", label: "", rule: "", kind: "number", default: 2 };

  it("are left out at their default, and keep an entry apart", () => {
    const long = edits.withSetting({ name: "laser" }, length, 6);
    expect(long).toEqual({ name: "laser", spec: { length: 6 } });
    expect(edits.withSetting(long, length, 2)).toEqual({ name: "laser", spec: {} });
    expect(edits.withPart({ type: "cruiser", gear: [long] }, laser).gear).toHaveLength(2);
  });

  it("of the force put what is out of reach last", () => {
    const level = { ...length, name: "level", label: "Level" };
    const types = [type("scout", [part("ray", { least: { level: 3 } }), laser])];
    const listed = (spec: Spec) =>
      edits.withinReach({ types, settings: [level] }, spec).types[0]?.gear?.map((p) => p.group);
    expect(listed({})).toEqual(["Guns", "Needs a higher Level"]);
    expect(listed({ level: 3 })).toEqual(["Guns", "Guns"]);
  });

  it("of a unit are dormant in a force that they are not for", () => {
    const rank: SpecField = { ...length, name: "rank", only: [["length", 3]] };
    const types = [{ ...scout, settings: [rank] }];
    const dormant = (spec: Spec) =>
      edits.withinReach({ types, settings: [length] }, spec).types[0]?.settings?.[0]?.dormant;
    expect([dormant({}), dormant({ length: 3 })]).toEqual([true, undefined]);
  });
});

describe("gear", () => {
  it("joins the entry on the default mount, and no other", () => {
    expect(edits.withPart(cruiser.starter, laser).gear).toEqual([{ name: "laser", count: 2 }]);
    const fixed = edits.withGear(cruiser.starter, 0, { mount: "fixed" });
    const both = edits.withPart(fixed, laser);
    expect(both.gear?.map(({ mount }) => mount)).toEqual(["fixed", "turret"]);
    expect(edits.fitted(both, laser)).toBe(2);
    expect(edits.withoutPart(both, laser)).toEqual(fixed);
  });

  it("leaves no entry at a count of 0, and never changes the starter", () => {
    expect(edits.withoutPart(cruiser.starter, laser).gear).toEqual([]);
    expect(edits.withoutPart(cruiser.starter, bay).gear).toEqual([{ name: "laser" }]);
  });

  it("opens a hold, which stays in sight while anything is in it", () => {
    expect(edits.hasHold(offer, cruiser.starter)).toBe(false);
    expect(edits.hasHold(offer, edits.withPart(cruiser.starter, bay))).toBe(true);
    expect(edits.hasHold(offer, { type: "cruiser", carries: [scout.starter] })).toBe(true);
  });
});

describe("units", () => {
  it("share an entry only if they are unnamed and have nothing to choose", () => {
    expect(edits.withUnit([scout.starter], scout)).toEqual([[{ type: "scout", count: 2 }], 0]);
    expect(edits.withUnit([{ type: "scout", name: "Ace" }], scout)[1]).toBe(1);
    expect(edits.withUnit([cruiser.starter], cruiser)[1]).toBe(1);
  });

  it("keep a chosen outfit through a change of type, but not the starter's", () => {
    const named = { ...cruiser.starter, name: "Ace" };
    expect(edits.retyped(offer, named, "scout")).toEqual({ type: "scout", name: "Ace" });
    const fitted = edits.withPart(named, bay);
    expect(edits.retyped(offer, fitted, "scout")).toEqual({ ...fitted, type: "scout" });
  });

  it("are numbered apart when duplicated", () => {
    const units = ["Ace", "Ace 2"].map((name) => ({ type: "scout", name }));
    for (const unit of units) expect(edits.duplicated(unit, units).name).toBe("Ace 3");
  });

  it("have a trait once", () => {
    const twice = edits.withTrait(edits.withTrait(scout.starter, "fast", true), "fast", true);
    expect(twice.traits).toEqual(["fast"]);
    expect(edits.withTrait(twice, "fast", false).traits).toEqual([]);
  });
});

it("takes a force to be the same once the server has tidied it", () => {
  const saved = { game: "g", name: "A B", unit: [{ type: "scout" }] };
  const typed = { unit: [{ count: 1, gear: [], type: "scout" }], name: " A  B", game: "g" };
  expect(edits.sameForce(saved, typed)).toBe(true);
  expect(edits.sameForce(saved, { ...saved, unit: [{ type: "scout", count: 2 }] })).toBe(false);
});

it("undoes a typed name in one step, and the opening of another force", () => {
  const bench = new Workbench("g");
  bench.edit({ unit: [scout.starter] });
  for (const name of ["A", "Ac", "Ace"]) bench.edit({ name }, "name");
  const ace = bench.state.sheet;
  bench.open({ game: "g" }, "");
  expect(bench.state.sheet.id).not.toBe(ace.id);
  bench.undo();
  expect(bench.state.sheet).toEqual(ace);
  bench.undo();
  expect(bench.state.sheet.force).toEqual({ game: "g", unit: [scout.starter] });
  bench.redo();
  expect(bench.state.sheet).toEqual(ace);
});

it.each([
  ["LASERS heavy", ["heavy laser"]],
  ["torpedoes", ["Anti-matter torpedo"]],
  ["antimatter", ["Anti-matter torpedo"]],
  ["hangar", ["bay"]],
  ["epee", ["Épée"]],
  ["blast guns", ["Anti-matter torpedo"]],
  ["(", []],
])("finds the parts for %s", (query, names) => {
  const parts = [
    part("heavy laser"),
    part("Anti-matter torpedo", { blurb: "Blast 3" }),
    part("bay", { aliases: ["hangar"] }),
    part("Épée"),
  ];
  expect(matching(parts, query).map(({ name }) => name)).toEqual(names);
});
