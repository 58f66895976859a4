import type { TitleInfo } from "../api/types";
import { startGame } from "../lib/starting";
import { useTask } from "../lib/tasks";
import { InviteButton } from "../online/InviteButton";
import { PlanFields, usePlan } from "../setup/PlanFields";
import { atRealTable, keepPlan, newGame, planFor } from "../setup/plan";
import { Scenarios } from "../setup/Scenarios";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";

export function Setup({ title }: { title: TitleInfo }) {
  const [plan, setPlan] = usePlan(title);
  const starting = useTask();
  function start(event: Event) {
    event.preventDefault();
    starting.run(async () => {
      await startGame(newGame(title, plan));
      keepPlan(title, null);
    });
  }

  return (
    <Page title={`Set up ${title.name}`}>
      <form class="wt-setup wt-column" onSubmit={start}>
        <h1>
          Set up {title.name}
          {atRealTable(plan) && " on a real table"}
        </h1>
        {atRealTable(plan) ? (
          <p>
            {plan.scenario?.blurb}{" "}
            <button
              type="button"
              class="wt-link"
              onClick={() => setPlan(planFor(title, undefined, plan))}
            >
              Play on screen instead
            </button>
          </p>
        ) : (
          <Scenarios
            title={title}
            chosen={plan.scenario}
            houseRules={plan.houseRules?.values ?? {}}
            onChoose={(scenario) => setPlan((now) => planFor(title, scenario, now))}
          />
        )}
        <PlanFields {...{ title, plan, setPlan }} />
        <button
          type="button"
          class="wt-link"
          onClick={() => setPlan(planFor(title, atRealTable(plan) ? plan.scenario : undefined))}
        >
          Reset the whole set-up
        </button>
        <footer>
          <Problem refusal={starting.error} />
          <button type="submit" class="wt-button wt-primary">
            <Icon name="play" /> Start the game
          </button>
          <InviteButton label="Invite a friend" title={title} plan={plan} />
        </footer>
      </form>
    </Page>
  );
}
