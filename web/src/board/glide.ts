import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../lib/browser";
import { keyframes, type Placement, startingAt } from "./placement";
import { StageContext } from "./stage";

const GLIDE = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** A ref for a group, which glides to `placement` from wherever its id was before. */
export function useGlide(id: string | undefined, { x, y, angle, scale }: Placement, rides = "") {
  const ref = useRef<SVGGElement>(null);
  const stage = useContext(StageContext);
  useLayoutEffect(() => {
    if (!id) return;
    const before = stage.placements.get(id);
    const now = { x, y, angle, scale };
    stage.placements.set(id, now);
    if (!before || stage.byHand) return;
    const walk = (piece: string) => stage.walks.find(({ target }) => target === piece)?.path;
    const frames = keyframes(before, now, walk(id) ?? startingAt(before, walk(rides)));
    const group = ref.current;
    if (!group || frames[0]?.transform === frames.at(-1)?.transform || prefersStillness()) return;
    group.toggleAttribute("data-gliding", true);
    group.animate(frames, GLIDE).onfinish = () => group.removeAttribute("data-gliding");
  }, [stage, id, x, y, angle, scale]);
  return ref;
}
