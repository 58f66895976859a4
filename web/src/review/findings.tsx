/** The parts of a review that are read. */

import type { SeatInfo } from "../api/types";
import { percent, seatClass } from "../lib/text";
import type { GameReview, Side } from "./api";
import { signed } from "./figures";

export const Who = ({ seats, seat }: { seats: SeatInfo[]; seat: number }) => (
  <span class={`wt-seat ${seatClass(seat)}`}>{seats[seat]?.name}</span>
);

interface Props {
  review: GameReview;
  seats: SeatInfo[];
  at: number;
  onPick: (at: number) => void;
}

export function Costliest({ review, seats, at, onPick }: Props) {
  const { points, costliest, exact } = review;
  return (
    <section aria-label="Costliest decisions">
      <h2>Costliest decisions</h2>
      {costliest.length === 0 && <p class="wt-quiet">None stands out.</p>}
      <ol class="wt-slips">
        {costliest.map((move, rank) => {
          const place = points.findIndex((each) => each.move === move);
          const { slip, round } = points[place] ?? {};
          return (
            slip && (
              <li key={move} class={seatClass(slip.seat)}>
                <button type="button" aria-current={place === at} onClick={() => onPick(place)}>
                  <i>{rank + 1}</i>
                  <span>
                    <Who seats={seats} seat={slip.seat} /> {slip.played}
                    <small>
                      Round {round}. Better: {slip.better}
                    </small>
                  </span>
                  <b>{signed(-slip.cost, exact)}</b>
                </button>
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}

export function Accounts({ review: { sides, exact, notes } }: { review: GameReview }) {
  const columns: [string, (side: Side) => string][] = [
    ["Start", ({ start }) => percent(start)],
    ["Own slips", ({ judgement }) => signed(judgement, exact)],
    ["Others’ slips", ({ gifts }) => signed(gifts, exact)],
    ["Luck", ({ luck }) => signed(luck, exact)],
    ["Other", ({ other }) => signed(other, exact)],
    ["End", ({ end }) => percent(end)],
  ];
  return (
    <section aria-label="Luck and judgement">
      <h2>Luck and judgement</h2>
      <table class="wt-accounts">
        <thead>
          <tr>
            <th scope="col">In points</th>
            {columns.map(([label]) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sides.map((side, number) => (
            <tr key={number}>
              <th scope="row">
                <bdi>{side.name}</bdi>
              </th>
              {columns.map(([label, figure]) => (
                <td key={label}>{figure(side)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="wt-quiet">{notes.join(" ")}</p>
    </section>
  );
}
