/** Puts a game's sprites and stylesheet in the document. One game's art is there at a time. */

import * as api from "../api/routes";

const holder = document.createElement("div");
holder.className = "wt-unseen";
holder.ariaHidden = "true";

const guests = new Map<string, Promise<unknown>>();

async function fetchArt(title: string) {
  const sprites = new DOMParser().parseFromString(await api.sprites(title), "image/svg+xml");
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = api.artUrl(title, "style.css");
  const styled = new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
  return { elements: [link, sprites.documentElement], styled };
}

/** Resolves once a board can be drawn and its text measured. */
export async function loadArt(title: string) {
  if (holder.dataset.title === title) return;
  const { elements, styled } = await fetchArt(title);
  guests.clear();
  holder.replaceChildren(...elements);
  holder.dataset.title = title;
  document.body.append(holder);
  await Promise.all([styled, document.fonts.load('1em "Exo 2 Variable"')]);
}

/** Adds the art of another game, which draws some scenes of the one that is loaded. */
export function loadGuest(title: string) {
  const loading =
    guests.get(title) ??
    fetchArt(title).then(
      ({ elements, styled }) => {
        holder.append(...elements);
        return styled;
      },
      () => guests.delete(title),
    );
  guests.set(title, loading);
  return loading;
}
