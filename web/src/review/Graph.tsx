import { type Size, useSize } from "../lib/browser";
import { percent, seatClass } from "../lib/text";
import type { GameReview } from "./api";
import { nearest, spread, standing } from "./figures";

/** Each side has its own, so that the lines differ by more than colour. */
const DASHES = ["none", "7 4", "1 5", "12 4 1 4", "3 3", "14 6", "1 4 1 9", "8 4 1 4 1 4"];
const MARGIN = { left: 44, right: 14, top: 12, bottom: 20 };
const MARK = 10;
const ROUND_LABEL_WIDTH = 26;

interface Props {
  review: GameReview;
  /** A place in the review's points. */
  at: number;
  onPick: (at: number) => void;
}

export function Graph({ review, at, onPick }: Props) {
  const [ref, size] = useSize();
  const { points, sides, exact } = review;
  const point = points[at];
  return (
    <section class="wt-graph" aria-label="Graph">
      <header>
        <h2>
          Chance to win <span class="wt-tag">{exact ? "Exact" : "Estimate"}</span>
        </h2>
        <ul>
          {sides.map(({ name, seats }, side) => (
            <li key={side} class={seatClass(seats[0])}>
              <svg width="26" height="8" aria-hidden="true">
                <path class="wt-line" d="M1 4h24" stroke-dasharray={DASHES[side % 8]} />
              </svg>
              <bdi>{name}</bdi> <b>{percent(point?.chances[side] ?? 0)}</b>
            </li>
          ))}
        </ul>
      </header>
      <div ref={ref}>{size && <Plot review={review} at={at} onPick={onPick} size={size} />}</div>
    </section>
  );
}

function Plot({ review, at, onPick, size: { width, height } }: Props & { size: Size }) {
  const { points, sides, costliest } = review;
  const { left, right, top, bottom } = MARGIN;
  const last = points.at(-1)?.move || 1;
  const xs = points.map(({ move }) => left + ((width - left - right) * move) / last);
  const y = (chance = 0) => top + (height - top - bottom) * (1 - chance);
  const marked = costliest.map((move) => points.findIndex((each) => each.move === move));
  const point = points[at];

  const marks = spread(
    marked.map((place) => {
      const { slip, chances } = points[place] ?? {};
      const side = sides.findIndex(({ seats }) => slip && seats.includes(slip.seat));
      const line = y(chances?.[side]);
      return { x: xs[place] ?? 0, y: line, line, seat: slip?.seat };
    }),
    2 * MARK,
    [y(1), y(0)],
  );

  const rounds: number[] = [];
  for (const [place, { round }] of points.entries()) {
    const room = (xs[place] ?? 0) - (xs[rounds.at(-1) ?? -1] ?? -Infinity);
    if (round > 0 && round !== points[place - 1]?.round && room >= ROUND_LABEL_WIDTH)
      rounds.push(place);
  }

  function pick(event: PointerEvent & { currentTarget: Element }, reach: number) {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    onPick(nearest(xs, x, marked, reach));
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Position in the game"
      aria-valuemin={0}
      aria-valuemax={points.length - 1}
      aria-valuenow={at}
      aria-valuetext={point && `Move ${point.move}: ${standing(review, point)}`}
      onPointerDown={(event) => pick(event, MARK)}
      onPointerMove={(event) => event.buttons && pick(event, MARK / 2)}
    >
      <svg width={width} height={height} aria-hidden="true">
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="wt-rule" d={`M${left} ${y(chance)}H${width - right}`} />
            <text x={left - 12} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        <text x={0} y={height - 3}>
          Round
        </text>
        {rounds.map((place) => (
          <g key={place}>
            <path class="wt-rule" d={`M${xs[place]} ${y(0)}v5`} />
            <text x={(xs[place] ?? 0) + 3} y={height - 3}>
              {points[place]?.round}
            </text>
          </g>
        ))}
        {sides.map(({ seats }, side) => (
          <polyline
            key={side}
            class={`wt-line ${seatClass(seats[0])}`}
            stroke-dasharray={DASHES[side % 8]}
            points={points
              .map(({ chances }, place) => `${xs[place]},${y(chances[side])}`)
              .join(" ")}
          />
        ))}
        <path class="wt-cursor" d={`M${xs[at]} ${top - 6}V${y(0) + 4}`} />
        {marks.map(({ x, line, y, seat }, rank) => (
          <g key={rank} class={`wt-mark ${seatClass(seat)}`}>
            <path class="wt-rule" d={`M${x} ${line}V${y}`} />
            <circle cx={x} cy={y} r={MARK} />
            <text x={x} y={y + 4}>
              {rank + 1}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
