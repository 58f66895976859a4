/** Where a grip may be put, and what that sets. The server says both. */

import type { Axis, Grip, Spec } from "../../api/types";
import { clamp } from "../../board/view";

export type Spot = [number, number];

export interface Landing {
  at: Spot;
  spec: Spec;
}

const apart = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function snapped(axis: Axis | null | undefined, to: number, from: number): [number, Spec] {
  if (!axis) return [from, {}];
  const value = clamp(Math.round((to - axis.origin) / axis.step), axis.low, axis.high) + 0;
  return [axis.origin + value * axis.step, { [axis.key]: value }];
}

function onAxes({ across, down, at, spec }: Grip, to: Spot): Landing[] {
  const [[x, one], [y, other]] = [snapped(across, to[0], at[0]), snapped(down, to[1], at[1])];
  return across || down ? [{ at: [x, y], spec: { ...spec, ...one, ...other } }] : [];
}

export function landing(grip: Grip, to: Spot): Landing | undefined {
  const places = [...(grip.stops ?? []), ...onAxes(grip, to)];
  return places.sort((a, b) => apart(a.at, to) - apart(b.at, to))[0];
}

/** One step along its axes or, with none, to the next stop. */
export function nudged(grip: Grip, from: Spot, [dx, dy]: Spot): Landing | undefined {
  const [x, y] = [grip.across, grip.down].map((axis) => Math.abs(axis?.step ?? 0)) as Spot;
  const [stepped] = onAxes(grip, [from[0] + dx * x, from[1] + dy * y]);
  if (stepped) return stepped;
  const { stops = [] } = grip;
  const now = stops.indexOf(landing(grip, from) as Landing);
  return stops.at((now + dx + dy) % stops.length);
}
