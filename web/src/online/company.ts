/** The people at one game, as this device last heard of them. */

import { asApiError, FORBIDDEN, MISSING } from "../api/http";
import { heldSeats } from "../api/routes";
import type { GameSummary } from "../api/types";
import { recall, remember, store, stored } from "../lib/memory";
import { Store } from "../lib/store";
import { type Chair, type ChatLine, type Room, routesOf } from "./api";

export const MOST_NAME_LENGTH = 30;

export const ownName = () => stored<string>("name") ?? "";
export const keepName = (name: string) => store("name", name.trim() || null);

export const callName = (chair: Chair | undefined) => chair?.name || chair?.side || "";

interface State {
  room?: Room;
  /** The number of the last line of chat that was shown here. */
  read: number;
}

export class Company extends Store<State> {
  readonly held: number[];
  private fetching = false;
  private again = false;

  /** `onChanged` is told when the game has begun or gone, or this browser's seats have changed. */
  constructor(
    readonly game: GameSummary,
    private readonly onChanged: () => void,
  ) {
    super({ read: recall(game.id).read ?? 0 });
    this.held = heldSeats(game);
  }

  get routes() {
    return routesOf(this.game);
  }

  /** Someone on another device is part of the game, or has been. */
  get isShared() {
    const { room } = this.state;
    if (!room) return false;
    const elsewhere = room.chairs.some(
      ({ player }, seat) => player === "human" && !this.held.includes(seat),
    );
    return elsewhere || room.spectators > (this.held.length ? 0 : 1) || room.chat.length > 0;
  }

  /** A spectator cannot tell their own lines from other spectators', but has them open to write. */
  get unread(): ChatLine[] {
    const { room, read } = this.state;
    const fresh = room?.chat.filter(({ number }) => number > read) ?? [];
    return fresh.filter(({ seat }) => seat === null || !this.held.includes(seat));
  }

  markRead() {
    const read = this.state.room?.chat.at(-1)?.number ?? 0;
    if (read === this.state.read) return;
    remember(this.game.id, { read });
    this.set({ read });
  }

  /** Changes that come while one request is under way share the next. */
  refresh = async () => {
    this.again = true;
    if (this.fetching) return;
    this.fetching = true;
    try {
      while (this.again) {
        this.again = false;
        this.adopt(await this.routes.room());
      }
    } catch (error) {
      // Any other failure is the connection's, and its recovery asks again.
      if ([FORBIDDEN, MISSING].includes(asApiError(error).status)) this.onChanged();
    } finally {
      this.fetching = false;
    }
  };

  private adopt(room: Room) {
    if (room.seed_hash && !recall(this.game.id).seedHash)
      remember(this.game.id, { seedHash: room.seed_hash });
    if (room.begun !== this.game.begun || room.held.join() !== this.held.join()) this.onChanged();
    else this.set({ room });
  }
}
