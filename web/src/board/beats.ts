/** Turns moves into a timed sequence of things to show. */

import type { Cue, Die, Frame, GameEvent } from "../api/types";
import { WAVE_MS, waves } from "../dice/waves";
import { clamp } from "./view";

export interface Beat {
  /** How long to wait before the next beat. */
  ms: number;
  /** The frame whose scene appears now. */
  frame?: Frame;
  /** The line that joins the caption. */
  event?: GameEvent;
  roll?: { dice: Die[]; seat: number | null | undefined };
  /** It is too short for dice to tumble. */
  brief?: boolean;
  cue?: Cue;
}

const READING_DICE_MS = 420;
const CUE_MS = { shot: 520, blast: 700, pulse: 260 };
const SCENE_MS = 480;
/** A fleet makes many small moves in a row. They are sped up to fit this, within a limit. */
const FLEET_MS = 4000;
/** One move that takes longer holds a whole turn of the computer's, and is sped up too. */
const WHOLE_TURN_MS = 16000;
const LEAST_PACE = 0.12;

/** A blast that has more to say than a bang waits to be read. */
const readingTime = ({ kind, text = "" }: Cue) =>
  kind === "blast" && text.includes(" ") ? 600 : 0;

function eventBeats(event: GameEvent): Beat[] {
  const { dice = [], cue, seat } = event;
  const beats: Beat[] = [];
  if (dice.length) {
    beats.push({ ms: waves(dice).length * WAVE_MS + READING_DICE_MS, roll: { dice, seat } });
  }
  if (!cue || cue.kind === "walk") return [...beats, { ms: 0, event }];
  return [...beats, { ms: CUE_MS[cue.kind] + readingTime(cue), event, cue }];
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
  const total = beats.reduce((sum, beat) => sum + beat.ms, 0);
  const fleet = (frames.length > 1 || total > WHOLE_TURN_MS) && frames[0]?.scene.measured;
  const pace = fleet ? clamp(FLEET_MS / total, LEAST_PACE, 1) : 1;
  return beats.map((beat) => ({
    ...beat,
    ms: beat === last && beat.frame && !hasDice(frames) ? 0 : beat.ms * pace,
    brief: pace < 0.7,
  }));
}

const hasDice = (frames: Frame[]) => frames.at(-1)?.events.some((event) => event.dice?.length);
