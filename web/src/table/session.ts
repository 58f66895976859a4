/** One game at this device: what is shown, what is being composed, and what is sent. */

import { holds, isFolded, isWhole, same, tidy } from "../answer/draft";
import { type ApiError, asApiError, STALE, UNREACHABLE } from "../api/http";
import { follow } from "../api/live";
import { heldSeats, type SeatRoutes, seatRoutes } from "../api/routes";
import type { Answer, GameSummary, Hotspot, LogLine, Pointer, Screen, Shape } from "../api/types";
import { Playback } from "../board/playback";
import { recall, remember } from "../lib/memory";
import { Store } from "../lib/store";
import { Company } from "../online/company";
import { KeptLogs } from "./logs";
import { seatToShow } from "./seats";

/** Input is ignored this long after a new decision appears, which outlasts a double tap. */
const SETTLING_MS = 350;
const RETRY_MS = 1500;
/** At most this many moves are shown in a row. The log has the rest. */
const MOST_SHOWN = { returning: 10, playing: 60 };

export interface TableState {
  screen?: Screen;
  log: LogLine[];
  draft: Answer | null;
  focus: string | null;
  /** Input is ignored: a move is being sent or shown, or a decision has only just appeared. */
  locked: boolean;
  /** The screen does not show the latest draft yet. */
  previewing: boolean;
  offline: boolean;
  /** Why the last request failed. */
  error: ApiError | null;
  /** The player to whom the device must be passed. Meanwhile there is no `screen`. */
  curtain?: { seat: number; name: string };
}

export class Session extends Store<TableState> {
  readonly playback = new Playback();
  readonly company: Company;
  readonly held: number[];
  /** The last move seen on an earlier visit. */
  readonly leftAt: number | undefined;
  /** The topics that have been answered on this visit, and so need their tip less. */
  readonly familiar = new Set<string | undefined>();
  private shape: Shape = "wide";
  /** Requests that may change the screen run one at a time, in order. */
  private queue = Promise.resolve();
  /** Drags and taps that have not come back as a draft. The first may be on its way. */
  private pointers: Pointer[] = [];
  /** In a game with secrets, the seat whose player has taken the shared device. */
  private holder?: number;
  /** The last move that each seat was shown on this visit. Each counts only those it knows of. */
  private readonly seen = new Map<number | null, number>();
  private readonly logs = new KeptLogs();
  private locks = 0;
  private closed = false;
  private retry?: number;
  private unfollow?: () => void;

  constructor(
    readonly game: GameSummary,
    onReseated: () => void,
  ) {
    super({
      log: [],
      draft: null,
      focus: null,
      locked: true,
      previewing: false,
      offline: false,
      error: null,
    });
    this.company = new Company(game, onReseated);
    this.held = heldSeats(game);
    this.leftAt = recall(game.id).seen;
  }

  /** The seat that the device acts for now, or null for a spectator. */
  get seat() {
    const { screen, curtain } = this.state;
    return screen?.seat ?? curtain?.seat ?? this.holder ?? this.held[0] ?? null;
  }

  get routes(): SeatRoutes {
    return seatRoutes(this.game, this.seat);
  }

  /** The session starts when the board first reports its shape. */
  setShape = (shape: Shape) => {
    this.shape = shape;
    this.refresh();
    this.unfollow ??= follow(this.game, this.refresh, this.lose, this.company.refresh);
  };

  close() {
    this.closed = true;
    clearTimeout(this.retry);
    this.unfollow?.();
    this.playback.stop();
  }

  compose = (wanted: Answer | null, focus = this.state.focus) => {
    const { screen, locked } = this.state;
    if (locked || !screen) return;
    const draft = screen.decision && tidy(screen.decision, wanted);
    this.pointers = [];
    this.set({ draft, focus, previewing: true, error: null });
    this.enqueue(() => this.preview());
  };

  point = ({ draft, focus, send, handle }: Hotspot) => {
    if (send && draft) this.answer(draft);
    else if (!handle) this.compose(draft ?? this.state.draft, focus ?? this.state.focus);
    else if (!this.state.locked) {
      this.set({ focus: focus ?? this.state.focus });
      this.aim({ handle, x: 0, y: 0 });
    }
  };

  /** Asks what draft a drag or a tap stands for. A newer place replaces one that is waiting. */
  aim = (pointer: Pointer) => {
    const { pointers, state } = this;
    if (state.locked || !state.screen?.decision) return;
    const waiting = pointers.length > 1 && pointers.at(-1)?.handle === pointer.handle;
    if (waiting && !pointer.since) pointers.pop();
    else this.enqueue(() => this.sendPointer(pointers));
    pointers.push(pointer);
    if (!state.previewing) this.set({ previewing: true, error: null });
  };

