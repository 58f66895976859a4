/** The routes for hints and reviews, and their types. */

import { json } from "../api/http";
import type { components } from "../api/schema";
import type { Created, GameSummary } from "../api/types";

type Schemas = components["schemas"];

export type Advice = Schemas["Advice"];
export type GameReview = Schemas["GameReview"];
export type PastPosition = Schemas["PastPosition"];
export type Point = Schemas["ReviewPoint"];
export type ReviewState = Schemas["ReviewState"];
export type Side = Schemas["SideAccount"];

export function askHint({ id, tokens }: GameSummary, seat: number, revision: number) {
  const sending = { token: tokens[seat] ?? undefined, body: { revision } };
  return json<Advice>("POST", `/games/${id}/hint`, sending);
}

/** A finished game has no secrets, so a spectator's token serves everyone. */
export function reviewRoutes({ id, watch_token: token }: GameSummary) {
  const path = `/games/${id}`;
  return {
    review: (exact: boolean) =>
      json<ReviewState>("GET", `${path}/review?exact=${exact}`, { token }),
    position: (body: Schemas["PositionRequest"]) =>
      json<PastPosition>("POST", `${path}/review/position`, { token, body }),
    playOn: (body: Schemas["PlayOn"]) => json<Created>("POST", `${path}/play-on`, { token, body }),
  };
}
