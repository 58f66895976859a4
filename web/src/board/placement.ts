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

/** The camera that shows all of a scene, centred on the board. */
export function fitted(scene: Size, board: Size): Placement {
  const scale = Math.min(board.width / scene.width, board.height / scene.height);
  const x = (board.width - scene.width * scale) / 2;
  const y = (board.height - scene.height * scale) / 2;
  return { x, y, angle: 0, scale };
}

export const shapeOf = (board: Size): Shape => (board.width < board.height ? "tall" : "wide");
