/** The routes of the table companion, and their types. */

import { ApiError, json, request, UNREACHABLE } from "../api/http";
import type { components } from "../api/schema";

type Schemas = components["schemas"];

export type Card = Schemas["Card"];
export type Entry = Schemas["TableEntry"];
export type TableSheet = Schemas["TableSheet"];
export type Track = Schemas["Track"];

/** A weak signal does not fail a request: it leaves it hanging. */
const PATIENCE_MS = 10_000;

function soon<T>(response: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new ApiError(UNREACHABLE, "The server does not answer."));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    response.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function companionRoutes(id: string, token: string) {
  const path = `/games/${encodeURIComponent(id)}`;
  const post = (route: string, body: object) =>
    soon(json<TableSheet>("POST", `${path}/companion${route}`, { token, body }));
  return {
    sheet: (glance: Schemas["Glance"]) => post("", glance),
    enter: (entry: Entry) => post("/entries", entry),
    invitation: () => json<Schemas["Link"]>("GET", `${path}/companion/invitation`, { token }),
    record: () => request("GET", `${path}/record`, { token }),
  };
}
