import { useState } from "preact/hooks";
import { useLoaded } from "../lib/tasks";
import { capitalized } from "../lib/text";
import { Problem } from "../ui/Problem";
import { jobRoutes, type LabFindings, type LabJob } from "./api";
import { COMPARISON_FILES, Downloads, FILES, Replays } from "./outputs";
import { Card, Intervals, Lengths, Sheet } from "./plots";

export function Results({ job }: { job: LabJob }) {
  const { value, error } = useLoaded(job.id, jobRoutes(job.id).results);
  const [rules, setRules] = useState(job.rates.length - 1);
  const shown = value?.findings[rules];
  if (!value || !shown) return <Problem refusal={error} />;
  const { findings, comparison } = value;
  return (
    <>
      {comparison && (
        <Card heading="What the house rules change">
          <p>{comparison.verdict}</p>
          <Intervals plot={comparison.changes} />
          <Sheet label="changes" sheet={comparison.measures} />
          <p class="wt-quiet">{comparison.note} The dashed line is no change.</p>
          <Downloads job={job} rules={0} files={COMPARISON_FILES} />
        </Card>
      )}
      {findings.length > 1 && (
        <div class="wt-buttons">
          {findings.map(({ label }, place) => (
            <button
              key={label}
              type="button"
              class="wt-chip"
              aria-pressed={place === rules}
              onClick={() => setRules(place)}
            >
              {capitalized(label)}
            </button>
          ))}
        </div>
      )}
      {shown.crash_note && (
        <Card heading="Crashes">
          <Problem refusal={{ message: shown.crash_note }} />
          <Sheet label="crashes" sheet={shown.crashes} />
        </Card>
      )}
      {shown.lengths.length > 0 && <Figures found={shown} />}
      <Card heading="Games to watch">
        <Replays {...{ job, rules }} outliers={shown.outliers} />
      </Card>
      <Card heading="Downloads">
        <Downloads {...{ job, rules }} files={FILES} />
      </Card>
    </>
  );
}

function Figures({ found }: { found: LabFindings }) {
  return (
    <>
      <Card heading="Who wins">
        <Intervals plot={found.wins} />
        <p class="wt-quiet">
          Each line is a 95% interval, and the dashed line is an even share of the wins.
        </p>
        {found.advantage && <p>{found.advantage}</p>}
      </Card>
      <Card heading="How games end">
        <p>{found.length}</p>
        <Lengths lengths={found.lengths} />
        <Sheet label="endings" sheet={found.endings} />
      </Card>
      {found.units.rows.length > 0 && (
        <Card heading="Units">
          <Sheet label="units" sheet={found.units} />
          <p class="wt-quiet">
            Dealt, taken and kills are for each unit fielded. Damage is {found.damage}.
          </p>
        </Card>
      )}
      {found.weapons.rows.length > 0 && (
        <Card heading="Weapons">
          <Sheet label="weapons" sheet={found.weapons} />
          <p class="wt-quiet">
            Rolls for damage, damage and kills are for each game. Hazards have no seat.
          </p>
        </Card>
      )}
    </>
  );
}
