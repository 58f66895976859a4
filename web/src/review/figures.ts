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

/** The place in `xs` that is nearest to `x`. One of `favoured` wins if it is within `reach`. */
export function nearest(xs: number[], x: number, favoured: number[], reach: number): number {
  const gap = (place: number) => Math.abs((xs[place] ?? 0) - x);
  const near = favoured.filter((place) => gap(place) <= reach);
  return (near.length ? near : [...xs.keys()]).reduce((a, b) => (gap(b) < gap(a) ? b : a));
}
