import { expect, test } from "vitest";
import { firstToShow, nearest, signed, spread } from "./figures";

test("an estimate is not given decimals, and nothing has a sign", () => {
  expect([signed(-0.1234, true), signed(0.1234, false)]).toEqual(["−12.3", "+12"]);
  expect([signed(-0.0001, true), signed(0.004, false)]).toEqual(["0", "0"]);
});

test("a review opens on the player's own worst slip, if there was one", () => {
  const slip = { played: "", better: "", answer: null, reason: "", cost: 0.1 };
  const points = [0, 1, 0].map((seat, n) => ({
    move: 10 * n,
    round: 1,
    chances: [],
    slip: { ...slip, seat },
  }));
  const review = { points, costliest: [10, 20, 0] };
  expect(firstToShow(review, (seat) => seat === 0)).toBe(2);
  expect(firstToShow(review, () => false)).toBe(1);
});

test("a mark catches a tap that is near it", () => {
  const xs = [0, 10, 20, 30];
  expect(nearest(xs, 12, [], 9)).toBe(1);
  expect(nearest(xs, 12, [2], 9)).toBe(2);
  expect(nearest(xs, 12, [3], 9)).toBe(1);
});

test("marks do not hide each other or leave the graph", () => {
  const marks = [0, 5, 50].map((x) => ({ x, y: 90 }));
  expect(spread(marks, 20, [0, 100]).map(({ y }) => y)).toEqual([90, 70, 90]);
});
