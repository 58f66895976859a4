/** How a review's figures are written and placed. */

import { percent } from "../lib/text";
import type { GameReview, Point } from "./api";

/** A change of chance in percentage points, with its sign. */
export function signed(change: number, exact: boolean): string {
  const size = Math.abs(100 * change).toFixed(exact ? 1 : 0);
  return Number(size) === 0 ? "0" : `${change < 0 ? "−" : "+"}${size}`;
}

export const standing = ({ sides }: GameReview, { chances }: Point) =>
  sides.map(({ name }, side) => `${name} ${percent(chances[side] ?? 0)}`).join(", ");

/** The place of the costliest decision of these seats, or else of anyone's; -1 if there is none. */
export function firstToShow(
  { points, costliest }: Pick<GameReview, "points" | "costliest">,
  isOwn: (seat: number) => boolean,
): number {
  const places = costliest.map((marked) => points.findIndex(({ move }) => move === marked));
  return places.find((place) => isOwn(points[place]?.slip?.seat ?? -1)) ?? places[0] ?? -1;
}

/** The place in `xs` that is nearest to `x`. One of `favoured` wins if it is within `reach`. */
export function nearest(xs: number[], x: number, favoured: number[], reach: number): number {
  const gap = (place: number) => Math.abs((xs[place] ?? 0) - x);
  const near = favoured.filter((place) => gap(place) <= reach);
  return (near.length ? near : [...xs.keys()]).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}

/** Moves each mark up or down, within bounds, until it is `gap` from those before it. */
export function spread<Mark extends { x: number; y: number }>(
  marks: Mark[],
  gap: number,
  [top, bottom]: [number, number],
): Mark[] {
  const placed: Mark[] = [];
  for (const mark of marks) {
    const isFree = (y: number) =>
      top <= y && y <= bottom && placed.every((it) => Math.hypot(it.x - mark.x, it.y - y) >= gap);
    const heights = [0, 1, -1, 2, -2, 3, -3].map((steps) => mark.y + steps * gap);
    placed.push({ ...mark, y: heights.find(isFree) ?? mark.y });
  }
  return placed;
}
