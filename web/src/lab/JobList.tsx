import type { TitleInfo } from "../api/types";
import { links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { capitalized } from "../lib/text";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { isRunning, jobRoutes, listJobs, usePolled } from "./api";
import { progressOf } from "./JobView";

/** This browser's jobs of one game, and any of another that is running and so in the way. */
export function JobList({ title }: { title: TitleInfo }) {
  const { value = [], error, reload } = usePolled(listJobs, (all) => all.some(isRunning));
  const task = useTask();
  const jobs = value.filter((job) => job.game === title.id || isRunning(job));
  if (!jobs.length) return <Problem refusal={error} />;
  return (
    <section class="wt-lab-jobs" aria-label="Your runs">
      <header class="wt-heading">
        <h2>Your runs</h2>
      </header>
      <Problem refusal={task.error} />
      <ul>
        {jobs.map((job) => (
          <li key={job.id}>
            <a href={links.lab(job.game, job.id)}>
              <b>{job.heading}</b>
              <small>
                {capitalized(job.state)} · {progressOf(job)}
              </small>
              {isRunning(job) && <progress aria-hidden max={job.expected} value={job.done} />}
            </a>
            <IconButton
              icon="trash"
              label="Delete this run"
              onClick={() => task.run(() => jobRoutes(job.id).remove().then(reload))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
