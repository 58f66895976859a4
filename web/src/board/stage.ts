import { createContext } from "preact";
import type { Cue, Scene, SceneNode } from "../api/types";
import { Camera } from "./camera";
import type { Placement } from "./placement";
import { apart, type Point } from "./view";

/** What a board remembers from one scene to the next. */
export class Stage {
  readonly camera = new Camera();
  /** Where each id was last drawn. It outlives elements, which Preact may replace. */
  readonly placements = new Map<string, Placement>();
  /** Pieces are being moved by hand, and would trail behind it if they glided. */
  byHand = false;
  walks: Cue[] = [];
  private places = new Map<string, Point>();

  /** The game has moved on to this scene. While moves are played out, they are kept in view. */
  advance(scene: Scene, playing: boolean) {
    const before = this.places;
    this.places = new Map(placesIn(scene.nodes, new DOMMatrix()));
    this.byHand = false;
    this.camera.follow();
    if (!scene.measured || !playing) return;
    const moved = [...this.places].filter(([id, place]) => {
      const was = before.get(id);
      return was && apart(was, place) > 0;
    });
    this.camera.reveal(moved.map(([, place]) => place));
  }

  attend({ source, target }: Cue) {
    const ids = [source ?? "", target];
    this.camera.reveal(ids.flatMap((id) => this.places.get(id) ?? placeIn(id) ?? []));
  }
}

/** The place, and the radius in the scene's units, that a cue gives as `@x,y,radius`. */
export function placeIn(id: string) {
  const [x = 0, y = 0, radius = 0] = id.slice(1).split(",").map(Number);
  return id.startsWith("@") && Number.isFinite(x + y + radius) ? { x, y, radius } : undefined;
}

export const StageContext = createContext(new Stage());

/** Where the outermost groups that have ids are. Those inside them only go along. */
function placesIn(nodes: SceneNode[], outer: DOMMatrix): [string, Point][] {
  return nodes.flatMap((node) => {
    if (node.type !== "group" || (node.pixels && !node.id)) return [];
    const inner = outer.translate(node.x, node.y).rotate(node.angle).scale(node.scale);
    return node.id ? [[node.id, { x: inner.e, y: inner.f }]] : placesIn(node.children, inner);
  });
}
