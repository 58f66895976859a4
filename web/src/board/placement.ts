import type { Shape } from "../api/types";
import type { Size } from "../lib/browser";
import { apart } from "./view";

export interface Placement {
  x: number;
  y: number;
  /** Degrees clockwise. */
  angle: number;
  scale: number;
}

const transformOf = ({ x, y, angle, scale }: Placement) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

/** The angle that points as `from` does and is at most half a turn from `to`. */
export const nearestTurn = (from: number, to: number) => from + 360 * Math.round((to - from) / 360);

const SAME_PLACE = 0.02;

/** A glide's keyframes, at an even pace along `path` if that starts where the piece stood. */
export function keyframes(from: Placement, to: Placement, path: number[][] = []) {
  const start = { ...from, angle: nearestTurn(from.angle, to.angle) };
  const [first, ...bends] = path.slice(0, -1).map(([x = 0, y = 0]) => ({ ...to, x, y }));
  const stops = [start, ...(first && apart(first, from) < SAME_PLACE ? bends : []), to];
  const legs = stops.map((stop, place) => apart(stops[place - 1] ?? stop, stop));
  const upTo = (place: number) => legs.slice(0, place + 1).reduce((sum, leg) => sum + leg);
  const whole = upTo(stops.length);
  return stops.map((stop, place) => ({
    transform: transformOf(stop),
    offset: whole ? upTo(place) / whole : place / (stops.length - 1),
  }));
}

/** The same way, walked from another place. */
export function startingAt({ x, y }: Placement, path: number[][] = []) {
  const [left = 0, top = 0] = path[0] ?? [];
  return path.map(([east = 0, south = 0]) => [east - left + x, south - top + y]);
}

export const shapeOf = (board: Size): Shape => (board.width < board.height ? "tall" : "wide");
