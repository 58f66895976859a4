import { expect, test } from "vitest";
import { search, splitAtMatches } from "./search";

const cost = { id: "game.fire.cost", text: "Weapons cost Power.", section: "Fire", option: false };
const move = {
  id: "game.move.free",
  text: "Moving costs nothing.",
  section: "Move",
  option: false,
};

test("every word must occur, in the text, the id or the section", () => {
  expect(search([cost, move], " COST  fire")).toEqual([["Fire", [cost]]]);
  expect(search([cost, move], "")).toHaveLength(2);
});

test("a query is never a pattern", () => {
  expect(splitAtMatches("Roll 2d6+1 (or 2d66).", "6+ (")).toEqual([
    "Roll 2d",
    "6+",
    "1 ",
    "(",
    "or 2d66).",
  ]);
});
