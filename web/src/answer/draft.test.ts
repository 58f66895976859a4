import { describe, expect, it, test } from "vitest";
import type { Choice, Decision, Param } from "../api/types";
import { firstOpen, holds, isFolded, isWhole, tidy, withValue } from "./draft";

const named = (name: string) => ({ name, label: name, rule: "rule" });
const number = (name: string, low: number, high: number, start?: number): Param => ({
  ...named(name),
  type: "number",
  low,
  high,
  default: start,
});
const lane: Choice = {
  ...named("lane"),
  type: "choice",
  options: [
    { value: "bow", label: "Bow", params: [number("weapons", 1, 4, 2)] },
    { value: "port", label: "Port", params: [number("weapons", 1, 2)] },
  ],
};
const asking = (...params: Param[]): Decision => ({
  seat: 0,
  topic: "fire",
  prompt: "",
  rule: "rule",
  actions: [{ ...named("fire"), params }],
});

test("a lone action is chosen, and of two neither is", () => {
  const one = asking();
  expect(tidy(one, null)).toEqual({ action: "fire" });
  expect(tidy({ ...one, actions: [...one.actions, named("hold")] }, null)).toBeNull();
});

test("a lone option and the defaults under it are filled in", () => {
  const decision = asking({ ...lane, options: lane.options.slice(0, 1) });
  expect(tidy(decision, null)).toEqual({ action: "fire", lane: "bow", weapons: 2 });
});

test("a draft is whole only when every choice is made", () => {
  const decision = asking(lane);
  expect(isWhole(decision, tidy(decision, null))).toBe(false);
  expect(firstOpen([lane], { action: "fire" })).toBe(lane);
  expect(isWhole(decision, tidy(decision, { lane: "port" }))).toBe(true);
});

test("numbers are kept in range and strange keys are dropped", () => {
  const draft = tidy(asking(lane), { lane: "port", weapons: 4, colour: "red" });
  expect(draft).toEqual({ action: "fire", lane: "port", weapons: 2 });
});

test("changing a choice forgets what hung on the old option", () => {
  expect(withValue({ lane: "bow", weapons: 4, other: 1 }, lane, "port")).toEqual({
    lane: "port",
    other: 1,
  });
});

test("a subset that must hold everything is filled in", () => {
  const items = [
    { value: "a", label: "A", copies: 2 },
    { value: "b", label: "B" },
  ];
  const pay = (least: number) => asking({ ...named("pay"), type: "subset", items, least, most: 3 });
  expect(tidy(pay(3), null)?.pay).toEqual(["a", "a", "b"]);
  expect(isWhole(pay(2), tidy(pay(2), { pay: ["a", "gone"] }))).toBe(false);
  expect(isWhole(pay(2), tidy(pay(2), { pay: ["a", "b"] }))).toBe(true);
});

test("records start with their least number of rows, and each row must be whole", () => {
  const decision = asking({
    ...named("shots"),
    type: "records",
    params: [lane],
    least: 2,
    most: 3,
  });
  const half = tidy(decision, { shots: [{ lane: "bow" }] });
  expect(half?.shots).toEqual([{ lane: "bow", weapons: 2 }, {}]);
  expect(isWhole(decision, half)).toBe(false);
  expect(isWhole(decision, tidy(decision, { shots: [{ lane: "bow" }, { lane: "port" }] }))).toBe(
    true,
  );
});

test("a draft holds a part whose lists are equal", () => {
  expect(holds({ action: "lock", lanes: ["a"] }, { lanes: ["a"] })).toBe(true);
  expect(holds({ action: "lock", lanes: ["a"] }, { lanes: ["a", "b"] })).toBe(false);
});

describe("a menu that is spelled out only along the draft", () => {
  const choice = (name: string, options: object[], more = {}) => ({
    type: "choice",
    name,
    label: name,
    rule: "",
    options,
    ...more,
  });
  const sides = [
    { value: "left", label: "" },
    { value: "right", label: "" },
  ];
  const side = choice("side", sides, { default: "right" });
  const units = choice("unit", [
    { value: "A1", label: "", params: [side] },
    { value: "A2", label: "", folded: true },
  ]);
  const decision = { actions: [{ name: "order", params: [units] }] } as unknown as Decision;

  it("keeps what it cannot judge yet, and is not whole until it can", () => {
    const draft = { action: "order", unit: "A2", to: [1, 2] };
    expect(tidy(decision, draft)).toEqual(draft);
    expect([isFolded(decision, draft), isWhole(decision, draft)]).toEqual([true, false]);
  });

  it("keeps a group that was chosen before its menu was", () => {
    const draft = { action: "order", unit: "nobody", units: ["A1", "A2"] };
    expect(tidy(decision, draft)).toEqual({ action: "order", units: ["A1", "A2"] });
  });

  it("fills in a default once it is spelled out", () => {
    const draft = tidy(decision, { action: "order", unit: "A1", to: [1, 2] });
    expect(draft).toEqual({ action: "order", unit: "A1", side: "right" });
    expect(isWhole(decision, draft)).toBe(true);
  });
});
