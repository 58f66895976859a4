import { expect, test } from "vitest";
import type { TitleInfo } from "../api/types";
import { newGame, planFor, reseated } from "./plan";

const seat = { name: "", force: "" };
const scenario = { name: "", blurb: "", guided: false };
const title = {
  id: "game",
  least_seats: 2,
  bots: ["strong", "weak"],
  options: [
    { id: "teams", rule: "teams", section: "", label: "Teams", kind: "teams", default: [] },
  ],
  scenarios: [
    { ...scenario, id: "pairs", seats: [seat, seat, seat, seat], options: { teams: [1, 1, 2, 2] } },
    { ...scenario, id: "random", seats: [], options: {} },
  ],
} as Partial<TitleInfo> as TitleInfo;

test("the first plan is one person against the usual bot, with no option changed", () => {
  expect(newGame(title, planFor(title))).toMatchObject({
    scenario: "pairs",
    seats: ["human", "strong", "strong", "strong"],
  });
  expect(planFor(title).options).toEqual({});
});

test("a scenario without seats gets the least number", () => {
  expect(planFor(title, title.scenarios[1]).seats).toHaveLength(2);
});

test("two teams remain when one of them loses all its seats", () => {
  expect(reseated(title, planFor(title), [0, 1]).options).toEqual({ teams: [1, 2] });
});

test("a new seat joins the smallest team", () => {
  expect(reseated(title, planFor(title), [0, 1, 2, 4]).options).toEqual({ teams: [1, 1, 2, 2] });
});

test("a scenario's teams replace those chosen for the one before", () => {
  const before = reseated(title, planFor(title), [1, 2, 3]);
  expect(planFor(title, title.scenarios[0], before).options).toEqual({});
});

test("teams follow their seats when one is removed or added", () => {
  expect(reseated(title, planFor(title), [1, 2, 3]).options).toEqual({ teams: [1, 2, 2] });
  expect(reseated(title, planFor(title), [0, 1, 2, 3, 4]).options.teams).toHaveLength(5);
});
