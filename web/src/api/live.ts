import type { GameSummary } from "./types";

const FIRST_REFUSAL_CODE = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

type Followed = Pick<GameSummary, "id" | "tokens" | "watch_token">;

/** Follows a game's WebSocket, reconnecting until the returned function is called. */
export function follow(game: Followed, onUpdate: () => void, onLost: () => void): () => void {
  const url = new URL(`/api/games/${game.id}/live`, location.href.replace(/^http/, "ws"));
  let socket: WebSocket;
  let retry: number | undefined;
  let wait = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(url);
    // A seat's token, because the clock runs only while a player is connected.
    socket.onopen = () => socket.send(game.tokens.find(Boolean) ?? game.watch_token);
    socket.onmessage = () => {
      wait = FIRST_RETRY_MS;
      onUpdate();
    };
    socket.onclose = ({ code }) => {
      // The server turned us away, perhaps because the game was deleted. A request will say why.
      if (code >= FIRST_REFUSAL_CODE) return onUpdate();
      onLost();
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
  }

  connect();
  return () => {
    clearTimeout(retry);
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
