import { expect, test } from "vitest";
import { type Area, centred, including, tethered } from "./view";

const WINDOW: Area = [0, 0, 400, 200];
const VIEW = { x: 0, y: 0, scale: 10 };

test("an area is centred as large as will fit", () => {
  expect(centred([0, 0, 100, 100], WINDOW)).toEqual({ x: 100, y: 0, scale: 2 });
});

test("to include an area, the view stays, else pans, else zooms out", () => {
  expect(including(VIEW, [5, 5, 10, 10], WINDOW)).toEqual(VIEW);
  expect(including(VIEW, [50, 5, 50, 5], WINDOW)).toEqual({ x: -100, y: 0, scale: 10 });
  expect(including(VIEW, [0, 10, 80, 10], WINDOW)).toMatchObject({ x: 0, scale: 5 });
});

test("the table cannot be panned out of the middle of the window", () => {
  expect(tethered({ x: 900, y: -900, scale: 10 }, [0, 0, 24, 24], WINDOW)).toEqual({
    x: 200,
    y: -140,
    scale: 10,
  });
});
