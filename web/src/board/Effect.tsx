import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cue } from "../api/types";
import { useStore } from "../lib/store";
import { classes } from "../lib/text";
import { placeIn, StageContext } from "./stage";
import { clamp, inScene, onBoard, type View } from "./view";

interface Spot {
  x: number;
  y: number;
  radius: number;
}

/** It outlasts every animation of an effect in `board.css`. */
const LIFE_MS = 1600;
const SPARKS = [10, 55, 100, 145, 190, 235, 280, 325];
const SHARDS = [285, 200, 340, 20, 150, 245, 95, 60];
const LEAST_RADIUS = 28;
/** The side of the sprite `banner-` and its style, which a game may give a blast. */
const BANNER = 280;

const nodeOf = (board: SVGSVGElement, id = "") =>
  board.querySelector(`[data-node="${CSS.escape(id)}"]`);

/** Where a scene node is in the scene, and its radius in pixels. */
function locate(board: SVGSVGElement, view: View, id = ""): Spot | undefined {
  const place = placeIn(id);
  if (place) return { ...place, radius: Math.max(place.radius * view.scale, LEAST_RADIUS) };
  const box = nodeOf(board, id)?.getBoundingClientRect();
  if (!box) return undefined;
  const corner = board.getBoundingClientRect();
  return {
    ...inScene(view, { x: box.x - corner.x + box.width / 2, y: box.y - corner.y + box.height / 2 }),
    radius: Math.min(Math.max(Math.min(box.width, box.height) / 2, LEAST_RADIUS), 110),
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
    if (!board) return;
    setEnds([cue.source, cue.target].map((id) => locate(board, view, id)));
    const target = nodeOf(board, cue.target);
    target?.setAttribute("data-cued", classes(cue.kind, cue.style));
    if (cue.kind === "blast") target?.setAttribute("data-blasted", cue.style ?? "");
    return () => target?.removeAttribute("data-cued");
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
          {cue.kind === "blast" && <Wreckage radius={to.radius} />}
          {cue.kind === "blast" && cue.style && (
            <g transform={`translate(${inView(to.x, ref.current?.ownerSVGElement)})`}>
              <use class="wt-banner" href={`#banner-${cue.style}`} {...square(BANNER)} />
            </g>
          )}
          {cue.text && <text class="wt-float">{cue.text}</text>}
        </g>
      )}
    </g>
  );
}

/** How far a banner must be shifted from `x` to be whole on the board. */
const inView = (x: number, board?: SVGSVGElement | null) =>
  clamp(x, BANNER / 2, (board?.clientWidth ?? Infinity) - BANNER / 2) - x;

/** A game that has no sprites by these names shows nothing here. */
function Wreckage({ radius }: { radius: number }) {
  return (
    <>
      <use class="wt-bang" href="#bang" {...square(radius * 2)} />
      {SHARDS.map((angle, place) => (
        <g key={angle} transform={`rotate(${angle})`} style={{ "--flight": `${radius + 40}px` }}>
          <use class="wt-shard" data-shard={place} href={`#shard-${place}`} {...square(32)} />
        </g>
      ))}
    </>
  );
}

const square = (side: number) => ({ x: -side / 2, y: -side / 2, width: side, height: side });
