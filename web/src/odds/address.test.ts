import { expect, test } from "vitest";
import { type Inquiry, inquiryIn, queryOf } from "./address";

test("an address gives back all that was put in it, and has no slash to split it", () => {
  const inquiry: Inquiry = {
    view: "table",
    keys: { skill: "1d6+1", range: '7 1/2"' },
    beside: [{ weapon: "a&b=c" }, { range: "19 cm" }],
    fractions: true,
    forces: ["*eJw-_", "raiders"],
    figure: "kill",
    options: { "game.rule.on": false, "game.rule.list": [1, 2] },
  };
  expect(inquiryIn(queryOf(inquiry))).toEqual(inquiry);
  expect(queryOf(inquiry)).not.toContain("/");
});

test("an option may be written as it is in the terminal", () => {
  expect(inquiryIn(".option=game.rule=off").options).toEqual({ "game.rule": "off" });
});
