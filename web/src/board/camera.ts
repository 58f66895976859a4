import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../api/types";
import { prefersStillness, type Size } from "../lib/browser";
import { Store } from "../lib/store";
import { shapeOf } from "./placement";
import * as views from "./view";
import { type Area, areaOf, middleOf, type Point, type View } from "./view";

const GLIDE_MS = 380;
/** Pixels to the inch. */
const CLOSEST = 240;
/** As a share of the scale at which the whole table fits. */
const FARTHEST = 0.7;
/** The player's zoom gives way to a frame that would be this many times the size of the board. */
const MOST_OVERFLOW = 1.5;
/** Pixels: the strip that the board's buttons take, and the room kept round what is revealed. */
const TOOLS = 38;
const MARGIN = 48;

/** What part of the scene the board shows. On a measured table the player can move it. */
export class Camera extends Store<View> {
  /** The player has hold of the board, so nothing else may move the camera. */
  held = false;
  private window: Area = [0, 0, 1, 1];
  private table: Area = [0, 0, 1, 1];
  private frame = this.table;
  private followed = "";
  private size?: Size;
  /** The player has moved the camera since it last went to a frame. */
  private strayed = false;
  private chosenScale?: number;
  private goal = this.state;
  private animation = 0;

  constructor() {
    super({ x: 0, y: 0, scale: 1 });
  }

  /** Takes note of what is drawn, and moves only if the room for it has changed. */
  watch(scene: Scene, size: Size) {
    this.table = areaOf(scene);
    this.frame = (scene.measured?.frame as Area | undefined) ?? this.table;
    const bottom = Math.max(size.height - (scene.measured?.dock_room ?? 0), size.height / 2);
    if (size === this.size && bottom === this.window[3]) return;
    const looked = views.inScene(this.goal, this.middle);
    const tools = scene.measured ? TOOLS : 0;
    const tall = shapeOf(size) === "tall";
    this.size = size;
    this.window = [tall ? 0 : tools, tall ? tools : 0, size.width, bottom];
    this.jump(this.strayed ? views.pinned(looked, this.middle, this.goal.scale) : this.framed());
  }

  /** The game has moved on: go to its frame, unless the player has already left that one. */
  follow() {
    if (this.held || (this.strayed && String(this.frame) === this.followed)) return;
    this.followed = String(this.frame);
    this.strayed = false;
    const kept = this.chosenScale;
    const fits = kept && kept <= views.scaleToFit(this.frame, this.window) * MOST_OVERFLOW;
    this.glide(fits ? views.centred(this.frame, this.window, kept) : this.framed());
  }

  /** Moves as little as will bring these points of the scene into view. */
  reveal(points: Point[]) {
    if (this.held || !points.length) return;
    const area = views.around(points);
    const inset = (by: number) =>
      this.window.map((edge, side) => edge + (side < 2 ? by : -by)) as Area;
    if (!isSame(views.including(this.goal, area, this.window), this.goal))
      this.glide(views.including(this.goal, area, inset(MARGIN)));
  }

  /** Shows the frame, or the whole table if the frame is already shown. */
  fit = () => {
    this.chosenScale = undefined;
    this.strayed = isSame(this.goal, this.framed());
    this.glide(this.strayed ? views.centred(this.table, this.window) : this.framed());
  };

  /** Zooms by `factor`, and carries what was at the pixel `from` to the pixel `to`. */
  move(from: Point, to: Point, factor = 1) {
    this.jump(this.steered(this.state, from, to, factor));
  }

  /** As `move`, but smoothly and from the middle of the board, for buttons and keys. */
  step(by: Point, factor = 1) {
    const { x, y } = this.middle;
    this.glide(this.steered(this.goal, { x: x + by.x, y: y + by.y }, { x, y }, factor));
  }

  get middle() {
    return middleOf(this.window);
  }

  private framed() {
    const scale = views.scaleToFit(this.frame, this.window);
    return views.centred(this.frame, this.window, Math.min(scale, CLOSEST));
  }

  private steered(view: View, from: Point, to: Point, factor: number) {
    const least = Math.min(views.scaleToFit(this.table, this.window) * FARTHEST, view.scale);
    const scale = views.clamp(view.scale * factor, least, CLOSEST);
    this.strayed = true;
    if (factor !== 1) this.chosenScale = scale;
    const wanted = views.pinned(views.inScene(view, from), to, scale);
    return views.tethered(wanted, this.table, this.window);
  }

  private jump(view: View) {
    cancelAnimationFrame(this.animation);
    this.goal = view;
    this.set(view);
  }

  private glide(goal: View) {
    if (isSame(goal, this.goal)) return;
    if (prefersStillness()) return this.jump(goal);
    const [from, began] = [this.state, performance.now()];
    const advance = () => {
      const time = Math.min((performance.now() - began) / GLIDE_MS, 1);
      this.set(views.between(from, goal, 1 - (1 - time) ** 3));
      if (time < 1) this.animation = requestAnimationFrame(advance);
    };
    cancelAnimationFrame(this.animation);
    this.goal = goal;
    this.animation = requestAnimationFrame(advance);
  }
}

const isSame = (a: View, b: View) => views.apart(a, b) < 0.5 && Math.abs(a.scale - b.scale) < 1e-3;

/** Props for a group whose transform follows the camera without its children being rendered. */
export function useTransform(camera: Camera, transformAt: (view: View) => string) {
  const ref = useRef<SVGGElement>(null);
  const latest = useRef(transformAt);
  latest.current = transformAt;
  useLayoutEffect(() => {
    function update(view: View) {
      const transform = latest.current(view);
      if (ref.current?.getAttribute("transform") !== transform)
        ref.current?.setAttribute("transform", transform);
    }
    camera.listeners.add(update);
    return () => void camera.listeners.delete(update);
  }, [camera]);
  return { ref, transform: transformAt(camera.state) };
}
