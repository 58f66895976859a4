/** Attacks side by side. Each chart is a table with bars in its cells, and so is its own text. */

import { useState } from "preact/hooks";
import { seatClass } from "../lib/text";
import { Problem } from "../ui/Problem";
import type { AttackReport, Reading } from "./api";
import { across, Notes, Value } from "./readings";

const LEAST_CHARTED = 0.0005;
const MOST_LABEL_WIDTH = 20;

interface Props {
  names: string[];
  reports: AttackReport[];
}

export function Figures({ names, reports }: Props) {
  const rows = across(reports.map(({ figures }) => figures.filter(({ charted }) => !charted)));
  if (reports.length === 1) {
    return (
      <dl class="wt-odds-figures">
        {rows.map(([label, [reading]]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Value reading={reading} estimate={reports[0]?.estimate} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <div class="wt-odds-card">
      <table class="wt-odds-grid">
        <caption>Side by side</caption>
        <thead>
          <tr>
            <th scope="col">Attack</th>
            {rows.map(([label]) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {reports.map(({ estimate, refusal }, at) => (
            <tr key={at}>
              <th scope="row">{names[at]}</th>
              {refusal ? (
                <td colSpan={rows.length}>
                  <Problem refusal={{ message: refusal }} />
                </td>
              ) : (
                rows.map(([label, readings]) => (
                  <td key={label}>
                    <Value reading={readings[at]} estimate={estimate} />
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Charts({ names, reports }: Props) {
  const labels = new Set(reports.flatMap(({ charts }) => charts.map(({ label }) => label)));
  return (
    <div class="wt-odds-charts">
      {[...labels].map((label) => (
        <Chart key={label} {...{ label, names, reports }} />
      ))}
      <Notes notes={reports.flatMap(({ notes }) => notes)} />
    </div>
  );
}

function Chart({ label, names, reports }: Props & { label: string }) {
  const [whole, setWhole] = useState(false);
  const columns = reports.map(({ charts }) => charts.find((it) => it.label === label)?.bars ?? []);
  const tallest = Math.max(...columns.flat().map(({ value }) => value));
  const rows = across(columns);
  const likely = rows.filter(([, row]) => row.some((it) => it && it.value >= LEAST_CHARTED));
  const drawn = [...columns.keys()].filter((at) => columns[at]?.length);
  const longest = Math.max(names.length > 1 ? 5 : 1, ...likely.map(([result]) => result.length));
  const bar = (reading: Reading) => ({ width: `${(100 * reading.value) / tallest}%` });
  return (
    <div class="wt-odds-card">
      <table class="wt-odds-grid wt-odds-chart">
        <caption>{label}</caption>
        <colgroup>
          <col style={{ width: `${Math.min(MOST_LABEL_WIDTH, longest + 2)}ch` }} />
        </colgroup>
        <thead class={names.length > 1 ? "" : "wt-unseen"}>
          <tr>
            <th scope="col">Result</th>
            {drawn.map((at) => (
              <th key={at} scope="col">
                {names.length > 1 ? names[at] : "Chance"}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(whole ? rows : likely).map(([result, row]) => (
            <tr key={result}>
              <th scope="row">{result}</th>
              {drawn.map((at) => (
                <td key={at} class={seatClass(at)}>
                  <span class="wt-odds-bar">{row[at] && <i style={bar(row[at])} />}</span>
                  <Value reading={row[at]} estimate={reports[at]?.estimate} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {likely.length < rows.length && (
        <button type="button" class="wt-link" onClick={() => setWhole(!whole)}>
          {whole ? "Hide" : "Show"} the rarest results ({rows.length - likely.length})
        </button>
      )}
    </div>
  );
}
