/** Draws the scene's tree as SVG. */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Group, Hotspot, SceneNode, TextNode } from "../api/types";
import { classes } from "../lib/text";
import { useGlide } from "./glide";

/** What the board does with hotspots. Without it, the scene is only a picture. */
export interface Pointing {
  point: (hotspot: Hotspot) => void;
  isChosen: (hotspot: Hotspot) => boolean;
}

export const PointingContext = createContext<Pointing | undefined>(undefined);

export function Nodes({ nodes }: { nodes: SceneNode[] }) {
  return (
    <>
      {nodes.map((node, place) => (
        <Node
          key={(node.type === "group" && (node.id || node.hotspot?.label)) || place}
          node={node}
        />
      ))}
    </>
  );
}

function Node({ node }: { node: SceneNode }) {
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
      return <Piece {...node} />;
  }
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

function Piece({ x = 0, y = 0, angle = 0, scale = 1, ...group }: Group) {
  const ref = useGlide(group.id, { x, y, angle, scale });
  const pointing = useContext(PointingContext);
  const hotspot = pointing && group.hotspot;
  const tooltip = hotspot?.label || group.tooltip;
  return (
    <g
      ref={ref}
      class={classes(group.style, hotspot && "hotspot", pointing && group.draggable && "draggable")}
      transform={`translate(${x} ${y}) rotate(${angle}) scale(${scale})`}
      data-node={group.id || undefined}
      {...(hotspot && asButton(hotspot, pointing))}
    >
      {tooltip && <title>{tooltip}</title>}
      <Nodes nodes={group.children} />
    </g>
  );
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
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => {
      if (!event.repeat && (event.key === "Enter" || event.key === " ")) press(event);
    },
  };
}
