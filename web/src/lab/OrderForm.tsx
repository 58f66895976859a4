import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TitleInfo } from "../api/types";
import { store, stored } from "../lib/memory";
import { go, links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { PlanFields, usePlan } from "../setup/PlanFields";
import { labPlan, newGame, planFor } from "../setup/plan";
import { Scenarios } from "../setup/Scenarios";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { startJob } from "./api";

/** The numbers are as they were typed. */
const USUAL = { until: "games", games: "100", precision: "5", seed: "", compare: true };

interface Props {
  title: TitleInfo;
  mostGames: number;
  mostSeconds: number;
  children: ComponentChildren;
}

export function OrderForm({ title, mostGames, mostSeconds, children }: Props) {
  const [plan, setPlan] = usePlan(title, true);
  const key = `lab-size.${title.id}`;
  const [size, setSize] = useState(() => stored<typeof USUAL>(key, "sessionStorage") ?? USUAL);
  const task = useTask();
  const byGames = size.until === "games";
  function change(changes: Partial<typeof USUAL>) {
    store(key, { ...size, ...changes }, "sessionStorage");
    setSize({ ...size, ...changes });
  }
  const typed = (name: "games" | "precision" | "seed") => ({
    value: size[name],
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      change({ [name]: event.currentTarget.value }),
  });
  function start(event: Event) {
    event.preventDefault();
    const { real_dice: _, ...match } = newGame(title, plan);
    task.run(async () => {
      const job = await startJob({
        ...match,
        ...(byGames ? { games: Number(size.games) } : { precision: Number(size.precision) / 100 }),
        seed: size.seed ? Number(size.seed) : null,
        compare: size.compare && Boolean(plan.houseRules),
      });
      go(links.lab(title.id, job.id));
    });
  }
  return (
    <form class="wt-setup wt-column" onSubmit={start}>
      {children}
      <header class="wt-heading">
        <h2>How many</h2>
      </header>
      <div class="wt-lab-card wt-lab-size">
        <label class="wt-field">
          <span>Stop at</span>
          <select
            value={size.until}
            onChange={(event) => change({ until: event.currentTarget.value })}
          >
            <option value="games">A count</option>
            <option value="precision">A precision</option>
          </select>
        </label>
        {byGames ? (
          <label key="games" class="wt-field">
            <span>Games</span>
            <input type="number" required min={1} max={mostGames} {...typed("games")} />
          </label>
        ) : (
          <label key="precision" class="wt-field">
            <span>Within ± %</span>
            <input type="number" required min={0.05} max={25} step="any" {...typed("precision")} />
          </label>
        )}
        <label class="wt-field">
          <span>Seed</span>
          <input
            type="number"
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            placeholder="Any"
            {...typed("seed")}
          />
        </label>
        <p class="wt-quiet">
          An even match takes about 380 games to know a win rate within 5%, and 2,400 for 2%. A run
          here may have {mostGames.toLocaleString("en")} games and last{" "}
          {counted(Math.ceil(mostSeconds / 60), "minute")}.
        </p>
      </div>
      <Scenarios
        title={title}
        chosen={plan.scenario}
        houseRules={plan.houseRules?.values ?? {}}
        onChoose={(scenario) => setPlan((now) => planFor(title, scenario, now))}
      />
      <PlanFields {...{ title, plan, setPlan }}>
        <div class="wt-options">
          <label class="wt-option">
            Compare with the usual rules, on the same seeds
            <input
              type="checkbox"
              checked={size.compare}
              onChange={(event) => change({ compare: event.currentTarget.checked })}
            />
          </label>
        </div>
      </PlanFields>
      <button
        type="button"
        class="wt-link"
        onClick={() => {
          setPlan(labPlan(title));
          change(USUAL);
        }}
      >
        Reset the whole set-up
      </button>
      <footer class="wt-lab-start">
        <Problem refusal={task.error} />
        <button type="submit" class="wt-button wt-primary">
          <Icon name="play" /> Run the games
        </button>
      </footer>
    </form>
  );
}
