/** The battlefield that is being drawn, with its history. The device keeps one for each game. */

import type { Drawing, EditorInfo, Figure, Layer, Palette } from "../api/types";
import { store, stored } from "../lib/memory";
import { Store } from "../lib/store";
import {
  GRID,
  givenTo,
  idOf,
  LEAST_POINTS,
  onTable,
  pivotOf,
  playerOf,
  type Spot,
  same,
  shifted,
  stamped,
  turned,
} from "./figures";

const MOST_STEPS = 50;

interface Work {
  drawing: Drawing;
  /** Its place in the palette. With none, the pointer selects and moves. */
  tool?: number;
  /** The points so far of a figure that is being tapped out. */
  trail: Spot[];
}

interface History {
  past: Drawing[];
  future: Drawing[];
}

interface State extends Work, History {
  selected: number[];
  /** One point of the selected figure, which moving and deleting then act on. */
  corner?: number;
}

export class Easel extends Store<State> {
  readonly palette: Palette;
  private repeating: string | undefined;

  constructor(
    private readonly game: string,
    { palette, blank }: EditorInfo,
  ) {
    super({
      ...{ drawing: blank, trail: [], past: [], future: [], selected: [] },
      ...stored<Work>(`editor.${game}`),
      ...stored<History>(`editor.${game}.history`),
    });
    this.palette = palette;
  }

  get tool() {
    return this.palette.tools[this.state.tool ?? -1];
  }

  get chosen() {
    return this.state.drawing.figures.filter((each) => this.state.selected.includes(idOf(each)));
  }

  /** The selected figure, if there is just one. */
  get selection() {
    const { chosen } = this;
    return chosen.length === 1 ? chosen[0] : undefined;
  }

  /** Whether a tap with the tool adds a point to the trail, and not a whole figure. */
  get tracing() {
    const { tool } = this;
    return Boolean(tool && !tool.stamp && this.layerOf(tool).form !== "point");
  }

  get canFinish() {
    const { tool } = this;
    return Boolean(tool && this.state.trail.length >= LEAST_POINTS[this.layerOf(tool).form]);
  }

  layerOf({ layer }: { layer: string }): Layer {
    return this.palette.layers.find(({ id }) => id === layer) ?? { id: layer, form: "point" };
  }

  /** Edits in a row with the same `kind` are undone as one. */
  edit(change: Partial<Drawing>, kind?: string) {
    const { drawing, past } = this.state;
    const edited = { ...drawing, ...change };
    if (kind && kind === this.repeating) this.set({ drawing: edited });
    else this.set({ drawing: edited, past: [...past, drawing].slice(-MOST_STEPS), future: [] });
    this.repeating = kind;
  }

  open(drawing: Drawing) {
    this.edit(drawing);
    this.take(undefined);
  }

  undo() {
    const { drawing, past, future, trail } = this.state;
    const last = past.at(-1);
    if (trail.length) this.set({ trail: trail.slice(0, -1) });
    else if (last) this.travel(past.slice(0, -1), last, [drawing, ...future]);
  }

  redo() {
    const { drawing, past, future } = this.state;
    const [next, ...later] = future;
    if (next) this.travel([...past, drawing], next, later);
  }

  take(tool: number | undefined) {
    this.set({ tool, trail: [], selected: [], corner: undefined });
  }

  select(selected: number[], corner?: number) {
    this.repeating = undefined;
    this.set({ selected, corner, tool: undefined, trail: [] });
  }

  /** Tapping the first or the last point again finishes the figure. */
  tap(at: Spot) {
    const { tool } = this;
    const { trail } = this.state;
    if (!tool) return;
    const closes = same(trail[0], at) && trail.length > 2;
    if (!this.tracing) this.draw(stamped(tool, at));
    else if (closes && this.layerOf(tool).form === "line") this.draw([...trail, at]);
    else if (closes || same(trail.at(-1), at)) this.finish();
    else if (trail.length + 1 === this.palette.most_points) this.draw([...trail, at]);
    else this.set({ trail: [...trail, at] });
  }

  finish() {
    if (this.canFinish) this.draw(this.state.trail);
  }

