import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cue } from "../api/types";
import { classes } from "../lib/text";

interface Spot {
  x: number;
  y: number;
  radius: number;
}

const SPARKS = [10, 55, 100, 145, 190, 235, 280, 325];

/** Where a scene node is on the board, in pixels. */
function locate(board: SVGSVGElement, id: string | undefined): Spot | undefined {
  const box = id && board.querySelector(`[data-node="${CSS.escape(id)}"]`)?.getBoundingClientRect();
  if (!box) return undefined;
  const corner = board.getBoundingClientRect();
  return {
    x: box.x - corner.x + box.width / 2,
    y: box.y - corner.y + box.height / 2,
    radius: Math.min(Math.max(Math.min(box.width, box.height) / 2, 28), 110),
  };
}

/** Plays one cue, once. A cue whose target is not in the scene shows nothing. */
export function Effect({ cue }: { cue: Cue }) {
  const ref = useRef<SVGGElement>(null);
  const [{ from, to }, setEnds] = useState<{ from?: Spot; to?: Spot }>({});
  useLayoutEffect(() => {
    const board = ref.current?.ownerSVGElement;
    if (board) setEnds({ from: locate(board, cue.source), to: locate(board, cue.target) });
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
