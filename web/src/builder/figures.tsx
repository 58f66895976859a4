/** What the server says of a force, and how a unit looks. */

import { useContext } from "preact/hooks";
import type { Sheet, UnitReport, UnitType, Verdict } from "../api/types";
import { counted } from "../lib/text";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Picture } from "./Picture";
import { StudioContext } from "./studio";

export function Portrait({ type, sheet }: { type: UnitType | undefined; sheet?: Sheet }) {
  if (sheet)
    return (
      <span class="wt-portrait wt-drawn">
        <Picture {...sheet} />
      </span>
    );
  return (
    <span class="wt-portrait seat-0">
      <svg aria-hidden="true">{type && <use href={`#${type.sprite}`} />}</svg>
    </span>
  );
}

export function Stats({ report }: { report: UnitReport | undefined }) {
  if (!report?.stats.length) return null;
  return (
    <dl class="wt-stats">
      {report.stats.map(([label, figure], place) => (
        <div key={place}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Costs({ report }: { report: UnitReport | undefined }) {
  if (!report?.items.length) return null;
  const total = report.items.length > 1 ? [["Total", report.cost]] : [];
  return (
    <section>
      <h3>Cost</h3>
      <dl class="wt-costs">
        {[...report.items, ...total].map(([label, cost], place) => (
          <div key={place}>
            <dt>{label}</dt>
            <dd>{cost}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The problems of the unit at this place in the force or, for null, of the force as a whole. */
export function Problems({ verdict, of }: { verdict: Verdict | undefined; of: number | null }) {
  const problems = verdict?.problems.filter(({ unit = null }) => unit === of);
  return (
    <>
      {problems?.map((problem, place) => (
        <Problem key={place} refusal={problem}>
          {of !== null && <SwitchOn rule={problem.rule} />}
        </Problem>
      ))}
    </>
  );
}

/** Mends the problem of a unit that needs an option which is off. */
function SwitchOn({ rule }: { rule: string }) {
  const { title, bench, force } = useContext(StudioContext);
  const option = title.options.find(({ id, kind }) => id === rule && kind === "flag");
  if (!option || (force.options?.[rule] ?? option.default)) return null;
  const switchOn = () => bench.edit({ options: { ...force.options, [rule]: true } });
  return (
    <button type="button" class="wt-link" onClick={switchOn}>
      Switch it on
    </button>
  );
}

/** `onSeek` makes the number of problems a button, for finding them in a long force. */
export function Budget({ verdict, onSeek }: { verdict: Verdict | undefined; onSeek?: () => void }) {
  const problems = verdict?.units?.length ? verdict.problems : [];
  const faults = (
    <>
      <Icon name="warning" /> {counted(problems.length, "problem")}
    </>
  );
  function status() {
    if (!verdict) return "Not checked";
    if (!verdict.units?.length) return "No units yet";
    if (verdict.legal)
      return (
        <>
          <Icon name="check" /> Legal
        </>
      );
    if (!onSeek || problems.every(({ unit = null }) => unit === null)) return faults;
    return (
      <button type="button" class="wt-link" onClick={onSeek}>
        {faults}
      </button>
    );
  }
  return (
    <output class="wt-budget" aria-label="Budget" data-faulty={problems.length > 0}>
      <b>{verdict?.budget ?? "…"}</b>
      <small>{status()}</small>
    </output>
  );
}
