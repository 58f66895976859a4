import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../lib/browser";
import { nearestTurn, type Placement, transformOf } from "./placement";

const GLIDE = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** Where each id on a board was last drawn. It outlives elements, which Preact may replace. */
export const Placements = createContext(new Map<string, Placement>());

/** A ref for a group, which glides to `placement` from wherever its id was before. */
export function useGlide(id: string | undefined, { x, y, angle, scale }: Placement) {
  const ref = useRef<SVGGElement>(null);
  const placements = useContext(Placements);
  useLayoutEffect(() => {
    if (!id) return;
    const before = placements.get(id);
    const now = { x, y, angle, scale };
    placements.set(id, now);
    if (!before || prefersStillness()) return;
    const transform = [{ ...before, angle: nearestTurn(before.angle, angle) }, now].map(
      transformOf,
    );
    if (transform[0] !== transform[1]) ref.current?.animate({ transform }, GLIDE);
  }, [placements, id, x, y, angle, scale]);
  return ref;
}
