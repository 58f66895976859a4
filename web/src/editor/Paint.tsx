/** Draws a figure, in inches, as its Look says. */

import type { Layer, Look } from "../api/types";
import { boundsOf, centreOf, type Spot } from "./figures";

const TEXTURES = {
  studs: "M.5 .28a.22 .22 0 100 .44a.22 .22 0 000-.44z",
  waves: "M0 .5q.25-.3 .5 0t.5 0",
  tufts: "M.3 .7l-.1-.3M.45 .7v-.4M.6 .7l.1-.3",
  dots: "M.25 .3h.02M.75 .8h.02",
  stripes: "M.2 .7l.4-.4",
};

export function Textures() {
  return (
    <defs>
      {Object.entries(TEXTURES).map(([name, d]) => (
        <pattern key={name} id={`wt-${name}`} width={1} height={1} patternUnits="userSpaceOnUse">
          <path class={`wt-texture wt-${name}`} d={d} />
        </pattern>
      ))}
    </defs>
  );
}

export function pathOf(form: Layer["form"], points: Spot[], look?: Look): string {
  const [x, y] = points[0] ?? [0, 0];
  const { radius = 0, outline = [] } = look ?? {};
  if (outline.length) return `M${outline.map(([dx, dy]) => [x + dx, y + dy]).join("L")}z`;
  const half = (way: number) => `a${radius} ${radius} 0 0 0 ${2 * radius * way} 0`;
  if (form === "point") return `M${x - radius} ${y}${half(1)}${half(-1)}z`;
  return `M${points.join("L")}${form === "area" ? "z" : ""}`;
}

interface Props {
  form: Layer["form"];
  points: Spot[];
  look: Look;
}

export function Paint({ form, points, look }: Props) {
  const { colour, texture, radius = 0, rise = 0, arrow, icon, outline, details } = look;
  const d = pathOf(form, points, look);
  const [x, y] = centreOf(points);
  const shift = `translate(${rise * 0.7} ${rise})`;
  if (form === "line") {
    return (
      <g class="wt-paint-line" stroke-width={2 * radius}>
        <path class="wt-shade" d={d} transform={shift} />
        <path class="wt-edge" d={d} stroke-width={2 * radius + 0.1} />
        <path d={d} stroke={colour} />
      </g>
    );
  }
  const marker = !colour && !icon;
  return (
    <g class={marker ? "wt-paint-zone" : "wt-paint"}>
      {rise > 0 && <path class="wt-shade" d={d} transform={shift} />}
      <path class="wt-edge" d={d} fill={colour || "var(--seat, #fff)"} />
      {texture && <path d={d} fill={`url(#wt-${texture})`} />}
      {details?.map(([stroke, from, to], place) => (
        <path
          key={place}
          class="wt-detail"
          d={`M${from}L${to}`}
          stroke={stroke}
          transform={`translate(${points[0]})`}
        />
      ))}
      {icon && !outline?.length && (
        <path
          class="wt-emblem"
          d={icon}
          transform={`translate(${x - radius} ${y - radius}) scale(${radius / 12})`}
        />
      )}
      {typeof arrow === "number" && (
        <path
          class="wt-arrow"
          d={
            radius ? `M${radius + 0.1} -.25l.25 .25l-.25 .25` : "M-.5 0h1m-.35-.35l.35 .35l-.35 .35"
          }
          transform={`translate(${x} ${y}) rotate(${arrow})`}
        />
      )}
    </g>
  );
}

/** `scale` is the pixels to an inch. A caption is left out until its figure has room for it. */
export function Caption({ points, look, scale }: Omit<Props, "form"> & { scale: number }) {
  const [left, , right] = boundsOf(points);
  const [x, y] = centreOf(points);
  const room = (right - left + 2 * (look.radius ?? 0)) * scale;
  if (!look.caption || room < look.caption.length * 6) return null;
  return (
    <text class="wt-figure-caption" transform={`translate(${x} ${y}) scale(${1 / scale})`}>
      {look.caption}
    </text>
  );
}
