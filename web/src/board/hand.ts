/** What a mouse, fingers and keys do on a measured table: pan, zoom, measure, select and drag. */

import { Store } from "../lib/store";
import { under } from "./drag";
import type { Pointing } from "./Nodes";
import type { Stage } from "./stage";
import { apart, inScene, midway, type Point } from "./view";

/** Pixels that a press may move and still be a tap. */
const SLOP = { mouse: 4, other: 8 };
/** A handle that is taken this near its origin, in pixels, does not jump to the pointer. */
const GRASP = 60;
const PAN_PIXELS = 90;
const LEAST_NUDGE_PIXELS = 6;
const NUDGE_INCHES = [0.1, 0.25, 0.5, 1];
const SHIFT_TIMES = 4;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface HandState {
  /** Its two ends, in inches, while it is out. */
  ruler?: [Point, Point];
  /** The handle that is being moved, and where to. The server's scene follows a moment later. */
  carried?: { handle: string; to: Point };
  /** The Select tool is on, so the next drag draws a box. */
  selecting?: boolean;
  /** Opposite corners, in inches, of the box that is being drawn. */
  box?: [Point, Point];
}

/** Takes something to a point on the table. */
type Carry = (to: Point) => void;

export class Hand extends Store<HandState> {
  pointing?: Pointing;
  /** The handle that a box is sent with, if the scene takes one. */
  boxHandle?: string;
  /** The level of the floor that is in view, if the table has floors. */
  floor?: number;
  /** The pixel of each pointer that is down. */
  private readonly fingers = new Map<number, Point>();
  /** The press has become a drag or a pinch, so it is no tap. */
  private dragged = false;
  /** What one pointer drags. Without it, the table is panned. */
  private carry?: Carry;

  constructor(private readonly stage: Stage) {
    super({});
  }

  toggleRuler = () => {
    const { state: view, middle } = this.stage.camera;
    const { x, y } = inScene(view, middle);
    const half = Math.max(Math.round(140 / view.scale), 1) / 2;
    const ends: [Point, Point] = [
      { x: x - half, y },
      { x: x + half, y },
    ];
    this.set({ ruler: this.state.ruler ? undefined : ends, selecting: false });
  };

  toggleSelecting = () => this.set({ selecting: !this.state.selecting, ruler: undefined });

  /** Forgets the handle that the keys were moving. */
  release = () => this.state.carried && this.set({ carried: undefined });

  press(press: PointerEvent, board: SVGSVGElement) {
    const { camera } = this.stage;
    const { fingers } = this;
    const start = pixelOf(press, board);
    const listening = new AbortController();
    this.release();
    if (this.state.box) this.set({ box: undefined });
    this.dragged = fingers.size > 0;
    this.carry =
      this.dragged || press.button || isDocked(press.target) ? undefined : this.grasp(press, board);
    fingers.set(press.pointerId, start);
    camera.held = true;

    const move = (event: PointerEvent) => {
      const from = fingers.get(press.pointerId);
      if (event.pointerId !== press.pointerId || !from) return;
      const to = pixelOf(event, board);
      if (
        !this.dragged &&
        apart(start, to) < SLOP[event.pointerType === "mouse" ? "mouse" : "other"]
      )
        return;
      this.dragged = true;
      board.setPointerCapture(event.pointerId);
      fingers.set(press.pointerId, to);
      const other = [...fingers].find(([id]) => id !== press.pointerId)?.[1];
      if (other) {
        const factor = Math.max(apart(to, other), 1) / Math.max(apart(from, other), 1);
        camera.move(midway(from, other), midway(to, other), factor);
      } else if (this.carry) this.carry(inScene(camera.state, to));
      else camera.move(from, to);
    };

    const end = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      listening.abort();
      fingers.delete(press.pointerId);
      camera.held = fingers.size > 0;
      this.release();
      this.closeBox(event.type === "pointerup");
    };

