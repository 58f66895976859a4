/** What a mouse or a finger does on the canvas. The easel hears only of finished acts. */

import type { Figure } from "../api/types";
import {
  type Area,
  apart,
  centred,
  clamp,
  including,
  inScene,
  midway,
  onBoard,
  type Point,
  pinned,
  tethered,
  type View,
} from "../board/view";
import type { Size } from "../lib/browser";
import { Store } from "../lib/store";
import type { Easel } from "./easel";
import {
  centreOf,
  dragged,
  idOf,
  onTable,
  rectangle,
  type Spot,
  shifted,
  snap,
  within,
} from "./figures";

/** In pixels. */
const MARGIN = 18;
const SLOP = 6;
const REACH = 12;
const MOST_SCALE = 120;

/** A quick drag would end in one, and Chromium would spend the next tap on stopping it. */
const noFling = (event: Event) => event.preventDefault();

interface State {
  /** With none, the whole table is shown. */
  view?: View;
  /** Where the tool would put its next point. */
  cursor?: Spot;
  /** The selected figures as a drag has them so far. */
  held?: Figure[];
  /** What a drag has drawn so far: a figure, or else a box round those to select. */
  outline?: Spot[];
}

interface Gesture {
  from: Point;
  moved?: boolean;
  drag: (to: Point) => void;
  drop?: (to: Point) => void;
  tap?: () => void;
}

export class Hand extends Store<State> {
  size: Size = { width: 1, height: 1 };
  private readonly pointers = new Map<number, Point>();
  private gesture: Gesture | undefined;

  constructor(private readonly easel: Easel) {
    super({});
  }

  get view(): View {
    return this.state.view ?? centred(this.table, this.window);
  }

  fit() {
    this.set({ view: undefined });
  }

  zoom(
    factor: number,
    from: Point = { x: this.size.width / 2, y: this.size.height / 2 },
    to = from,
  ) {
    const whole = centred(this.table, this.window).scale;
    const scale = clamp(this.view.scale * factor, whole, Math.max(whole, MOST_SCALE));
    const view = tethered(pinned(inScene(this.view, from), to, scale), this.table, this.window);
    this.set({ view: scale > whole ? view : undefined });
  }

  down(event: PointerEvent) {
    const from = pixelOf(event);
    this.pointers.set(event.pointerId, from);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    event.target?.addEventListener("touchmove", noFling, { passive: false });
    this.abandon();
    if (this.pointers.size > 1) return;
    if (event.button) this.gesture = this.panning(from);
    else this.gesture = this.easel.tool ? this.drawing(from) : this.grabbing(from, event);
  }

  move(event: PointerEvent) {
    const [to, last] = [pixelOf(event), this.pointers.get(event.pointerId)];
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    const { gesture } = this;
    if (last) this.pointers.set(event.pointerId, to);
    if (last && other) {
      const factor = apart(to, other) / (apart(last, other) || 1);
      this.zoom(factor, midway(last, other), midway(to, other));
    } else if (gesture) {
      gesture.moved ||= apart(gesture.from, to) > SLOP;
      if (gesture.moved) gesture.drag(to);
    } else if (this.easel.tool) this.set({ cursor: this.spotAt(to) });
  }

  up(event: PointerEvent) {
    const { gesture } = this;
    if (gesture?.moved) gesture.drop?.(pixelOf(event));
    else gesture?.tap?.();
    this.cancel(event);
  }

  cancel(event: PointerEvent) {
    this.pointers.delete(event.pointerId);
    this.abandon();
  }

  leave() {
    this.set({ cursor: undefined });
  }

  /** Selects a figure and brings it into view. */
  seek(id: number | undefined) {
    this.easel.select(id === undefined ? [] : [id]);
    if (this.easel.selection) this.reveal(centreOf(this.easel.selection.points));
  }

  get cursor(): Spot {
    return this.state.cursor ?? this.spotAt({ x: this.size.width / 2, y: this.size.height / 2 });
  }

  /** What the arrow keys do. */
  steer(by: Spot) {
    const { easel } = this;
    if (easel.tool) {
      const cursor = onTable(easel.state.drawing, [this.cursor[0] + by[0], this.cursor[1] + by[1]]);
      this.set({ cursor });
      this.reveal(cursor);
    } else if (easel.chosen.length) easel.nudge(by);
    else
      this.zoom(1, onBoard(this.view, { x: by[0], y: by[1] }), onBoard(this.view, { x: 0, y: 0 }));
  }

