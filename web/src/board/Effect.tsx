import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cue } from "../api/types";
import { useStore } from "../lib/store";
import { classes } from "../lib/text";
import { StageContext } from "./stage";
import { inScene, onBoard, type View } from "./view";

interface Spot {
  x: number;
  y: number;
  radius: number;
}

/** It outlasts every animation of an effect in `board.css`. */
const LIFE_MS = 1600;
const SPARKS = [10, 55, 100, 145, 190, 235, 280, 325];

/** Where a scene node is in the scene, and its radius in pixels. */
function locate(board: SVGSVGElement, view: View, id: string | undefined): Spot | undefined {
  const box = id && board.querySelector(`[data-node="${CSS.escape(id)}"]`)?.getBoundingClientRect();
  if (!box) return undefined;
  const corner = board.getBoundingClientRect();
  return {
    ...inScene(view, { x: box.x - corner.x + box.width / 2, y: box.y - corner.y + box.height / 2 }),
    radius: Math.min(Math.max(Math.min(box.width, box.height) / 2, 28), 110),
  };
}

/** Plays one cue, once. A cue whose target is not in the scene shows nothing. */
export function Effect({ cue }: { cue: Cue }) {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), LIFE_MS);
    return () => clearTimeout(timer);
  }, []);
  return over ? null : <Playing cue={cue} />;
}

function Playing({ cue }: { cue: Cue }) {
  const ref = useRef<SVGGElement>(null);
  const view = useStore(useContext(StageContext).camera);
  const [ends, setEnds] = useState<(Spot | undefined)[]>([]);
  const [from, to] = ends.map((end) => end && { ...end, ...onBoard(view, end) });
  useLayoutEffect(() => {
    const board = ref.current?.ownerSVGElement;
    if (board) setEnds([cue.source, cue.target].map((id) => locate(board, view, id)));
  }, [cue]);
  return (
    <g ref={ref} class={classes("wt-effect", `wt-${cue.kind}`, cue.style)}>
      {cue.kind === "shot" && from && to && (
        <path class="wt-beam" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} pathLength={1} />
      )}
      {to && (
        <g transform={`translate(${to.x} ${to.y})`}>
          <circle class="wt-ring" r={cue.kind === "shot" ? 30 : to.radius} />
          {cue.kind === "blast" &&
            SPARKS.map((angle) => (
              <g key={angle} transform={`rotate(${angle})`}>
                <path class="wt-beam" d={`M8 0H${to.radius * 1.6}`} pathLength={1} />
              </g>
            ))}
          {cue.text && <text class="wt-float">{cue.text}</text>}
        </g>
      )}
    </g>
  );
}
