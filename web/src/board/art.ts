/** Puts a game's sprites and stylesheet in the document. One game's art is there at a time. */

import * as api from "../api/routes";

const holder = document.createElement("div");
holder.className = "wt-unseen";
holder.ariaHidden = "true";

/** Resolves once a board can be drawn and its text measured. */
export async function loadArt(title: string) {
  if (holder.dataset.title === title) return;
  const sprites = new DOMParser().parseFromString(await api.sprites(title), "image/svg+xml");
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = api.artUrl(title, "style.css");
  const styled = new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
  holder.replaceChildren(link, sprites.documentElement);
  holder.dataset.title = title;
  document.body.append(holder);
  await Promise.all([styled, document.fonts.load('1em "Exo 2 Variable"')]);
}
