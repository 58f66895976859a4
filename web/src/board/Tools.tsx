/** What the client adds to a measured table: its buttons, the ruler and the marks of a drag. */

import type { Floor } from "../api/types";
import { useKeys } from "../lib/browser";
import { useStore } from "../lib/store";
import type { Camera } from "./camera";
import type { Hand } from "./hand";
import { MOVABLE } from "./Nodes";
import { apart, around, midway, onBoard, type Point } from "./view";

const ZOOM_STEP = 1.5;
const ICONS = {
  closer: "M12 5v14M5 12h14",
  farther: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  select: "M4 7V4h3M11 4h2M17 4h3v3M4 11v2M4 17v3h3M11 11l10 4-4 2-2 4z",
  ruler: "M2 16L16 2l6 6L8 22zM6 12l2 2M9 9l3 3M12 6l2 2",
};

interface Props {
  camera: Camera;
  hand: Hand;
}

export function Tools({ camera, hand, selectable }: Props & { selectable: boolean }) {
  const { ruler, selecting = false } = useStore(hand);
  const zoom = (factor: number) => () => camera.step({ x: 0, y: 0 }, factor);
  const tools = [
    { label: "Zoom in", keys: "+=", icon: ICONS.closer, use: zoom(ZOOM_STEP) },
    { label: "Zoom out", keys: "-", icon: ICONS.farther, use: zoom(1 / ZOOM_STEP) },
    { label: "Fit", keys: "F", icon: ICONS.fit, use: camera.fit },
    { label: "Ruler", keys: "R", icon: ICONS.ruler, use: hand.toggleRuler, on: !!ruler },
  ];
  if (selectable)
    tools.push({
      label: "Select",
      keys: "",
      icon: ICONS.select,
      use: hand.toggleSelecting,
      on: selecting,
    });
  useKeys(({ key, target }) => {
    if (!(target instanceof HTMLSelectElement))
      tools.find(({ keys }) => [...keys].includes(key.toUpperCase()))?.use();
  });
  return (
    <div class="wt-tools">
      {tools.map(({ label, keys, icon, use, on }) => (
        <button
          key={label}
          type="button"
          aria-label={label}
          aria-pressed={on}
          title={`${label} (${keys[0] ?? "Shift+drag"})`}
          onClick={use}
        >
          <svg class="wt-icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
      <output aria-label="Measurement">
        {ruler && `${apart(...ruler).toFixed(1)} in. Drag to measure.`}
        {selectable && selecting && "Drag a box."}
      </output>
    </div>
  );
}

interface FloorsProps {
  floors: Floor[];
  shown?: number;
  onShow: (level: number) => void;
}

/** Like a lift's buttons, the highest first. */
export function Floors({ floors, shown, onShow }: FloorsProps) {
  return (
    <div class="wt-tools wt-floors">
      {floors.toReversed().map(({ level, sign, label }) => (
        <button
          key={level}
          type="button"
          aria-label={label}
          aria-pressed={level === shown}
          title={label}
          onClick={() => onShow(level)}
        >
          {sign}
        </button>
      ))}
    </div>
  );
}

const at = ({ x, y }: Point) => `translate(${x} ${y})`;

/** Drawn in pixels, over the scene. */
export function Ruler({ camera, hand }: Props) {
  const view = useStore(camera);
  const { ruler } = useStore(hand);
  if (!ruler) return null;
  const [from, to] = [onBoard(view, ruler[0]), onBoard(view, ruler[1])];
  const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g class="wt-ruler">
      <path class="wt-ticks" d={line} stroke-dasharray={`1.5 ${Math.max(view.scale - 1.5, 0)}`} />
      <path d={line} />
      {[from, to].map((end, place) => (
        <g key={place} transform={at(end)} data-end={place} {...MOVABLE}>
          <title>{place ? "End of the ruler" : "Start of the ruler"}</title>
          <circle r={18} />
          <circle r={2} />
        </g>
      ))}
      <text transform={at(midway(from, to))} y={-30}>
        {apart(...ruler).toFixed(1)}″
      </text>
    </g>
  );
}

/** Keeps up with the pointer, whatever the server does. It has a layer of its own to be quick. */
export function Carried({ camera, hand }: Props) {
  const view = useStore(camera);
  const { carried } = useStore(hand);
  if (!carried) return null;
  const { x, y } = onBoard(view, carried.to);
  return <div class="wt-carried" style={{ translate: `${x}px ${y}px` }} />;
}

export function SelectionBox({ camera, hand }: Props) {
  const view = useStore(camera);
  const { box } = useStore(hand);
  if (!box) return null;
  const [left, top, right, bottom] = around(box.map((corner) => onBoard(view, corner)));
  return (
    <div
      class="wt-box"
      style={{
        left: `${left}px`,
        top: `${top}px`,
        width: `${right - left}px`,
        height: `${bottom - top}px`,
      }}
    />
  );
}
