/** Turns moves into a timed sequence of things to show. */

import type { Cue, Die, Frame, GameEvent } from "../api/types";
import { WAVE_MS, waves } from "../dice/waves";

export interface Beat {
  /** How long to wait before the next beat. */
  ms: number;
  /** The frame whose scene appears now. */
  frame?: Frame;
  /** The line that joins the caption. */
  event?: GameEvent;
  roll?: { dice: Die[]; seat: number | null | undefined };
  cue?: Cue;
}

const READING_DICE_MS = 420;
const CUE_MS = { shot: 520, blast: 700, pulse: 260 };
const SCENE_MS = 480;

function eventBeats(event: GameEvent): Beat[] {
  const { dice = [], cue, seat } = event;
  const beats: Beat[] = [];
  if (dice.length) {
    beats.push({ ms: waves(dice).length * WAVE_MS + READING_DICE_MS, roll: { dice, seat } });
  }
  beats.push(cue ? { ms: CUE_MS[cue.kind], event, cue } : { ms: 0, event });
  return beats;
}

/** A move's scene shows its outcome, so it waits for the move's last dice, shot or blast. */
export function beatsOf(frame: Frame): Beat[] {
  const beats = frame.events.flatMap(eventBeats);
  const climax = beats.findLastIndex(({ roll, cue }) => roll || (cue && cue.kind !== "pulse"));
  return beats.toSpliced(climax + 1, 0, { ms: beats.length ? SCENE_MS : 0, frame });
}

/** The beats of these moves, less the wait for a last scene that is there to stay anyway. */
export function script(frames: Frame[]): Beat[] {
  const beats = frames.flatMap(beatsOf);
  const last = beats.findLast((beat) => beat.ms > 0);
  return beats.map((beat) =>
    beat === last && beat.frame && !hasDice(frames) ? { ...beat, ms: 0 } : beat,
  );
}

const hasDice = (frames: Frame[]) => frames.at(-1)?.events.some((event) => event.dice?.length);