  /** A tool that puts things down stays in hand. One that traces gives way to adjusting. */
  draw(points: Spot[]) {
    const { tool, tracing } = this;
    if (!tool || !points.length) return;
    const figure = { layer: tool.layer, points, values: tool.values };
    const layer = this.layerOf(figure);
    const last = this.selection && playerOf(this.selection, layer);
    const selected = this.add(
      shifted(this.state.drawing, [givenTo(figure, layer, last || 1)], [0, 0]),
    );
    if (tracing) this.select(selected);
    else this.set({ selected });
  }

  change(changed: Figure[], kind?: string) {
    const figures = this.state.drawing.figures.map(
      (each) => changed.find(({ id }) => id === each.id) ?? each,
    );
    if (changed.length) this.edit({ figures }, kind);
  }

  nudge(by: Spot) {
    const { selection } = this;
    const { drawing, corner } = this.state;
    const at = selection?.points[corner ?? Number.POSITIVE_INFINITY];
    if (selection && at && corner !== undefined) {
      const points = selection.points.with(
        corner,
        onTable(drawing, [at[0] + by[0], at[1] + by[1]]),
      );
      this.change([{ ...selection, points }], "nudge");
    } else this.change(shifted(drawing, this.chosen, by), "nudge");
  }

  turn(degrees: number) {
    const { chosen } = this;
    const pivot = pivotOf(chosen);
    this.change(
      chosen.map((each) => turned(each, this.layerOf(each), degrees, pivot)),
      "turn",
    );
  }

  duplicate() {
    this.select(this.add(shifted(this.state.drawing, this.chosen, [2 * GRID, 2 * GRID])));
  }

  /** Copies on the far side of the table, for the next player if they are somebody's. */
  mirror() {
    const { width, depth, players } = this.state.drawing;
    const copies = this.chosen.map((each) => {
      const layer = this.layerOf(each);
      const next = ((playerOf(each, layer) ?? 0) % players) + 1;
      return givenTo(turned(each, layer, 180, [width / 2, depth / 2]), layer, next);
    });
    this.select(this.add(copies));
  }

  /** Whether deleting takes only the chosen corner. */
  get trimming() {
    const { selection } = this;
    const spare = selection && selection.points.length > LEAST_POINTS[this.layerOf(selection).form];
    return Boolean(spare) && this.state.corner !== undefined;
  }

  remove() {
    const { selection, chosen, trimming } = this;
    const { drawing, selected, corner = 0 } = this.state;
    if (selection && trimming) {
      this.change([{ ...selection, points: selection.points.toSpliced(corner, 1) }]);
    } else if (chosen.length) {
      this.edit({ figures: drawing.figures.filter((each) => !chosen.includes(each)) });
    }
    this.set({ selected: trimming ? selected : [], corner: undefined });
  }

  /** Returns their ids. A zone goes to a player who has none, if there is one. */
  private add(fresh: Figure[]): number[] {
    const figures = [...this.state.drawing.figures];
    const last = Math.max(0, ...figures.map(idOf));
    for (const [place, each] of fresh.entries()) {
      const layer = this.layerOf(each);
      const given = layer.zone ? givenTo(each, layer, this.zoneless(figures)) : each;
      figures.push({ ...given, id: last + place + 1 });
    }
    if (fresh.length) this.edit({ figures });
    return fresh.map((_, place) => last + place + 1);
  }

  private zoneless(figures: Figure[]): number {
    const { players } = this.state.drawing;
    const zones = figures.filter((each) => this.layerOf(each).zone);
    const taken = zones.map((each) => playerOf(each, this.layerOf(each)));
    return Array.from({ length: players }, (_, n) => n + 1).find((n) => !taken.includes(n)) ?? 1;
  }

  private travel(past: Drawing[], drawing: Drawing, future: Drawing[]) {
    this.repeating = undefined;
    this.set({ past, drawing, future, corner: undefined });
  }

  /** The history is kept apart, so that a device with no room for it still keeps the drawing. */
  protected override set(change: Partial<State>) {
    super.set(change);
    const { drawing, tool, trail, past, future } = this.state;
    if (change.past) store(`editor.${this.game}.history`, null);
    store(`editor.${this.game}`, { drawing, tool, trail });
    if (change.past) store(`editor.${this.game}.history`, { past, future });
  }
}
