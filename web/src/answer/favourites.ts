/** Parts of answers that a player keeps on this device. The scene says what they are good for. */

import type { Answer, Favourite, Shelf } from "../api/types";
import { store, stored } from "../lib/memory";

/** On one shelf. The oldest makes room. */
export const MOST_KEPT = 12;

const isFavourite = (kept: Partial<Favourite> | null): kept is Favourite =>
  typeof kept?.label === "string" &&
  typeof kept.detail === "string" &&
  typeof kept.values === "object" &&
  kept.values !== null;

/** Whatever else is in the store is passed over. */
export function keptOn(game: string, shelf: string): Favourite[] {
  const kept = stored<unknown>(`favourites.${game}.${shelf}`);
  return Array.isArray(kept) ? kept.filter(isFavourite) : [];
}

export const keepOn = (game: string, shelf: string, kept: Favourite[]) =>
  store(`favourites.${game}.${shelf}`, kept);

export const alike = (a: Favourite, b: Favourite | null | undefined) =>
  a.label === b?.label && a.detail === b.detail;

/** With this one, or without it if it is there. */
export const toggled = (kept: Favourite[], one: Favourite) =>
  kept.some((each) => alike(each, one))
    ? kept.filter((each) => !alike(each, one))
    : [...kept, one].slice(-MOST_KEPT);

export const onOffer = ({ needs }: Shelf, { values }: Favourite) =>
  Object.entries(needs).every(([key, allowed]) => allowed.some((each) => each === values[key]));

export const draftOf = ({ base }: Shelf, { values }: Favourite): Answer => ({ ...values, ...base });
