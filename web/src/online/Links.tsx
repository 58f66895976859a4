import { useState } from "preact/hooks";
import type { GameSummary } from "../api/types";
import type { Room } from "./api";
import { callName } from "./company";
import { ShareLink } from "./ShareLink";

/** Every link that this browser can give out. A seat's is never shown until it is asked for. */
export function Links({ game, room }: { game: GameSummary; room: Room }) {
  const vacancy = game.invitation && room.chairs.some(({ taken }) => !taken);
  const offers = [
    {
      token: vacancy ? game.invitation : null,
      name: "Invite a player",
      label: "Invitation link",
      note: "Whoever opens it can take an open seat.",
    },
    {
      token: game.watch_token,
      name: "Invite spectators",
      label: "Spectator link",
      note: "Whoever opens it can watch and chat, but sees no secrets and cannot move.",
    },
    ...game.tokens.map((token, seat) => ({
      token,
      name: room.held.length > 1 ? `Move ${callName(room.chairs[seat])}` : "Change device",
      label: "Seat link",
      note: "Whoever opens it plays this seat and sees its secrets. Keep it to yourself.",
    })),
  ].flatMap(({ token, ...rest }) => (token ? [{ token, ...rest }] : []));
  const [chosen, choose] = useState(game.invitation);
  const shown = offers.find(({ token }) => token === chosen);
  return (
    <section class="wt-stack" aria-label="Links">
      <div class="wt-buttons">
        {offers.map(({ token, name }) => (
          <button
            key={token}
            type="button"
            class="wt-chip"
            aria-pressed={token === chosen}
            onClick={() => choose(token === chosen ? null : token)}
          >
            {name}
          </button>
        ))}
      </div>
      {shown && (
        <ShareLink key={shown.token} id={game.id} asked={chosen !== game.invitation} {...shown} />
      )}
    </section>
  );
}
