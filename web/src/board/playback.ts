import type { Cue, Frame, GameEvent, Scene } from "../api/types";
import { prefersStillness } from "../lib/browser";
import { Store } from "../lib/store";
import { type Beat, script } from "./beats";

interface Showing {
  playing: boolean;
  scene?: Scene;
  status?: string;
  /** The ways by which pieces came to be where `scene` has them. */
  walks?: Cue[];
  roll?: Beat["roll"] & { key: number; brief?: boolean };
  /** The latest few, so that one can fade while the next begins. */
  cues: { key: number; cue: Cue }[];
  /** What has happened lately, oldest first. */
  caption: GameEvent[];
}

const MOST_CUES = 4;
const MOST_CAPTIONS = 12;
/** The second half of a double tap must not skip what the first half began. */
const UNSKIPPABLE_MS = 300;

/** Shows moves on a board, one beat after another. */
export class Playback extends Store<Showing> {
  /** The player has skipped. Moves are shown at once until the owner clears this. */
  skipping = false;
  private keys = 0;
  private began = 0;
  private hurried = false;
  private wake = () => {};

  constructor() {
    super({ playing: false, cues: [], caption: [] });
  }

  /** Resolves after the last beat. Its scene stays on the board until `rest`. */
  async play(frames: Frame[]) {
    this.began = performance.now();
    this.hurried = this.skipping || prefersStillness();
    for (const beat of script(frames)) {
      this.show(beat);
      if (this.hurried || !beat.ms) continue;
      this.set({ playing: true });
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, beat.ms);
      });
    }
  }

  skip() {
    if (!this.state.playing || performance.now() - this.began < UNSKIPPABLE_MS) return;
    this.skipping = true;
    this.stop();
  }

  stop() {
    this.hurried = true;
    this.wake();
  }

  /** Shows a frame at once, with no animation. */
  hold({ scene, status, events }: Frame) {
    const walks = events.flatMap(({ cue }) => (cue?.kind === "walk" ? [cue] : []));
    this.set({ scene, status, walks });
  }

  /** Gives the board back to its own scene. */
  rest() {
    this.set({ playing: false, scene: undefined, status: undefined, roll: undefined });
  }

  /** Leaves no trace of what was shown. */
  clear() {
    this.rest();
    this.set({ cues: [], caption: [], walks: undefined });
  }

  recap(events: GameEvent[]) {
    this.set({ caption: events.filter((event) => !event.heading).slice(-MOST_CAPTIONS) });
  }

  private show({ frame, event, roll, cue, brief }: Beat) {
    if (frame) this.hold(frame);
    if (event) this.recap([...this.state.caption, event]);
    if (this.hurried) return;
    const key = this.keys++;
    if (roll) this.set({ roll: { ...roll, key, brief } });
    else if (frame && !frame.events.some((each) => each.dice?.length))
      this.set({ roll: undefined });
    if (cue) this.set({ cues: [...this.state.cues, { key, cue }].slice(-MOST_CUES) });
  }
}
