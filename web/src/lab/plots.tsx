/** Plots and tables. Every figure that is drawn is also written. */

import type { ComponentChildren } from "preact";
import { classes, counted, seatClass } from "../lib/text";
import type { LabPlot, LabSheet } from "./api";

const MOST_COLUMNS = 24;
const FIGURE = /^[-+<>]?[\d.,]+%?( to .*)?$|^–$/;

export function Card({ heading, children }: { heading: string; children: ComponentChildren }) {
  return (
    <section class="wt-lab-card" aria-label={heading}>
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

export function Intervals({ plot }: { plot: LabPlot }) {
  const { least = 0, most = 1 } = plot;
  const at = (value: number) => `${(100 * (value - least)) / (most - least)}%`;
  return (
    <ul class="wt-lab-intervals" style={{ "--mark": at(plot.mark) }}>
      {plot.estimates.map(({ label, value, low, high, words, detail, seat }) => (
        <li key={label} class={seatClass(seat)}>
          <span>{label}</span>
          <i style={{ "--low": at(low), "--value": at(value), "--high": at(high) }} />
          <b>{words}</b>
          <small>{detail}</small>
        </li>
      ))}
    </ul>
  );
}

/** How many games took each number of rounds. */
export function Lengths({ lengths }: { lengths: [number, number][] }) {
  const [least = 0, most = 0] = [lengths[0]?.[0], lengths.at(-1)?.[0]];
  const width = Math.floor((most - least) / MOST_COLUMNS) + 1;
  const columns = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, place) => {
    const from = least + place * width;
    const within = lengths.filter(([rounds]) => rounds >= from && rounds < from + width);
    const rounds = width > 1 ? `${from} to ${from + width - 1} rounds` : counted(from, "round");
    const games = within.reduce((sum, [, count]) => sum + count, 0);
    return { from, games, words: `${rounds}: ${counted(games, "game")}` };
  });
  const tallest = Math.max(...columns.map(({ games }) => games));
  const labelled = Math.ceil(columns.length / 12);
  return (
    <figure class="wt-lab-lengths">
      <div role="img" aria-label={columns.map(({ words }) => words).join(". ")}>
        {columns.map(({ from, games, words }, place) => (
          <div key={from} title={words} style={{ "--share": games / tallest }}>
            <small>{games > 0 && (labelled === 1 || games === tallest) && games}</small>
            <i />
            <small>{place % labelled === 0 && from}</small>
          </div>
        ))}
      </div>
      <figcaption class="wt-quiet">Games, by their number of rounds</figcaption>
    </figure>
  );
}

interface SheetProps {
  label: string;
  sheet: LabSheet;
  /** What to show in place of a row's first cell. */
  first?: (cell: string) => ComponentChildren;
}

export function Sheet({ label, sheet: { head, rows, bars = {} }, first }: SheetProps) {
  if (!rows.length) return null;
  const kinds = head.map((name, column) =>
    classes(
      column > 0 && rows.every((row) => FIGURE.test(row[column] ?? "")) && "wt-lab-figure",
      name in bars && "wt-lab-bar",
    ),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="wt-lab-sheet" aria-label={`Table of ${label}`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={name} scope="col" class={kinds[column]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr
              key={place}
              class={head[0] === "Seat" && Number(row[0]) ? seatClass(Number(row[0]) - 1) : ""}
            >
              {row.map((cell, column) => (
                <td
                  key={column}
                  class={kinds[column]}
                  style={{ "--share": bars[head[column] ?? ""]?.[place] }}
                >
                  {first && !column ? first(cell) : cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
