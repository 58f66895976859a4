/** What this device remembers. These are comforts: play works without them. */

import type { NewGame } from "../api/types";

interface Memory {
  /** The last move that was shown here. */
  seen?: number;
  /** The seats that answered here, oldest first, less the answers that were taken back. */
  answered?: number[];
  /** How the game was set up, for "Play again". */
  setup?: NewGame;
  /** The number of the last line of chat that was shown here. */
  read?: number;
  /** The hash of the dice's seed, as it was first published. */
  seedHash?: string;
}

type Place = "localStorage" | "sessionStorage";

export function stored<T>(key: string, place: Place = "localStorage"): T | null {
  try {
    return JSON.parse(window[place].getItem(`wartable.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Null removes what is there. */
export function store(key: string, value: unknown, place: Place = "localStorage") {
  try {
    if (value === null) window[place].removeItem(`wartable.${key}`);
    else window[place].setItem(`wartable.${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

export const recall = (game: string) => stored<Memory>(`game.${game}`) ?? {};

/** Null forgets the game. */
export function remember(game: string, change: Memory | null) {
  store(`game.${game}`, change && { ...recall(game), ...change });
}
