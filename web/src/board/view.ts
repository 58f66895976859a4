/** The geometry of looking at a scene. A view maps the scene's units to the board's pixels. */

import type { Size } from "../lib/browser";

export interface Point {
  x: number;
  y: number;
}

/** Where the scene's origin is on the board, and how many pixels one of its units covers. */
export interface View extends Point {
  scale: number;
}

/** Left, top, right and bottom. */
export type Area = [number, number, number, number];

export const clamp = (value: number, low: number, high: number) =>
  Math.min(Math.max(value, low), high);

export const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const midway = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export const areaOf = ({ width, height }: Size): Area => [0, 0, width, height];

export const middleOf = ([left, top, right, bottom]: Area) =>
  midway({ x: left, y: top }, { x: right, y: bottom });

export const onBoard = (view: View, { x, y }: Point) => ({
  x: view.x + x * view.scale,
  y: view.y + y * view.scale,
});

export const inScene = (view: View, { x, y }: Point) => ({
  x: (x - view.x) / view.scale,
  y: (y - view.y) / view.scale,
});

export function around(points: Point[]): Area {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The view that has a point of the scene at a pixel of the board. */
export const pinned = (point: Point, pixel: Point, scale: number): View => ({
  x: pixel.x - point.x * scale,
  y: pixel.y - point.y * scale,
  scale,
});

/** The largest scale at which an area of the scene fits a window on the board. */
export const scaleToFit = (area: Area, window: Area) =>
  Math.min(
    (window[2] - window[0]) / (area[2] - area[0]),
    (window[3] - window[1]) / (area[3] - area[1]),
  );

export const centred = (area: Area, window: Area, scale = scaleToFit(area, window)) =>
  pinned(middleOf(area), middleOf(window), scale);

/** The nearest view that shows all of an area. It zooms out only if it must. */
export function including(view: View, area: Area, window: Area): View {
  const scale = Math.min(view.scale, scaleToFit(area, window));
  const { x, y } = pinned(inScene(view, middleOf(window)), middleOf(window), scale);
  return {
    x: clamp(x, window[0] - area[0] * scale, window[2] - area[2] * scale),
    y: clamp(y, window[1] - area[1] * scale, window[3] - area[3] * scale),
    scale,
  };
}

/** The nearest view that has some of an area in the middle of the window. */
export function tethered({ x, y, scale }: View, area: Area, window: Area): View {
  const middle = middleOf(window);
  return {
    x: clamp(x, middle.x - area[2] * scale, middle.x - area[0] * scale),
    y: clamp(y, middle.y - area[3] * scale, middle.y - area[1] * scale),
    scale,
  };
}

export const between = (from: View, to: View, share: number): View => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
  scale: from.scale + (to.scale - from.scale) * share,
});
