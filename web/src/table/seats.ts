import type { Screen } from "../api/types";

/** The seat that a device with these seats should act for: one that is asked, else the same. */
export function seatToShow({ seat, waiting }: Pick<Screen, "seat" | "waiting">, held: number[]) {
  if (seat !== null && waiting.includes(seat)) return seat;
  return waiting.find((each) => held.includes(each)) ?? seat;
}
