/** Making and changing figures. Lengths are inches, and angles are degrees clockwise. */

import type { Drawing, Figure, Layer, Tool } from "../api/types";
import { around, clamp, middleOf } from "../board/view";

export type Spot = [number, number];

export const GRID = 0.5;
const OVAL_CORNERS = 14;

export const LEAST_POINTS = { area: 3, line: 2, point: 1 };

const tidy = (value: number) => Math.round(value * 1000) / 1000 + 0;
export const snap = (value: number) => Math.round(value / GRID) * GRID + 0;

export const same = (a: Spot | undefined, b: Spot) => a?.[0] === b[0] && a[1] === b[1];

/** The nearest point of the grid that is on the table. */
export const onTable = ({ width, depth }: Drawing, [x, y]: Spot): Spot => [
  clamp(snap(x), 0, width),
  clamp(snap(y), 0, depth),
];

export const boundsOf = (points: Spot[]) => around(points.map(([x, y]) => ({ x, y })));

export function centreOf(points: Spot[]): Spot {
  const { x, y } = middleOf(boundsOf(points));
  return [x, y];
}

export function rectangle(from: Spot, to: Spot): Spot[] {
  const [left, top, right, bottom] = boundsOf([from, to]);
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** What a drag from one point to another draws. It is empty if that would have no size. */
export function dragged(layer: Layer, tool: Tool, from: Spot, to: Spot): Spot[] {
  if (layer.form === "line") return same(from, to) ? [] : [from, to];
  const [left, top, right, bottom] = boundsOf([from, to]);
  if (left === right || top === bottom) return [];
  if (!tool.round) return rectangle(from, to);
  const [x, y] = centreOf([from, to]);
  return Array.from({ length: OVAL_CORNERS }, (_, corner): Spot => {
    const angle = (2 * Math.PI * corner) / OVAL_CORNERS;
    return [tidy(x + (right - x) * Math.cos(angle)), tidy(y + (bottom - y) * Math.sin(angle))];
  });
}

/** What a tap puts down. */
export const stamped = (tool: Tool, [x, y]: Spot) =>
  (tool.stamp ?? [[0, 0]]).map(([dx, dy]): Spot => [tidy(x + dx), tidy(y + dy)]);

export const idOf = (figure: Figure) => figure.id ?? 0;

export function within(figure: Figure, box: Spot[]): boolean {
  const [left, top, right, bottom] = boundsOf(box);
  return figure.points.every(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
}

/** They stop together at the table's edge, and come back onto the table if they were off it. */
export function shifted({ width, depth }: Drawing, figures: Figure[], by: Spot): Figure[] {
  const [left, top, right, bottom] = boundsOf(figures.flatMap(({ points }) => points));
  const [dx, dy] = [clamp(by[0], -left, width - right), clamp(by[1], -top, depth - bottom)];
  return figures.map((each) => ({
    ...each,
    points: each.points.map(([x, y]) => [tidy(x + dx), tidy(y + dy)]),
  }));
}

/** The mean of their points, which stays put however often they are turned round it. */
export function pivotOf(figures: Figure[]): Spot {
  const points = figures.flatMap((each) => each.points);
  const mean = (axis: 0 | 1) => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** Its headings turn with it. */
export function turned(figure: Figure, layer: Layer, degrees: number, [cx, cy]: Spot): Figure {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const values = { ...figure.values };
  for (const { key, kind } of layer.settings ?? []) {
    if (kind === "heading") values[key] = tidy((Number(values[key] ?? 0) + degrees + 360) % 360);
  }
  const points = figure.points.map(
    ([x, y]): Spot => [
      tidy(cx + (x - cx) * cos - (y - cy) * sin),
      tidy(cy + (x - cx) * sin + (y - cy) * cos),
    ],
  );
  return { ...figure, points, values };
}

const seatKey = (layer: Layer) => layer.settings?.find(({ kind }) => kind === "seat")?.key;

/** From 1, or undefined if the figure is nobody's. */
export function playerOf(figure: Figure, layer: Layer): number | undefined {
  const key = seatKey(layer);
  return key === undefined ? undefined : Number(figure.values[key]);
}

export function givenTo(figure: Figure, layer: Layer, player: number): Figure {
  const key = seatKey(layer);
  return key ? { ...figure, values: { ...figure.values, [key]: player } } : figure;
}
