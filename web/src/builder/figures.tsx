/** What the server says of a force, and how a unit looks. */

import type { UnitReport, UnitType, Verdict } from "../api/types";
import { counted } from "../lib/text";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";

export function Portrait({ type }: { type: UnitType | undefined }) {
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
  return (
    <section>
      <h3>Cost</h3>
      <dl class="wt-costs">
        {[...report.items, ["Total", report.cost]].map(([label, cost], place) => (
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
        <Problem key={place} refusal={problem} />
      ))}
    </>
  );
}

export function Budget({ verdict }: { verdict: Verdict | undefined }) {
  const legal = verdict?.legal;
  const empty = verdict && !verdict.units?.length;
  const fault = verdict ? counted(verdict.problems.length, "problem") : "Not checked";
  return (
    <output class="wt-budget" aria-label="Budget" data-faulty={!legal && !empty}>
      <b>{verdict?.budget ?? "…"}</b>
      <small>
        {!empty && <Icon name={legal ? "check" : "warning"} />}{" "}
        {empty ? "No units yet" : legal ? "Legal" : fault}
      </small>
    </output>
  );
}
