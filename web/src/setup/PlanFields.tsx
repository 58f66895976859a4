/** The seats, forces, house rules and options of a plan, for a game or for the lab. */

import type { ComponentChildren } from "preact";
import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { listOf } from "../answer/draft";
import { titleRoutes } from "../api/routes";
import type { OptionInfo, TitleInfo } from "../api/types";
import { useLoaded } from "../lib/tasks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { HouseRules } from "./HouseRules";
import { OptionGroups } from "./OptionGroups";
import { OptionRow, TeamField } from "./OptionRow";
import { Presets } from "./Presets";
import {
  atRealTable,
  baseOf,
  keepHouse,
  keepPlan,
  keptPlan,
  type Plan,
  reseated,
  rulesOf,
  settingOf,
  teamsOption,
} from "./plan";
import { SeatRow } from "./SeatRow";

const REAL_DICE: OptionInfo = {
  id: "real-dice",
  rule: "common.dice.real",
  section: "",
  label: "Roll real dice, and enter what they show",
  kind: "flag",
  default: false,
};

/** The plan that this tab keeps. */
export function usePlan(title: TitleInfo, lab = false) {
  const [plan, setPlan] = useState(() => keptPlan(title, lab));
  useLayoutEffect(() => {
    keepPlan(title, plan);
    keepHouse(title, plan.houseRules);
  }, [plan]);
  return [plan, setPlan] as const;
}

interface Props {
  title: TitleInfo;
  plan: Plan;
  setPlan: Dispatch<StateUpdater<Plan>>;
  /** Shown with the house rules, while there are some. */
  children?: ComponentChildren;
}

export function PlanFields({ title, plan, setPlan, children }: Props) {
  const routes = titleRoutes(title);
  const rules = rulesOf(title, plan);
  const library = useLoaded(title.id, async () => (title.takes_forces ? routes.library() : []));
  const catalogue = useLoaded(JSON.stringify(rules), async () =>
    title.takes_forces ? routes.catalogue(rules) : undefined,
  );
  const numbers = [...plan.seats.keys()];
  const teams = teamsOption(title);
  const reseat = (kept: number[]) => setPlan(reseated(title, plan, kept));
  const setOption = ({ id }: OptionInfo, value: unknown) =>
    setPlan({ ...plan, options: { ...plan.options, [id]: value } });
  return (
    <>
      <header class="wt-heading">
        <h2>Seats</h2>
      </header>
      <Problem refusal={library.error} />
      {numbers.map((number) => (
        <SeatRow
          key={number}
          title={title}
          plan={plan}
          number={number}
          readyMade={catalogue.value?.forces ?? title.forces}
          library={library.value ?? []}
          onChange={setPlan}
          onRemove={
            numbers.length > title.least_seats
              ? () => reseat(numbers.toSpliced(number, 1))
              : undefined
          }
        >
          {teams && (
            <TeamField
              teams={listOf(settingOf(plan, teams))}
              seat={number}
              onChange={(value) => setOption(teams, value)}
            />
          )}
        </SeatRow>
      ))}
      {numbers.length < title.most_seats && (
        <button
          type="button"
          class="wt-button"
          onClick={() => reseat([...numbers, numbers.length])}
        >
          <Icon name="plus" /> Add a seat
        </button>
      )}
      {teams && (
        <div class="wt-options">
          <OptionRow
            option={teams}
            value={settingOf(plan, teams)}
            seats={numbers.length}
            onChange={(value) => setOption(teams, value)}
          />
        </div>
      )}
      <header class="wt-heading">
        <h2>Options</h2>
      </header>
      <HouseRules
        title={title}
        house={plan.houseRules}
        above={{ "The scenario": plan.scenario?.options, "An option": plan.options }}
        onChange={(houseRules) =>
          setPlan((now) => reseated(title, { ...now, houseRules }, [...now.seats.keys()]))
        }
      >
        {children}
      </HouseRules>
      <Presets title={title} plan={plan} onChange={setPlan} />
      <div class="wt-options">
        <OptionGroups
          title={title}
          options={plan.options}
          base={baseOf(plan)}
          onChange={(options) => setPlan({ ...plan, options })}
        />
        {!atRealTable(plan) && !plan.lab && (
          <OptionRow
            option={REAL_DICE}
            value={plan.realDice}
            onChange={(on) => setPlan({ ...plan, realDice: Boolean(on) })}
          />
        )}
      </div>
    </>
  );
}
