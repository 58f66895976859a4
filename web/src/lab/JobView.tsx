import type { TitleInfo } from "../api/types";
import { links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { capitalized, counted, minutes } from "../lib/text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { isRunning, jobRoutes, type LabJob, usePolled } from "./api";
import { Card, Intervals } from "./plots";
import { Results } from "./Results";

export function progressOf(job: LabJob): string {
  const whole = job.state === "finished";
  const games = whole
    ? counted(job.done, "game")
    : `${job.done} of ${counted(job.expected, "game")}`;
  return `${games}${job.rates.length > 1 ? " of each" : ""} in ${minutes(job.seconds)}`;
}

export function JobView({ title, id }: { title: TitleInfo; id: string }) {
  const routes = jobRoutes(id);
  const { value: job, error, reload } = usePolled(routes.job, isRunning);
  const task = useTask();
  const running = job && isRunning(job);
  const share = running ? `(${Math.floor((100 * job.done) / job.expected)}%) ` : "";
  return (
    <Page title={`${share}${title.name} lab`}>
      <div class="wt-lab">
        <a class="wt-link" href={links.lab(title.id)}>
          <Icon name="back" /> Set-up and other runs
        </a>
        <h1>{job?.heading ?? `${title.name} lab`}</h1>
        <Problem refusal={task.error ?? error} />
        {job && (
          <section class="wt-lab-card wt-lab-progress" aria-label="Progress">
            <p>
              <span role="status" class="wt-tag">
                {capitalized(job.state)}
              </span>{" "}
              {progressOf(job)}, from seed {job.seed}. {job.note}
            </p>
            {running && (
              <>
                <Button icon="close" onClick={() => task.run(() => routes.cancel().then(reload))}>
                  Cancel
                </Button>
                <progress aria-label="Games played" max={job.expected} value={job.done} />
              </>
            )}
          </section>
        )}
        {running &&
          job.rates.map((plot) => (
            <Card
              key={plot.label}
              heading={`Wins so far${job.rates.length > 1 ? `, under ${plot.label}` : ""}`}
            >
              <Intervals plot={plot} />
            </Card>
          ))}
        {job && !running && job.state !== "failed" && job.done > 0 && <Results job={job} />}
      </div>
    </Page>
  );
}
