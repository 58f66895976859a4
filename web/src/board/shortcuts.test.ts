import { expect, test } from "vitest";
import type { Group, Scene } from "../api/types";
import { shortcutFor, shortcutsOf } from "./shortcuts";

const spot = (label: string, key: string, ...children: Group[]): Group => ({
  type: "group",
  hotspot: { label, key },
  children,
});

const scene: Scene = {
  width: 1,
  height: 1,
  nodes: [spot("Next", "n", spot("Previous", "N")), spot("Late", "n"), spot("Reserved", "u")],
  measured: { frame: [0, 0, 1, 1], dock: [spot("All", "a"), spot("Digit", "1")] },
};

test("a key goes to the first hotspot that asks for it, unless the table uses it", () => {
  const labels = [...shortcutsOf(scene).values()].map(({ label }) => label);
  expect(labels).toEqual(["Next", "Previous", "All"]);
});

test("a capital stands for its small letter only if it has no use of its own", () => {
  expect(["N", "A"].map((key) => shortcutFor(scene, key)?.label)).toEqual(["Previous", "All"]);
});
