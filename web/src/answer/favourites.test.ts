import { expect, test } from "vitest";
import type { Shelf } from "../api/types";
import { draftOf, MOST_KEPT, onOffer, toggled } from "./favourites";

const fire = (sp: number) => ({
  label: "Fire",
  detail: `${sp} SP`,
  values: { effect: "fire", sp },
});
const shelf = (...effect: string[]): Shelf => ({
  name: "effects",
  label: "Effects",
  base: { action: "order", unit: "A1" },
  needs: { effect },
});

test("keeping one twice forgets it, and the oldest makes room", () => {
  expect(toggled([fire(1), fire(2)], fire(1))).toEqual([fire(2)]);
  const full = Array.from({ length: MOST_KEPT }, (_, sp) => fire(sp));
  expect(toggled(full, fire(99))).toEqual([...full.slice(1), fire(99)]);
});

test("a favourite is offered only where the shelf has a use for it, and joins its base", () => {
  expect([shelf("fire"), shelf("heal")].map((each) => onOffer(each, fire(3)))).toEqual([
    true,
    false,
  ]);
  expect(draftOf(shelf(), fire(3))).toEqual({ action: "order", unit: "A1", effect: "fire", sp: 3 });
});
