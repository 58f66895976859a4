import type { Die } from "../api/types";

/** How long after one wave of a cascade the next is thrown. */
export const WAVE_MS = 480;

export function waves(dice: Die[]): Die[][] {
  const numbers = new Set(dice.map((die) => die.wave ?? 0));
  return [...numbers]
    .sort((a, b) => a - b)
    .map((number) => dice.filter((die) => (die.wave ?? 0) === number));
}
