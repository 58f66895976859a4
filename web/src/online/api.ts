/** The routes for playing with friends, and their types. */

import { json, request } from "../api/http";
import type { components } from "../api/schema";
import type { Force, GameSummary } from "../api/types";

type Schemas = components["schemas"];

export type Chair = Schemas["ChairInfo"];
export type ChatLine = Schemas["ChatLine"];
export type DiceTally = Schemas["DiceTally"];
export type LuckReport = Schemas["LuckReport"];
export type Room = Schemas["RoomInfo"];
export type Terms = Schemas["Terms"];
/** The id of a ready-made force, a force of the player's, or null for the planned one. */
export type ForceChoice = string | Force | null;

export const openRoom = (body: Schemas["NewRoom"]) => json<GameSummary>("POST", "/rooms", { body });

export function roomRoutes(id: string, token: string) {
  const path = `/games/${id}`;
  const send = (method: string, route: string, body?: object) =>
    request(method, `${path}/${route}`, { token, body });
  const ask = <V>(method: string, route: string, body?: object) =>
    json<V>(method, `${path}/${route}`, { token, body });
  return {
    room: () => ask<Room>("GET", "room"),
    luck: () => ask<LuckReport>("GET", "luck"),
    link: () => ask<Schemas["Link"]>("POST", "link", { page: location.origin + location.pathname }),
    join: (move: boolean) => ask<GameSummary>("POST", "join", { move }),
    leave: () => send("POST", "leave"),
    sit: (seat: number, name: string) => send("POST", `seats/${seat}`, { name }),
    free: (seat: number) => send("DELETE", `seats/${seat}`),
    standIn: (seat: number, stand_in: boolean) =>
      send("PUT", `seats/${seat}/stand-in`, { stand_in }),
    name: (name: string) => send("PUT", "name", { name }),
    ready: (ready: boolean, force: ForceChoice) => send("PUT", "ready", { ready, force }),
    say: (text: string, name: string) => send("POST", "chat", { text, name }),
    rematch: () => ask<GameSummary>("POST", "rematch"),
  };
}

/** As one of the browser's seats: this one, or else its first. With none, as a spectator. */
export const routesOf = (game: GameSummary, seat?: number | null) =>
  roomRoutes(game.id, game.tokens[seat ?? -1] ?? game.tokens.find(Boolean) ?? game.watch_token);
