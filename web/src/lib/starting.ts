import { createGame } from "../api/routes";
import type { NewGame } from "../api/types";
import { remember } from "./memory";
import { go, links } from "./router";

/** Creates a game and sits down at it. */
export async function startGame(setup: NewGame) {
  const { id } = await createGame(setup);
  remember(id, { setup });
  go(links.table(id));
}
