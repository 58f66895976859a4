import { describe, expect, it } from "vitest";
import type { Grip, Offer, Part, Sheet, SpecField, Unit } from "../../api/types";
import { boarded, landed, retyped } from "../edits";
import { programsOf, split, withComponent } from "./changes";
import { landing, nudged } from "./grips";

const x: SpecField = { name: "x", label: "", rule: "", kind: "number", default: 0 };
const part = (name: string, more: Partial<Part> = {}): Part => ({
  name,
  label: name,
  group: "",
  blurb: "",
  rule: "",
  ...more,
});
const [gun, line] = [part("gun", { settings: [x] }), part("line", { follows: "brain" })];
const type = (name: string, choices: string[]) => ({
  ...part(name),
  sprite: "",
  starter: { type: name },
  gear: [gun, line, part("brain")],
  settings: [x, { ...x, name: "drive", kind: "choice" as const, choices }],
});
const offer: Offer = { types: [type("car", ["wheels"]), type("boat", ["oars"])] };
const car = (...names: string[]): Unit => ({ type: "car", gear: names.map((name) => ({ name })) });

describe("a grip", () => {
  const axis = (key: string) => ({ key, origin: 1, step: -0.5, low: 0, high: 4 });
  const stops = [-9, 9].map((at): NonNullable<Grip["stops"]>[number] => ({
    at: [at, 0],
    spec: { on: `${at}` },
  }));
  const grip: Grip = { label: "", at: [0, 0], across: axis("x"), spec: { on: "" }, stops };

  it("lands on the nearest step within its limits, or on a stop that is nearer", () => {
    expect(landing(grip, [-0.4, 3])).toEqual({ at: [-0.5, 0], spec: { on: "", x: 3 } });
    expect(landing(grip, [3, 0])?.spec).toEqual({ on: "", x: 0 });
    expect(landing(grip, [6, 0])?.spec).toEqual({ on: "9" });
  });

  it("is nudged the way of the arrow, or round its stops", () => {
    expect(nudged(grip, [0, 0], [1, 0])?.spec.x).toBe(1);
    expect(nudged({ label: "", at: [9, 0], stops }, [9, 0], [1, 0])?.at).toEqual([-9, 0]);
  });
});

describe("gear", () => {
  it("is added where the sheet says, with only the settings that it has", () => {
    const openings = [{ parts: ["gun"], spec: { x: 2, story: 3 } }];
    const sheet: Sheet = { label: "", frame: [0, 0, 1, 1], nodes: [], openings };
    const [unit, place] = withComponent(car("gun"), gun, sheet);
    expect([place, unit.gear]).toEqual([1, [{ name: "gun" }, { name: "gun", spec: { x: 2 } }]]);
  });

  it("is a step of the last leader before it", () => {
    const unit = car("line", "brain", "line", "gun", "line", "brain");
    expect([...programsOf(offer, unit, [line])]).toEqual([
      [1, [2, 4]],
      [5, []],
    ]);
  });

  it("can be set apart", () => {
    const { gear } = split({ type: "car", gear: [{ name: "gun", count: 3 }] }, 0);
    expect(gear?.map(({ count }) => count)).toEqual([2, 1]);
  });

  it("stays through a change of type, which drops the choices that the new one lacks", () => {
    const boat = retyped(offer, { ...car("gun"), spec: { x: 4, drive: "wheels" } }, "boat");
    expect(boat).toEqual({ ...car("gun"), type: "boat", spec: { x: 4 } });
  });
});

describe("boarding", () => {
  it("takes one for each carrier, and landing gives them back", () => {
    const [units, place] = boarded(
      [
        { type: "man", count: 2 },
        { type: "car", count: 2 },
      ],
      0,
      1,
    );
    expect([units, place]).toEqual([
      [{ type: "car", count: 2, carries: [{ type: "man", count: 1 }] }],
      0,
    ]);
    expect(landed(units, 0, 0)).toEqual([
      { type: "car", count: 2, carries: [] },
      { type: "man", count: 2 },
    ]);
  });
});
