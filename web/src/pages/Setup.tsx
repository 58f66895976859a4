import { useState } from "preact/hooks";
import { listOf } from "../answer/draft";
import type { OptionInfo, TitleInfo } from "../api/types";
import { startGame } from "../lib/starting";
import { useTask } from "../lib/tasks";

import { OptionRow, TeamField } from "../setup/OptionRow";
import { newGame, planFor, reseated, type SeatPlan, settingOf } from "../setup/plan";
import { SeatRow } from "../setup/SeatRow";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";

const REAL_DICE: OptionInfo = {
  id: "real-dice",
  rule: "common.dice.real",
  label: "Roll real dice, and enter what they show",
  kind: "flag",
  default: false,
};

export function Setup({ title }: { title: TitleInfo }) {
  const [plan, setPlan] = useState(() => planFor(title));
  const { run, error } = useTask();
  const numbers = [...plan.seats.keys()];
  const teams = title.options.find((option) => option.kind === "teams");
  const reseat = (kept: number[]) => setPlan(reseated(title, plan, kept));
  const setOption = ({ id }: OptionInfo, value: unknown) =>
    setPlan({ ...plan, options: { ...plan.options, [id]: value } });
  // From the latest plan, because a force file is checked while the player carries on.
  const changeSeat = (number: number, change: Partial<SeatPlan>) =>
    setPlan((now) => ({
      ...now,
      seats: now.seats.map((seat, place) => (place === number ? { ...seat, ...change } : seat)),
    }));
  const optionRow = (option: OptionInfo) => (
    <OptionRow
      key={option.id}
      option={option}
      value={settingOf(plan, option)}
      seats={numbers.length}
      onChange={(value) => setOption(option, value)}
    />
  );
  function start(event: Event) {
    event.preventDefault();
    run(() => startGame(newGame(title, plan)));
  }

  return (
    <Page title={`Set up ${title.name}`}>
      <form class="wt-setup wt-column" onSubmit={start}>
        <h1>Set up {title.name}</h1>
        <h2>Scenario</h2>
        <div class="wt-scenarios" role="radiogroup" aria-label="Scenario">
          {title.scenarios.map((scenario) => (
            <label key={scenario.id}>
              <input
                type="radio"
                name="scenario"
                checked={scenario === plan.scenario}
                onChange={() => setPlan(planFor(title, scenario, plan))}
              />
              <b>
                {scenario.name} {scenario.guided && <span class="wt-tag">Guided</span>}
              </b>
              <small>{scenario.blurb}</small>
            </label>
          ))}
        </div>
        <h2>Seats</h2>
        {plan.seats.map((seat, number) => (
          <SeatRow
            key={number}
            title={title}
            number={number}
            seat={seat}
            given={plan.scenario?.seats[number % plan.scenario.seats.length]}
            onChange={(change) => changeSeat(number, change)}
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
        {teams && <div class="wt-options">{optionRow(teams)}</div>}
        <h2>Options</h2>
        <div class="wt-options">
          {title.options.filter((option) => option !== teams).map(optionRow)}
          <OptionRow
            option={REAL_DICE}
            value={plan.realDice}
            seats={numbers.length}
            onChange={(on) => setPlan({ ...plan, realDice: Boolean(on) })}
          />
        </div>
        <footer>
          <Problem refusal={error} />
          <button type="submit" class="wt-button wt-primary">
            <Icon name="play" /> Start the game
          </button>
        </footer>
      </form>
    </Page>
  );
}
