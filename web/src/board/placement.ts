import type { Shape } from "../api/types";
import type { Size } from "../lib/browser";

export interface Placement {
  x: number;
  y: number;
  /** Degrees clockwise. */
  angle: number;
  scale: number;
}

export const transformOf = ({ x, y, angle, scale }: Placement) =>
  `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

/** The angle that points as `from` does and is at most half a turn from `to`. */
export const nearestTurn = (from: number, to: number) => from + 360 * Math.round((to - from) / 360);

export const shapeOf = (board: Size): Shape => (board.width < board.height ? "tall" : "wide");
