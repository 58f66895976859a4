/** One function for each route that the client uses. */

import { ApiError, blob, json, request } from "./http";
import type * as T from "./types";

/** Remembers what never changes while the server runs. A failure is asked for again. */
function cached<V>(load: (id: string) => Promise<V>): (id: string) => Promise<V> {
  const known = new Map<string, V>();
  return async (id) => {
    const value = known.get(id) ?? (await load(id));
    known.set(id, value);
    return value;
  };
}

function named<V extends { id: string }>(all: V[], id: string, missing: string): V {
  const found = all.find((each) => each.id === id);
  if (!found) throw new ApiError(404, missing);
  return found;
}

const titleList = cached((path) => json<T.TitleInfo[]>("GET", path));

export const titles = () => titleList("/titles");
export const title = async (id: string) => named(await titles(), id, "There is no such game.");
export const rules = cached((id) => json<T.Rule[]>("GET", `/titles/${id}/rules`));
export const sprites = cached((id) => request("GET", `/titles/${id}/art/sprites.svg`));
export const artUrl = (id: string, file: string) => `/api/titles/${id}/art/${file}`;
export const templateUrl = (id: string) => `/api/titles/${id}/house-rules/template`;

const limitList = cached((path) => json<Record<string, number>>("GET", path));
export const limits = () => limitList("/limits");

/** Types that share their gear are sent with one list of it between them. */
function unabridged({ offer, ...rest }: T.CatalogueInfo): T.CatalogueInfo {
  const gearOf = (type: T.UnitType) =>
    (offer.types.find(({ name }) => name === type.gear_of) ?? type).gear;
  const types = offer.types.map((type) => ({ ...type, gear: gearOf(type) }));
  return { ...rest, offer: { ...offer, types } };
}

/** The routes of one title that read a player's files, or serve the force builder. */
export function titleRoutes({ id }: T.TitleInfo, house_rules?: T.Options) {
  const path = `/titles/${id}`;
  const post = <V>(route: string, body: object) => json<V>("POST", `${path}/${route}`, { body });
  const judge = <V>(route: string, body: object) => post<V>(route, { ...body, house_rules });
  const asFile = (force: T.Force) => ({ text: JSON.stringify(force) });
  const rejudged = (saved: T.ForceInfo) =>
    judge<T.CheckedForce>("forces/check", asFile(saved.force)).then(
      ({ verdict: { legal, summary } }) => ({ ...saved, legal, summary }),
      () => saved,
    );
  return {
    catalogue: (options: T.Options) =>
      judge<T.CatalogueInfo>("catalogue", { options }).then(unabridged),
    readForce: (file: T.FileText) => judge<T.CheckedForce>("forces/check", file),
    /** Under `options`, or else the force's own. */
    check: (force: T.Force, options?: T.Options) =>
      judge<T.CheckedForce>("forces/check", { ...asFile(force), options }),
    blueprint: (force: T.Force) => judge<T.Blueprint>("forces/blueprint", asFile(force)),
    patterns: (options: T.Options) =>
      judge<{ patterns: T.Pattern[] }>("forces/patterns", { options }),
    random: (options: T.Options, like?: T.Force) =>
      judge<T.CheckedForce>("forces/random", { options, like: like && asFile(like) }),
    toml: (force: T.Force) => request("POST", `${path}/forces/export`, { body: asFile(force) }),
    cards: (paper: T.Paper, force?: T.Force) =>
      blob("POST", `${path}/cards`, {
        body: { paper, force: force && asFile(force), house_rules },
      }),
    library: async () => {
      const saved = await json<T.ForceInfo[]>("GET", `${path}/library`);
      return house_rules ? Promise.all(saved.map(rejudged)) : saved;
    },
    save: (saved: string, force: T.Force) =>
      request("PUT", `${path}/library/${saved}`, { body: asFile(force) }),
    remove: (saved: string) => request("DELETE", `${path}/library/${saved}`),
    readScenario: (file: T.FileText, under: T.Options) =>
      post<T.ScenarioInfo>("scenarios/check", { ...file, house_rules: under }),
    readHouseRules: (file: T.FileText) => post<{ options: T.Options }>("house-rules/check", file),
  };
}

/** The routes of one title that serve the battlefield editor. */
export function editorRoutes({ id }: T.TitleInfo) {
  const path = `/titles/${id}/editor`;
  const post = <V>(route: string, body: object) => json<V>("POST", `${path}/${route}`, { body });
  return {
    info: () => json<T.EditorInfo>("GET", path),
    open: (scenario: string | T.FileText) => post<T.Drawing>("open", { scenario }),
    random: (drawing: T.Drawing) => post<T.Drawing>("random", { drawing }),
    check: (drawing: T.Drawing) => post<T.Review>("check", { drawing }),
    toml: (drawing: T.Drawing) => request("POST", `${path}/export`, { body: { drawing } }),
  };
}

export const games = () => json<T.GameSummary[]>("GET", "/games");
export const game = async (id: string) =>
  named(await games(), id, "This browser has no such game. It may have been deleted.");
export const createGame = (body: T.NewGame) => json<T.Created>("POST", "/games", { body });
export const importGame = (body: Blob) => json<T.Created>("POST", "/games/import", { body });

/** A table's requests wait for each other, so one that a dead link swallowed must end. */
const patience = 30_000;

/** The routes of one game, as one seat or, for null, as a spectator. */
export function seatRoutes(summary: T.GameSummary, seat: number | null) {
  const token = (seat !== null && summary.tokens[seat]) || summary.watch_token;
  const path = `/games/${summary.id}`;
  return {
    screen: (body: T.ScreenRequest) =>
      json<T.Screen>("POST", `${path}/screen`, { token, body, patience }),
    frames: (start: number, count: number, shape: T.Shape) =>
      json<T.Frames>("GET", `${path}/frames?start=${start}&count=${count}&shape=${shape}`, {
        token,
        patience,
      }),
    answer: (revision: number, answer: T.Answer) =>
      request("POST", `${path}/answers`, { token, body: { revision, answer }, patience }),
    auto: (revision: number) => request("POST", `${path}/auto`, { token, body: { revision } }),
    orders: (body: Record<string, string>) => request("PUT", `${path}/orders`, { token, body }),
    record: () => request("GET", `${path}/record`, { token }),
    remove: () => request("DELETE", path, { token }),
  };
}

export type SeatRoutes = ReturnType<typeof seatRoutes>;

/** The seats whose tokens this browser holds. */
export function heldSeats(summary: T.GameSummary): number[] {
  return summary.tokens.flatMap((token, seat) => (token ? [seat] : []));
}
