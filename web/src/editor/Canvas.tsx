import { useLayoutEffect } from "preact/hooks";
import type { Figure, Look, Review } from "../api/types";
import { useSize } from "../lib/browser";
import { useStore } from "../lib/store";
import { classes, seatClass } from "../lib/text";
import { IconButton } from "../ui/Icon";
import type { Easel } from "./easel";
import { boundsOf, centreOf, idOf, playerOf, rectangle, type Spot, stamped } from "./figures";
import { type Hand, pixelOf } from "./hand";
import { onKey } from "./keys";
import { Caption, Paint, pathOf, Textures } from "./Paint";

interface Props {
  easel: Easel;
  hand: Hand;
  review: Review | undefined;
  lookOf: (figure: Figure) => Look;
}

export function Canvas({ easel, hand, review, lookOf }: Props) {
  const [ref, size] = useSize();
  const { drawing, selected, tool } = useStore(easel);
  const { held, outline } = useStore(hand);
  useLayoutEffect(() => hand.fit(), [drawing.width, drawing.depth]);
  if (size) hand.size = size;
  const { x, y, scale } = hand.view;
  const { layers, ground } = easel.palette;
  const flawed = new Set(review?.flaws.flatMap((flaw) => flaw.figures ?? []));
  const figures = layers
    .flatMap(({ id }) => drawing.figures.filter(({ layer }) => layer === id))
    .map((each) => held?.find(({ id }) => id === each.id) ?? each);
  const chosen = figures.filter((each) => selected.includes(idOf(each)));
  const [sole] = chosen.length === 1 && tool === undefined ? chosen : [];
  const table = rectangle([0, 0], [drawing.width, drawing.depth]);
  const usual = Object.entries(review?.zones ?? {});
  const outlineOf = (figure: Figure) =>
    pathOf(easel.layerOf(figure).form, figure.points, lookOf(figure));
  return (
    <div class="wt-canvas" ref={ref}>
      <svg
        role="application"
        aria-label="Battlefield"
        aria-describedby="wt-editor-hint"
        tabindex={0}
        data-drawing={tool !== undefined}
        onPointerDown={(event) => hand.down(event)}
        onPointerMove={(event) => hand.move(event)}
        onPointerUp={(event) => hand.up(event)}
        onPointerCancel={(event) => hand.cancel(event)}
        onPointerLeave={() => hand.leave()}
        onContextMenu={(event) => event.preventDefault()}
        onWheel={(event) => {
          event.preventDefault();
          hand.zoom(Math.exp(-event.deltaY / 500), pixelOf(event));
        }}
        onKeyDown={(event) => onKey(easel, hand, event)}
      >
        <Textures />
        {size && (
          <g class="wt-inches" transform={`translate(${x} ${y}) scale(${scale})`}>
            <Paint form="area" points={table} look={ground} />
            <path class="wt-grid" d={gridOf(drawing.width, drawing.depth)} />
            {usual.map(([seat, points]) => (
              <g key={seat} class={classes("wt-usual", seatClass(Number(seat)))}>
                <Paint form="area" points={points} look={{ name: "" }} />
                <Caption {...{ points, scale }} look={{ name: "", caption: "Usual zone" }} />
              </g>
            ))}
            {figures.map((figure) => {
              const layer = easel.layerOf(figure);
              const player = playerOf(figure, layer);
              return (
                <g key={figure.id} data-figure={figure.id} class={seatClass(player && player - 1)}>
                  <title>{lookOf(figure).name}</title>
                  <Paint form={layer.form} points={figure.points} look={lookOf(figure)} />
                  {layer.form !== "area" && <path class="wt-within-reach" d={outlineOf(figure)} />}
                  {flawed.has(idOf(figure)) && <path class="wt-flawed" d={outlineOf(figure)} />}
                </g>
              );
            })}
            {figures.map((each) => (
              <Caption key={each.id} points={each.points} look={lookOf(each)} scale={scale} />
            ))}
            {chosen.map((each) => (
              <path key={each.id} class="wt-chosen" d={outlineOf(each)} />
            ))}
            {outline && tool === undefined && (
              <path class="wt-chosen" d={pathOf("area", outline)} />
            )}
            {sole && <Grips {...{ easel, scale }} figure={sole} />}
            <Underway {...{ easel, hand, scale }} />
          </g>
        )}
      </svg>
      <div class="wt-zooms">
        <IconButton icon="minus" label="Zoom out" onClick={() => hand.zoom(1 / 1.5)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => hand.zoom(1.5)} />
      </div>
    </div>
  );
}

/** A line every 6 inches from the middle, so that the two halves can be matched by eye. */
function gridOf(width: number, depth: number): string {
  const marks = (side: number) =>
    Array.from({ length: 2 * Math.floor(side / 12) + 1 }, (_, n) => ((side / 2) % 6) + 6 * n);
  return [
    ...marks(width).map((x) => `M${x} 0V${depth}`),
    ...marks(depth).map((y) => `M0 ${y}H${width}`),
  ].join("");
}

/** One at each corner, and one to pull a new corner out of each edge that has room for it. */
function Grips({ easel, figure, scale }: { easel: Easel; figure: Figure; scale: number }) {
  const { points } = figure;
  const { form } = easel.layerOf(figure);
  const [left, top, right, bottom] = boundsOf(points);
  // They would cover a small figure, which could then not be dragged.
  if (Math.max(right - left, bottom - top) * scale < 40) return null;
  const grip = ([cx, cy]: Spot, corner: number, fresh?: boolean) => (
    <circle
      key={`${corner} ${fresh}`}
      class={classes("wt-corner", !fresh && corner === easel.state.corner && "wt-current")}
      {...{ cx, cy }}
      r={(fresh ? 4 : 6) / scale}
      data-figure={figure.id}
      data-corner={corner}
      data-fresh={fresh}
    />
  );
  const middles = points.map((from, place) => {
    const to = points[place + 1] ?? (form === "area" ? points[0] : undefined);
    const roomy = to && Math.hypot(to[0] - from[0], to[1] - from[1]) * scale > 60;
    const spare = points.length !== easel.palette.most_points;
    return roomy && spare && grip(centreOf([from, to]), place + 1, true);
  });
  return <g>{[...middles, ...points.map((at, corner) => grip(at, corner))]}</g>;
}

/** What the tool has drawn so far, and where it is. */
function Underway({ easel, hand, scale }: { easel: Easel; hand: Hand; scale: number }) {
  const { tool } = easel;
  if (!tool) return null;
  const { trail } = easel.state;
  const { outline, cursor } = hand.state;
  const [x, y] = hand.cursor;
  const { form } = easel.layerOf(tool);
  const traced = outline ?? [...trail, ...(cursor ? [cursor] : [])];
  const points = easel.tracing ? traced : cursor ? stamped(tool, cursor) : [];
  return (
    <g class="wt-underway">
      <g opacity={0.7}>{points.length > 0 && <Paint {...{ form, points }} look={tool.look} />}</g>
      {easel.tracing && points.length > 1 && <path class="wt-chosen" d={pathOf("line", points)} />}
      {trail.map(([cx, cy], place) => (
        <circle key={place} class="wt-corner" {...{ cx, cy }} r={5 / scale} />
      ))}
      <g
        class={classes("wt-crosshair", !cursor && "wt-resting")}
        transform={`translate(${x} ${y}) scale(${1 / scale})`}
      >
        <path d="M-12 0h8m8 0h8M0-12v8m0 8v8" />
        <text class="wt-figure-caption" y={-24}>
          {x}, {y}
        </text>
      </g>
    </g>
  );
}