  isChosen = ({ draft, focus }: Hotspot) =>
    draft ? holds(this.state.draft, draft) : focus === this.state.focus;

  /** The end of a drag that is still on its way is part of the answer. */
  confirm = async () => {
    if (this.pointers.length) {
      await this.queue;
      if (this.state.error) return;
    }
    const { screen, draft } = this.state;
    if (screen?.decision && isWhole(screen.decision, draft)) this.answer(draft);
  };

  auto = () => this.answerWith((routes, revision) => routes.auto(revision));

  /** The seat whose answer an undo would take back: the last to answer at this device. */
  get lastToAnswer() {
    return recall(this.game.id).answered?.at(-1);
  }

  get canUndo() {
    const { screen } = this.state;
    if (!screen || screen.over || screen.proposal) return false;
    return screen.undo !== "no" || (this.lastToAnswer ?? screen.seat) !== screen.seat;
  }

  undo = () => this.negotiate({ command: "undo" }, this.lastToAnswer ?? this.seat, true);

  consent(seat: number, agree: boolean) {
    const isUndo = !this.state.screen?.proposal?.ruling;
    this.negotiate({ command: "consent", agree }, seat, agree && isUndo);
  }

  /** Sends a command that holds whatever the bots do meanwhile. Resolves to its acceptance. */
  command(command: Answer) {
    const { routes } = this;
    this.playback.stop();
    return this.send(async () => {
      await routes.answer((await routes.screen({ log: false })).revision, command);
    });
  }

  setOrders(seat: number, orders: Record<string, string>) {
    this.enqueue(async () => {
      await seatRoutes(this.game, seat).orders(orders);
      await this.load();
    });
  }

  /** The board comes back, and reports its shape, which loads the screen. */
  liftCurtain = () => {
    this.holder = this.state.curtain?.seat;
    this.set({ curtain: undefined });
  };

  dismissError = () => this.set({ error: null });

  private answer(answer: Answer) {
    this.answerWith((routes, revision) => routes.answer(revision, answer));
  }

  private answerWith(post: (routes: SeatRoutes, revision: number) => Promise<unknown>) {
    const { routes, seat, state } = this;
    const { screen, locked } = state;
    if (locked || !screen || seat === null) return;
    this.send(async () => {
      await post(routes, screen.revision);
      this.familiar.add(screen.decision?.topic);
      remember(this.game.id, { answered: [...(recall(this.game.id).answered ?? []), seat] });
      this.set({ draft: null, focus: null });
      this.playback.recap([]);
    });
  }

  /** Sends a command that may be for another seat at this device than the one shown. */
  private negotiate(command: Answer, seat: number | null, mayUndo: boolean) {
    const { screen, locked } = this.state;
    if (locked || !screen) return;
    const routes = seatRoutes(this.game, seat);
    this.send(async () => {
      // Sealed answers give each seat a revision of its own.
      const { revision } = seat === screen.seat ? screen : await routes.screen({ log: false });
      await routes.answer(revision, command);
      if (mayUndo && !(await routes.screen({ log: false })).proposal) {
        remember(this.game.id, { answered: recall(this.game.id).answered?.slice(0, -1) });
        this.playback.recap([]);
      }
    });
  }

  private async send(post: () => Promise<void>) {
    let accepted = false;
    this.lock(+1);
    this.set({ error: null });
    await this.enqueue(async () => {
      try {
        await post();
        accepted = true;
      } catch (error) {
        if (asApiError(error).status !== STALE) throw error;
      }
      await this.load();
    });
    this.lock(-1);
    return accepted;
  }

  refresh = () => this.enqueue(() => this.load());

  private lose = () => this.set({ offline: true });

  private enqueue(task: () => Promise<void>) {
    const run = this.queue
      .then(() => (this.closed ? undefined : task()))
      .catch((failure) => {
        const error = asApiError(failure);
        this.pointers = [];
        this.set({ error, offline: error.status === UNREACHABLE, previewing: false });
        // The socket may be well, and then nothing else would ask again.
        clearTimeout(this.retry);
        if (error.status === UNREACHABLE)
          this.retry = setTimeout(() => this.state.offline && this.refresh(), RETRY_MS);
      });
    // A fault in one task is reported by the browser, and must not stop those after it.
    this.queue = run.catch(reportError);
    return this.queue;
  }

  private lock(change: 1 | -1) {
    this.locks += change;
    this.set({ locked: this.locks > 0 });
  }

