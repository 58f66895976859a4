/** The force that this tab means to bring, which outlasts a reload and a visit to the builder. */

import { store, stored } from "../lib/memory";
import type { ForceChoice } from "./api";

export const chosenForce = (game: string, seat: number) =>
  stored<ForceChoice>(`force.${game}.${seat}`, "sessionStorage");

export const keepForce = (game: string, seat: number, force: ForceChoice) =>
  store(`force.${game}.${seat}`, force, "sessionStorage");
