import { expect, test } from "vitest";
import { minutes, percent, verdict } from "./text";

test("only certainty is shown as 0% or 100%", () => {
  expect([0, 0.001, 1 / 6, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "17%", ">99%", "100%"]);
});

test("the clock rounds up and stops at zero", () => {
  expect([600, 59.2, 5, -3].map(minutes)).toEqual(["10:00", "1:00", "0:05", "0:00"]);
});

test("a verdict names every winner", () => {
  const seats = ["A", "B"].map((name) => ({ name, player: "human", playing: true }));
  expect([[], [1], [0, 1]].map((winners) => verdict(seats, winners))).toEqual([
    "A draw",
    "Victory to B",
    "Victory to A and B",
  ]);
});
