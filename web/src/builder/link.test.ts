import { expect, it } from "vitest";
import { packed, packedIn, unpacked } from "./link";

const force = {
  game: "g",
  name: "<b>Nuée</b> 旗 ✅ /#?",
  options: { "g.limit": 15 },
  unit: Array.from({ length: 30 }, (_, n) => ({ type: "minifig", name: `Trooper ${n}` })),
};

it("carries a whole force in a short link of plain characters", async () => {
  const text = await packed(force);
  expect(text).toMatch(/^[\w-]{1,400}$/);
  expect(JSON.parse((await unpacked(text)).text)).toEqual(force);
});

it("refuses a link that is cut short, changed or too long", async () => {
  const text = await packed(force);
  const changed = text.slice(0, 40) + (text[40] === "A" ? "B" : "A") + text.slice(41);
  for (const damaged of [text.slice(0, -6), changed, "%%", ""]) {
    await expect(unpacked(damaged)).rejects.toThrow("damaged");
  }
  await expect(unpacked("A".repeat(50_001))).rejects.toThrow("too long");
});

it("finds the force in a pasted link that a message has wrapped", () => {
  expect(packedIn(" <http://localhost:1/#/build/g/force/ab-\nc_d>.")).toBe("ab-c_d");
  expect(() => packedIn("http://localhost:1/#/play/ab")).toThrow("not a link to a force");
});