  private reveal([x, y]: Spot) {
    const near: Area = [x - 1, y - 1, x + 1, y + 1];
    if (this.state.view) this.set({ view: including(this.view, near, this.window) });
  }

  private panning(from: Point): Gesture {
    let last = from;
    const drag = (to: Point) => {
      this.zoom(1, last, to);
      last = to;
    };
    return { from, drag };
  }

  private drawing(from: Point): Gesture {
    const { easel } = this;
    const { tool } = easel;
    const start = this.spotAt(from);
    const tap = () => easel.tap(start);
    if (!tool || !easel.tracing || easel.state.trail.length) {
      const drag = (to: Point) => this.set({ cursor: this.spotAt(to) });
      return { from, tap, drag, drop: (to) => easel.tap(this.spotAt(to)) };
    }
    const outline = (to: Point) => dragged(easel.layerOf(tool), tool, start, this.spotAt(to));
    const drag = (to: Point) => this.set({ outline: outline(to), cursor: this.spotAt(to) });
    return { from, tap, drag, drop: (to) => easel.draw(outline(to)) };
  }

  private grabbing(from: Point, { target, shiftKey }: PointerEvent): Gesture {
    const { easel } = this;
    const { drawing, selected } = easel.state;
    const pressed = (target as Element).closest<SVGElement>("[data-figure]")?.dataset ?? {};
    const figure = drawing.figures.find((each) => String(each.id) === pressed.figure);
    const id = figure && idOf(figure);
    if (shiftKey) {
      const others = selected.filter((each) => each !== id);
      const toggled = id === undefined || selected.includes(id) ? others : [...others, id];
      return { ...this.boxing(from), tap: () => easel.select(toggled) };
    }
    if (!figure) {
      const gesture = this.state.view ? this.panning(from) : this.boxing(from);
      return { ...gesture, tap: () => easel.select([]) };
    }
    const place = pressed.corner === undefined ? undefined : Number(pressed.corner);
    const ids = selected.includes(idOf(figure)) ? selected : [idOf(figure)];
    easel.select(ids);
    const moved = (to: Point): Figure[] => {
      const { scale } = this.view;
      const by: Spot = [snap((to.x - from.x) / scale), snap((to.y - from.y) / scale)];
      if (place === undefined) return shifted(drawing, easel.chosen, by);
      const points = figure.points.toSpliced(place, pressed.fresh ? 0 : 1, this.spotAt(to));
      return [{ ...figure, points }];
    };
    return {
      from,
      drag: (to) => this.set({ held: moved(to) }),
      drop: (to) => easel.change(moved(to)),
      tap: () => easel.select([idOf(figure)], pressed.fresh ? undefined : place),
    };
  }

  private boxing(from: Point): Gesture {
    const box = (to: Point) => {
      const [a, b] = [inScene(this.view, from), inScene(this.view, to)];
      return rectangle([a.x, a.y], [b.x, b.y]);
    };
    const { figures } = this.easel.state.drawing;
    return {
      from,
      drag: (to) => this.set({ outline: box(to) }),
      drop: (to) => this.easel.select(figures.filter((each) => within(each, box(to))).map(idOf)),
    };
  }

  /** The ends of the trail attract, so that a finger can hit them. */
  private spotAt(pixel: Point): Spot {
    const { trail, drawing } = this.easel.state;
    const ends = this.easel.canFinish ? [trail.at(-1), trail[0]] : [];
    const near = (at?: Spot) =>
      at && apart(onBoard(this.view, { x: at[0], y: at[1] }), pixel) < REACH;
    const { x, y } = inScene(this.view, pixel);
    return ends.find(near) ?? onTable(drawing, [x, y]);
  }

  private abandon() {
    this.gesture = undefined;
    this.set({ held: undefined, outline: undefined });
  }

  private get table(): Area {
    return [0, 0, this.easel.state.drawing.width, this.easel.state.drawing.depth];
  }

  private get window(): Area {
    return [MARGIN, MARGIN, this.size.width - MARGIN, this.size.height - MARGIN];
  }
}

export function pixelOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}