    // As in `drag.ts`. Touches stay with their first target, even once it has left the board.
    press.target?.addEventListener("touchmove", (event) => event.preventDefault(), listening);
    addEventListener("pointermove", move, listening);
    addEventListener("pointerup", end, listening);
    addEventListener("pointercancel", end, listening);
  }

  /** Hears every click before a hotspot does. True if it is a tap that the game may have. */
  isTap(click: MouseEvent) {
    // A click that comes from a screen reader has no press before it.
    return !click.detail || !(this.dragged || (this.state.ruler && !isDocked(click.target)));
  }

  tap(click: MouseEvent, board: SVGSVGElement, handle: string) {
    const to = inScene(this.stage.camera.state, pixelOf(click, board));
    this.pointing?.aim({ handle, ...to, floor: this.floor });
  }

  wheel(event: WheelEvent, board: SVGSVGElement) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch arrives as a wheel with the Control key, in much smaller steps.
    const doublings = -pixels / (event.ctrlKey ? 100 : 400);
    const pixel = pixelOf(event, board);
    this.stage.camera.move(pixel, pixel, 2 ** doublings);
  }

  /** An arrow key moves the handle or the ruler's end that has the focus, or else the view. */
  key(event: KeyboardEvent, board: SVGSVGElement) {
    const way = ARROWS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { camera } = this.stage;
    const times = event.shiftKey ? SHIFT_TIMES : 1;
    const focused = event.target as SVGGElement;
    const carry = this.carrying(focused);
    if (!carry) return camera.step(shifted({ x: 0, y: 0 }, way, PAN_PIXELS * times));
    const { carried } = this.state;
    // A piece may stay where it is while its ghost moves, so the keys keep their own place.
    const from =
      carried && carried.handle === focused.dataset.handle
        ? carried.to
        : this.placeOf(focused, board);
    const step = NUDGE_INCHES.find((each) => each * camera.state.scale >= LEAST_NUDGE_PIXELS) ?? 2;
    const to = shifted(from, way, step * times);
    carry(to);
    camera.reveal([to]);
  }

  /** Brings what the Tab key has reached into view. */
  focus(focused: SVGGElement, board: SVGSVGElement) {
    if (focused.dataset.handle !== this.state.carried?.handle) this.release();
    if (focused !== board && focused.matches(":focus-visible")) this.reveal(focused, board);
  }

  reveal(group: SVGGElement, board: SVGSVGElement) {
    const box = group.getBoundingClientRect();
    if (isDocked(group) || (!box.width && !box.height)) return;
    const middle = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    this.stage.camera.reveal([inScene(this.stage.camera.state, pixelOf(middle, board))]);
  }

  /** A new scene may have drawn the handle that the keys are moving as another element. */
  refocus(board: SVGSVGElement) {
    const handle = this.state.carried?.handle;
    const focused = document.activeElement as SVGGElement | null;
    if (!handle || this.fingers.size || focused?.dataset.handle === handle) return;
    if (!focused?.matches("body") && !board.contains(focused)) return this.release();
    board.querySelector<SVGGElement>(`[data-handle="${CSS.escape(handle)}"]`)?.focus();
  }

  private grasp(press: PointerEvent, board: SVGSVGElement): Carry | undefined {
    const view = this.stage.camera.state;
    const pressed = inScene(view, pixelOf(press, board));
    if (this.boxHandle && (press.shiftKey || this.state.selecting))
      return (to) => this.set({ box: [pressed, to] });
    const held = under(press, this.state.ruler ? "[data-end]" : "[data-handle]");
    const carry = held && this.carrying(held);
    if (!carry) return this.state.ruler && ((to) => this.set({ ruler: [pressed, to] }));
    const origin = this.placeOf(held, board);
    if (apart(origin, pressed) * view.scale > GRASP) return carry;
    return ({ x, y }) => carry({ x: x + origin.x - pressed.x, y: y + origin.y - pressed.y });
  }

  /** The tool then goes off, so that the next drag can move what has been selected. */
  private closeBox(meant: boolean) {
    if (!this.state.box) return;
    const [since, to] = this.state.box;
    this.set({ box: undefined, selecting: false });
    if (meant && this.boxHandle)
      this.pointing?.aim({ handle: this.boxHandle, ...to, since: [since.x, since.y] });
  }

  private carrying({ dataset: { handle, end } }: SVGGElement): Carry | undefined {
    if (end)
      return (to) => this.set({ ruler: this.state.ruler?.with(Number(end), to) as [Point, Point] });
    if (!handle) return undefined;
    return (to) => {
      this.stage.byHand = true;
      this.set({ carried: { handle, to } });
      this.pointing?.aim({ handle, ...to, floor: this.floor });
    };
  }

  private placeOf(group: SVGGElement, board: SVGSVGElement) {
    const { e, f } = group.getScreenCTM() ?? new DOMMatrix();
    return inScene(this.stage.camera.state, pixelOf({ clientX: e, clientY: f }, board));
  }
}

const isDocked = (target: EventTarget | null) => !!(target as Element).closest(".wt-dock");

const shifted = ({ x, y }: Point, way: Point, by: number) => ({
  x: x + way.x * by,
  y: y + way.y * by,
});

function pixelOf(at: { clientX: number; clientY: number }, board: SVGSVGElement): Point {
  const corner = board.getBoundingClientRect();
  return { x: at.clientX - corner.x, y: at.clientY - corner.y };
}