  private async sendPointer(pointers: Pointer[]) {
    if (pointers !== this.pointers) return;
    const { draft: before, focus } = this.state;
    const request = { shape: this.shape, draft: before, focus, pointer: pointers[0], log: false };
    const { revision, scene, draft, answer, preview, refusal } = await this.routes.screen(request);
    const { screen, offline } = this.state;
    pointers.shift();
    if (offline || revision !== screen?.revision) await this.load();
    else if (pointers === this.pointers && screen.decision)
      this.set({
        screen: { ...screen, scene, draft, answer, preview, refusal },
        draft: tidy(screen.decision, draft),
        previewing: pointers.length > 0,
      });
    // The reply to a pointer has no decision, so the options that its draft takes may be folded.
    const { screen: shown, draft: made } = this.state;
    if (pointers === this.pointers && shown?.decision && isFolded(shown.decision, made)) {
      this.set({ previewing: true });
      await this.preview();
    }
  }

  private async preview() {
    const { draft, focus, previewing } = this.state;
    if (!previewing) return;
    const screen = await this.routes.screen({ shape: this.shape, draft, focus, log: false });
    if (this.state.offline || screen.revision !== this.state.screen?.revision) await this.load();
    else this.showIfCurrent(screen, draft, focus);
  }

  private async load() {
    const { screen: shown, draft, focus, offline } = this.state;
    let screen = await this.logs.screen(this.game, this.seat, { shape: this.shape, draft, focus });
    if (offline) this.set({ offline: false, error: null });
    if (offline) this.company.refresh();
    const seat = seatToShow(screen, this.held);
    if (screen.secrets && this.held.length > 1 && seat !== null && seat !== this.holder) {
      if (shown && screen.revision !== shown.revision) await this.advance(screen);
      return this.cover(seat, screen.seats[seat]?.name ?? "");
    }
    if (this.state.curtain) this.set({ curtain: undefined });
    if (seat !== screen.seat)
      screen = await this.logs.screen(this.game, seat, { shape: this.shape });
    if (screen.revision !== shown?.revision || screen.seat !== shown.seat)
      await this.advance(screen);
    else this.showIfCurrent(screen, draft, focus);
  }

  /** Forgets all that the last player was shown. */
  private cover(seat: number, name: string) {
    this.holder = undefined;
    this.playback.clear();
    this.set({ curtain: { seat, name }, screen: undefined, log: [], draft: null, focus: null });
  }

  private showIfCurrent(screen: Screen, draft: Answer | null, focus: string | null) {
    if (draft !== this.state.draft || focus !== this.state.focus) return;
    // The screen spells out the options that the draft takes, which may bring new defaults.
    const tidied = screen.decision && draft && tidy(screen.decision, draft);
    if (tidied && !(holds(draft, tidied) && holds(tidied, draft))) {
      this.set({ screen, draft: tidied, previewing: true });
      this.enqueue(() => this.preview());
    } else this.set({ screen, previewing: this.pointers.length > 0 });
  }

  /** Plays the moves that lead to `next`, then shows it. */
  private async advance(next: Screen) {
    const { screen: shown } = this.state;
    const { decision, revision } = next;
    const routes = seatRoutes(this.game, next.seat);
    const start = Math.max(
      (shown?.revision ?? this.seen.get(next.seat) ?? this.leftAt ?? -1) + 1,
      revision + 1 - MOST_SHOWN[shown ? "playing" : "returning"],
    );
    const unchanged = same(decision, shown?.decision);
    const draft = decision && tidy(decision, unchanged ? this.state.draft : null);
    const focus = unchanged ? this.state.focus : null;
    this.pointers = [];
    this.lock(+1);
    try {
      const [moves, screen] = await Promise.all([
        start <= revision ? routes.frames(start, revision + 1 - start, this.shape) : undefined,
        routes.screen({ shape: this.shape, draft, focus, log: false }),
      ]);
      const log = next.log ?? [];
      const frames = moves?.frames ?? [];
      if (!shown && frames[0]) this.playback.hold(frames[0]);
      if (!shown)
        this.playback.recap(
          log.filter((line) => line.move < start && !line.void).map((line) => line.event),
        );
      const playing = this.closed ? undefined : this.playback.play(frames);
      // A hidden tab's timers are slowed, and its player is waiting to hear of their turn.
      if (document.hidden) this.playback.stop();
      await playing;
      // If play went on meanwhile, an update is on its way and will show those moves in turn.
      this.set({
        screen: screen.revision === revision ? screen : next,
        log,
        draft,
        focus,
        previewing: false,
      });
      this.seen.set(next.seat, revision);
      if (decision) this.playback.skipping = false;
      if (!this.closed && !document.hidden) remember(this.game.id, { seen: revision });
    } finally {
      this.playback.rest();
      setTimeout(() => this.lock(-1), SETTLING_MS);
    }
  }
}
