/** What can be taken from a job: its files, and its games as replays. */

import { useState } from "preact/hooks";
import { games, importGame } from "../api/routes";
import { download } from "../lib/browser";
import { store, stored } from "../lib/memory";
import { go, links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { fileStem } from "../lib/text";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { jobRoutes, type LabJob, type LabSheet } from "./api";
import { Sheet } from "./plots";

export const FILES = {
  "report.html": "HTML report",
  "summary.json": "JSON",
  "summary.csv": "CSV of figures",
  "games.csv": "CSV of games",
};
export const COMPARISON_FILES = {
  "comparison.html": "HTML report",
  "comparison.json": "JSON",
  "comparison.csv": "CSV",
};

interface Props {
  job: LabJob;
  /** Which of the job's sets of rules. */
  rules: number;
}

/** A task that takes seconds, with a line that says so meanwhile. */
function useErrand() {
  const { run, error } = useTask();
  const [doing, setDoing] = useState("");
  const begin = (words: string, task: () => Promise<unknown>) =>
    run(() => {
      setDoing(words);
      return task().finally(() => setDoing(""));
    });
  const status = (
    <>
      <output class="wt-quiet">{doing}</output>
      <Problem refusal={error} />
    </>
  );
  return { begin, doing, status };
}

export function Downloads({ job, rules, files }: Props & { files: Record<string, string> }) {
  const { begin, doing, status } = useErrand();
  const side = job.rates.length > 1 && files === FILES ? job.rates[rules]?.label : "";
  const save = (name: string) =>
    begin(`Making ${name}…`, async () => {
      const content = await jobRoutes(job.id).file(name, rules);
      download(`${fileStem(`${job.game} ${job.seed} ${side}`)}-${name}`, content, content.type);
    });
  return (
    <div class="wt-buttons">
      {Object.entries(files).map(([name, label]) => (
        <Button key={name} icon="download" off={Boolean(doing)} onClick={() => save(name)}>
          {label}
        </Button>
      ))}
      {status}
    </div>
  );
}

export function Replays({ job, rules, outliers }: Props & { outliers: LabSheet }) {
  const { begin, doing, status } = useErrand();
  const [typed, setTyped] = useState("1");
  const watch = (game: string) =>
    begin(`Playing game ${game} again…`, async () => {
      // A game that was opened before is not added to the browser's list twice.
      const key = `lab-game.${job.id}.${rules}.${game}`;
      const before = stored<string>(key, "sessionStorage");
      const kept = before ? (await games()).find(({ id }) => id === before) : undefined;
      const { id } = kept ?? (await importGame(await jobRoutes(job.id).record(+game, rules)));
      store(key, id, "sessionStorage");
      if (location.hash.includes(job.id)) go(links.replay(id));
    });
  function submit(event: Event) {
    event.preventDefault();
    watch(typed);
  }
  const opener = (game: string) => (
    <button
      type="button"
      class="wt-chip"
      aria-label={`Watch game ${game}`}
      aria-disabled={Boolean(doing)}
      onClick={() => watch(game)}
    >
      <Icon name="play" /> {game}
    </button>
  );
  return (
    <>
      <Sheet label="outliers" sheet={outliers} first={opener} />
      <form class="wt-buttons" onSubmit={submit}>
        <label class="wt-field">
          <span>Any game, from 1 to {job.done}</span>
          <input
            type="number"
            required
            min={1}
            max={job.done}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="wt-button" aria-disabled={Boolean(doing)}>
          <Icon name="play" /> Watch
        </button>
        {status}
      </form>
    </>
  );
}
