/** Waits for a game's review, and fetches the position that is chosen in it. */

import { same } from "../answer/draft";
import { type ApiError, asApiError } from "../api/http";
import type { GameSummary, Shape } from "../api/types";
import { Playback } from "../board/playback";
import { clamp } from "../board/view";
import { Store } from "../lib/store";
import { type PastPosition, type ReviewState, reviewRoutes } from "./api";
import { firstToShow } from "./figures";

const POLL_MS = 500;

interface State extends ReviewState {
  /** A place in the review's points. `position` follows as soon as it is loaded. */
  at: number;
  /** The board shows the better answer, and not the one that was given. */
  better: boolean;
  position?: PastPosition;
  error?: ApiError;
}

export class Reviewer extends Store<State> {
  readonly playback = new Playback();
  private readonly routes;
  private shape: Shape = "wide";
  private exact = true;
  private timer?: number;
  private closed = false;
  /** One position is asked for at a time, so that a drag along the graph is no flood. */
  private loading = false;

  constructor(private readonly game: GameSummary) {
    super({ at: 0, better: false });
    this.routes = reviewRoutes(game);
  }

  get point() {
    return this.state.review?.points[this.state.at];
  }

  close() {
    this.closed = true;
    clearTimeout(this.timer);
  }

  poll = async () => {
    try {
      const { review, progress, solving } = await this.routes.review(this.exact);
      if (this.closed) return;
      this.set({ review, progress, solving, error: undefined });
      if (!review) this.timer = setTimeout(this.poll, POLL_MS);
      else this.pick(firstToShow(review, (seat) => !!this.game.tokens[seat]));
    } catch (error) {
      this.set({ error: asApiError(error) });
    }
  };

  settleForEstimate = () => {
    this.exact = false;
  };

  setShape = (shape: Shape) => {
    this.shape = shape;
    this.load();
  };

  pick = (at: number) => {
    const last = (this.state.review?.points.length ?? 1) - 1;
    this.set({ at: clamp(at, 0, last), better: false });
    this.load();
  };

  showBetter(better: boolean) {
    this.set({ better });
    this.load();
  }

  private wanted() {
    const { point, shape } = this;
    return { move: point?.move ?? 0, shape, draft: this.state.better ? point?.slip?.answer : null };
  }

  private async load() {
    if (this.loading) return;
    const wanted = this.wanted();
    this.loading = true;
    try {
      const position = await this.routes.position(wanted);
      this.set({ position, ...(this.state.review && { error: undefined }) });
    } catch (error) {
      this.set({ error: asApiError(error) });
    }
    this.loading = false;
    if (!this.closed && !same(wanted, this.wanted())) this.load();
  }
}
