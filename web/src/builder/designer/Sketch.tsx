/** A sheet of a design, with grips that are dragged or moved by the arrow keys. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { Grip, Sheet, Spec } from "../../api/types";
import { MOVABLE } from "../../board/Nodes";
import { useSize } from "../../lib/browser";
import { classes } from "../../lib/text";
import { Picture, viewBoxOf } from "../Picture";
import { type Landing, landing, nudged, type Spot } from "./grips";

/** Pixels that a press must travel to be a drag. */
const SLACK = 4;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  sheet: Sheet;
  /** It shows the design as it now is. */
  fresh: boolean;
  selected: number | undefined;
  onSelect: (place: number | undefined) => void;
  /** Moves with the same `stroke` are undone as one. */
  onMove: (grip: Grip, spec: Spec, stroke?: string) => void;
}

interface Drag {
  grip: Grip;
  key: string;
  from: Spot;
  /** It stays as it was, or the picture would slide under the pointer. */
  frame: Sheet["frame"];
  stroke: string;
  moved?: Landing;
}

export function Sketch({ sheet, fresh, selected, onSelect, onMove }: Props) {
  const [box, size] = useSize();
  const overlay = useRef<SVGSVGElement>(null);
  const drag = useRef<Drag | undefined>(undefined);
  // Where a grip was put, until the server has drawn it there.
  const [put, setPut] = useState<{ key: string; at: Spot }>();
  useEffect(() => {
    if (fresh && !drag.current) setPut(undefined);
  });
  const frame = drag.current?.frame ?? sheet.frame;
  const [left, top, right, bottom] = frame;
  const zoom = size ? Math.min(size.width / (right - left), size.height / (bottom - top)) : 0;
  const keyed = (sheet.grips ?? [])
    .map((grip) => ({ grip, key: `${grip.gear} ${grip.label}` }))
    .filter(({ grip: { minor, gear = null } }) => !minor || gear === null || gear === selected);

  function press(event: PointerEvent, grip: Grip, key: string) {
    if (!event.isPrimary || event.button) return;
    overlay.current?.setPointerCapture(event.pointerId);
    const from: Spot = [event.clientX, event.clientY];
    drag.current = { grip, key, from, frame, stroke: `drag ${event.timeStamp}` };
    if (typeof grip.gear === "number") onSelect(grip.gear);
  }
  function move({ clientX, clientY, isPrimary }: PointerEvent) {
    const held = drag.current;
    if (!held || !isPrimary) return;
    const [dx, dy] = [clientX - held.from[0], clientY - held.from[1]];
    if (!held.moved && Math.hypot(dx, dy) < SLACK) return;
    const [x, y] = held.grip.at;
    const landed = landing(held.grip, [x + dx / zoom, y + dy / zoom]);
    if (!landed || String(landed.at) === String((held.moved ?? held.grip).at)) return;
    held.moved = landed;
    setPut({ key: held.key, at: landed.at });
    onMove(held.grip, landed.spec, held.stroke);
  }
  function release() {
    drag.current = undefined;
    setPut((last) => last && { ...last });
  }
  function type(event: KeyboardEvent, grip: Grip, key: string, at: Spot) {
    const way = ARROWS[event.key];
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (typeof grip.gear === "number") onSelect(grip.gear);
    const landed = way && nudged(grip, at, way);
    if (!landed) return;
    setPut({ key, at: landed.at });
    onMove(grip, landed.spec, `keys ${key}`);
  }

  return (
    <div class="wt-sketch" ref={box}>
      <Picture frame={frame} nodes={sheet.nodes} />
      <svg
        ref={overlay}
        class="wt-grips"
        viewBox={viewBoxOf(frame)}
        role="application"
        aria-label="The picture"
        onPointerDown={({ target }) => target === overlay.current && onSelect(undefined)}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
      >
        {zoom > 0 &&
          keyed.map(({ grip, key }) => {
            const at = put?.key === key ? put.at : grip.at;
            const chosen = grip.gear === selected && selected !== undefined;
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: MOVABLE gives it a role.
              <g
                key={key}
                {...MOVABLE}
                aria-label={grip.label}
                class={classes(
                  "wt-grip",
                  grip.minor && "wt-minor",
                  chosen && "wt-held",
                  !landing(grip, at) && "wt-fixed",
                )}
                transform={`translate(${at}) scale(${1 / zoom})`}
                onPointerDown={(event) => press(event, grip, key)}
                onKeyDown={(event) => type(event, grip, key, at)}
              >
                <circle class="wt-reach" r={17} />
                <circle r={grip.minor ? 10 : 12} />
                {grip.minor && <path d={grip.stops ? TURN : RESIZE} />}
                <text y={-20}>{grip.label}</text>
              </g>
            );
          })}
      </svg>
    </div>
  );
}

const TURN = "M4.5 -1a4.5 4.5 0 1 0 -1 4M4.5 -5v4h-4";
const RESIZE = "M-4 -4l8 8M-4 0v-4h4M4 0v4h-4";
