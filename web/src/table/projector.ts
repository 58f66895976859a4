/** Steps through a game's record. */

import { type ApiError, asApiError } from "../api/http";
import { heldSeats, type SeatRoutes, seatRoutes } from "../api/routes";
import type { Frame, Frames, GameSummary, Screen, Shape } from "../api/types";
import { Playback } from "../board/playback";
import { Store } from "../lib/store";

const FRAMES_PER_REQUEST = 16;
const PAUSE_BETWEEN_MOVES_MS = 600;

interface ReplayState {
  /** The game as it stands now, for its log and its result. */
  screen?: Screen;
  /** The move that is wanted. `frame` follows as soon as it is loaded and played. */
  move: number;
  frame?: Frame;
  running: boolean;
  error?: ApiError;
}

export class Projector extends Store<ReplayState> {
  readonly playback = new Playback();
  private readonly routes: SeatRoutes;
  private readonly pages = new Map<string, Frames>();
  private shape: Shape = "wide";
  /** Counts steps, so that a step can tell when a later one has taken over. */
  private steps = 0;
  private timer?: number;

  constructor(game: GameSummary) {
    super({ move: 0, running: false });
    // Players who share a device watch as spectators, so that neither sees the other's secrets.
    const [seat = null, other] = heldSeats(game);
    this.routes = seatRoutes(game, other === undefined ? seat : null);
  }

  get last() {
    return this.state.screen?.revision ?? 0;
  }

  setShape = (shape: Shape) => {
    this.shape = shape;
    this.show(this.state.move);
  };

  goTo(move: number) {
    this.pause();
    this.show(Math.min(Math.max(move, 0), this.last));
  }

  toggle = () => {
    const { move, running } = this.state;
    if (running) return this.pause();
    this.set({ running: true });
    this.show(move < this.last ? move + 1 : 0);
  };

  pause() {
    clearTimeout(this.timer);
    this.set({ running: false });
  }

  private async frame(move: number) {
    const start = move - (move % FRAMES_PER_REQUEST);
    const { shape } = this;
    const page =
      this.pages.get(shape + start) ?? (await this.routes.frames(start, FRAMES_PER_REQUEST, shape));
    this.pages.set(shape + start, page);
    return page.frames[move - start];
  }

  /** A step forward is animated, and any other jump is instant. */
  private async show(move: number) {
    const step = ++this.steps;
    const forward = move === this.state.move + 1;
    clearTimeout(this.timer);
    this.playback.stop();
    this.playback.skipping = false;
    this.set({ move, error: undefined });
    try {
      const screen = this.state.screen ?? (await this.routes.screen({}));
      const frame = await this.frame(move);
      if (step !== this.steps || !frame) return;
      this.playback.recap(forward ? [] : frame.events);
      if (forward) await this.playback.play([frame]);
      if (step !== this.steps) return;
      this.set({ screen, frame, running: this.state.running && move < screen.revision });
      this.playback.rest();
      if (this.state.running)
        this.timer = setTimeout(() => this.show(move + 1), PAUSE_BETWEEN_MOVES_MS);
    } catch (error) {
      this.set({ error: asApiError(error), running: false });
    }
  }
}
