/** What this device remembers of each game. These are comforts: play works without them. */

import type { NewGame } from "../api/types";

interface Memory {
  /** The last move that was shown here. */
  seen?: number;
  /** The seats that answered here, oldest first, less the answers that were taken back. */
  answered?: number[];
  /** How the game was set up, for "Play again". */
  setup?: NewGame;
}

const key = (game: string) => `wartable.game.${game}`;

export function recall(game: string): Memory {
  try {
    return JSON.parse(localStorage.getItem(key(game)) ?? "{}");
  } catch {
    return {};
  }
}

/** Null forgets the game. */
export function remember(game: string, change: Memory | null) {
  try {
    if (change) localStorage.setItem(key(game), JSON.stringify({ ...recall(game), ...change }));
    else localStorage.removeItem(key(game));
  } catch {
    // Storage is full or switched off.
  }
}
