/** Draws the scene's tree as SVG. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Group, Hotspot, Pointer, SceneNode, TextNode } from "../api/types";
import { classes } from "../lib/text";
import { useTransform } from "./camera";
import { useGlide } from "./glide";
import { hotspotsIn } from "./shortcuts";
import { StageContext } from "./stage";

/** What the board does with hotspots and handles. Without it, the scene is only a picture. */
export interface Pointing {
  point: (hotspot: Hotspot) => void;
  isChosen: (hotspot: Hotspot) => boolean;
  aim: (pointer: Pointer) => void;
}

export const PointingContext = createContext<Pointing | undefined>(undefined);

/** The level of the floor that is in view. */
export const FloorContext = createContext(0);

/** Attributes of a group that the arrow keys move. Its name comes from its `<title>`. */
export const MOVABLE = {
  role: "button" as const,
  tabindex: 0,
  "aria-description": "The arrow keys move it.",
};

/** The pixels that one unit covers: the camera's zoom `times` this, and `least` at any zoom. */
interface Unit {
  times: number;
  least: number;
}

const OF_SCENE: Unit = { times: 1, least: 0 };
export const PIXEL: Unit = { times: 0, least: 1 };

const pixelsIn = ({ times, least }: Unit, zoom: number) => Math.max(times * zoom, least);

export function Nodes({ nodes, unit = OF_SCENE }: { nodes: SceneNode[]; unit?: Unit }) {
  return (
    <>
      {nodes.map((node, place) => (
        <Node
          key={(node.type === "group" && (node.id || node.handle || node.hotspot?.label)) || place}
          node={node}
          unit={unit}
        />
      ))}
    </>
  );
}

function Node({ node, unit }: { node: SceneNode; unit: Unit }) {
  switch (node.type) {
    case "box": {
      const { x, y, width, height } = node;
      return <rect class={node.style} {...{ x, y, width, height }} rx={node.radius} />;
    }
    case "disc":
      return <circle class={node.style} cx={node.x} cy={node.y} r={node.radius} />;
    case "path":
      return <path class={node.style} d={node.d} />;
    case "sprite": {
      const { width, height } = node;
      const box = { x: node.x - width / 2, y: node.y - height / 2, width, height };
      return <use class={node.style} href={`#${node.symbol}`} {...box} />;
    }
    case "text":
      return <Line {...node} />;
    case "group":
      return node.id ? <KeptPiece group={node} unit={unit} /> : <Piece group={node} unit={unit} />;
  }
}

interface PieceProps {
  group: Group;
  unit: Unit;
}

/** A drag brings a whole new scene many times a second, in which most pieces are as they were. */
function KeptPiece({ group, unit }: PieceProps) {
  const pointing = useContext(PointingContext);
  const chosen = pointing && hotspotsIn([group]).map(pointing.isChosen);
  return useMemo(
    () => <Piece group={group} unit={unit} />,
    [JSON.stringify([group, unit, chosen])],
  );
}

function Line({ x, y, text, size, anchor, fit, style }: TextNode) {
  const ref = useRef<SVGTextElement>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.removeAttribute("textLength");
    // Measuring forces a layout, so a line that would fit in square letters is not measured.
    if (element && fit && text.length * size > fit && element.getComputedTextLength() > fit) {
      element.setAttribute("textLength", String(fit));
    }
  }, [text, size, fit, style]);
  return (
    <text
      ref={ref}
      class={style}
      x={x}
      y={y}
      font-size={size}
      text-anchor={anchor}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  );
}

function Piece({ group, unit }: PieceProps) {
  const { x = 0, y = 0, angle = 0, scale = 1, pixels, least_zoom: least = 0 } = group;
  const ref = useGlide(group.id, { x, y, angle, scale }, group.rides);
  const floor = useContext(FloorContext);
  const [lowest = floor, highest = floor] = group.floors ?? [];
  const pointing = useContext(PointingContext);
  const hotspot = pointing && group.hotspot;
  const handle = pointing && group.handle;
  const tooltip = hotspot?.label || group.tooltip || (handle && "Drag to move");
  const inner: Unit = pixels
    ? { times: 0, least: scale }
    : { times: unit.times * scale, least: Math.max(unit.least * scale, least) };
  const children = <Nodes nodes={group.children} unit={inner} />;
  return (
    <g
      ref={ref}
      class={classes(group.style, hotspot && "hotspot", pointing && group.draggable && "draggable")}
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      data-off-floor={floor < lowest || floor > highest || undefined}
      data-node={group.id || undefined}
      {...(handle && { ...MOVABLE, "data-handle": handle })}
      {...(hotspot && asButton(hotspot, pointing))}
    >
      {tooltip && <title>{tooltip}</title>}
      {pixels || least ? (
        <Resized by={(zoom) => pixelsIn(inner, zoom) / (pixelsIn(unit, zoom) * scale || 1)}>
          {children}
        </Resized>
      ) : (
        children
      )}
    </g>
  );
}

function Resized({ by, children }: { by: (zoom: number) => number; children: ComponentChildren }) {
  const { camera } = useContext(StageContext);
  return <g {...useTransform(camera, ({ scale }) => `scale(${by(scale)})`)}>{children}</g>;
}

/** Its name comes from the `<title>` of the group. */
function asButton(hotspot: Hotspot, { point, isChosen }: Pointing) {
  function press(event: Event) {
    event.preventDefault();
    event.stopPropagation();
    point(hotspot);
  }
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-pressed": hotspot.send ? undefined : isChosen(hotspot),
    "data-action": hotspot.draft?.action,
    "data-drop": hotspot.drop || undefined,
    "data-key": hotspot.key || undefined,
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => {
      if (!event.repeat && (event.key === "Enter" || event.key === " ")) press(event);
    },
  };
}
