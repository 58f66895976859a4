import type { GameSummary } from "./types";

const FIRST_REFUSAL_CODE = 4000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 1000;
const TICK_MS = 500;
const PING_AFTER_MS = 900;
/** Silence is counted in ticks, so that a page that was busy does not blame the network. */
const TICKS_UNTIL = { lost: 3, redial: 20 };

type Followed = Pick<GameSummary, "id" | "tokens" | "watch_token">;

/**
 * Follows a game's WebSocket until the returned function is called. A link that dies in silence is
 * reported within 2.5 seconds, and `onUpdate` follows every recovery.
 */
export function follow(
  game: Followed,
  onUpdate: () => void,
  onLost: () => void,
  onRoom?: () => void,
): () => void {
  const url = new URL(`/api/games/${game.id}/live`, location.href.replace(/^http/, "ws"));
  let socket: WebSocket;
  let retry: number | undefined;
  let wait = FIRST_RETRY_MS;
  let heardAt = 0;
  /** Ticks since something was sent that has had no reply; null if nothing is owed. */
  let owed: number | null = null;
  let lost = false;

  function connect() {
    clearTimeout(retry);
    retry = undefined;
    owed = 0;
    socket = new WebSocket(url);
    socket.onopen = () => {
      // A seat's token, because the clock runs only while a player is connected.
      socket.send(game.tokens.find(Boolean) ?? game.watch_token);
      if (onRoom) socket.send("room");
    };
    socket.onmessage = ({ data }) => {
      const recovered = lost;
      [wait, heardAt, owed, lost] = [FIRST_RETRY_MS, Date.now(), null, false];
      if (data === "room") onRoom?.();
      if (recovered || (data !== "room" && data !== "pong")) onUpdate();
    };
    socket.onclose = ({ code }) => {
      owed = null;
      // The server turned us away, perhaps because the game was deleted. A request will say why.
      if (code >= FIRST_REFUSAL_CODE) {
        onRoom?.();
        return onUpdate();
      }
      lose();
      retry = setTimeout(connect, wait);
      wait = Math.min(wait * 2, LONGEST_RETRY_MS);
    };
  }

  function lose() {
    lost = true;
    onLost();
  }

  function hangUp() {
    const old = socket;
    old.onclose = old.onmessage = null;
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function tick() {
    if (owed === null) {
      if (socket.readyState !== WebSocket.OPEN || Date.now() - heardAt < PING_AFTER_MS) return;
      socket.send("ping");
      owed = 0;
    } else if (++owed >= TICKS_UNTIL.redial) {
      hangUp();
      connect();
    } else if (owed % TICKS_UNTIL.lost === 0) lose();
  }

  function wake() {
    if (document.hidden) return;
    if (retry !== undefined) connect();
    else if (owed === null) tick();
  }

  connect();
  const ticker = setInterval(tick, TICK_MS);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  return () => {
    clearTimeout(retry);
    clearInterval(ticker);
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
    hangUp();
  };
}
