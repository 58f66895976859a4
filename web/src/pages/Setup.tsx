import { useLayoutEffect, useState } from "preact/hooks";
import { listOf } from "../answer/draft";
import { titleRoutes } from "../api/routes";
import type { OptionInfo, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { startGame } from "../lib/starting";
import { useLoaded, useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { InviteButton } from "../online/InviteButton";
import { OptionGroups } from "../setup/OptionGroups";
import { OptionRow, TeamField } from "../setup/OptionRow";
import { Presets } from "../setup/Presets";
import {
  atRealTable,
  baseOf,
  keepPlan,
  keptPlan,
  newGame,
  planFor,
  reseated,
  rulesOf,
  settingOf,
  teamsOption,
} from "../setup/plan";
import { Scenarios } from "../setup/Scenarios";
import { SeatRow } from "../setup/SeatRow";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Problem";

const REAL_DICE: OptionInfo = {
  id: "real-dice",
  rule: "common.dice.real",
  section: "",
  label: "Roll real dice, and enter what they show",
  kind: "flag",
  default: false,
};

export function Setup({ title }: { title: TitleInfo }) {
  const [plan, setPlan] = useState(() => keptPlan(title));
  useLayoutEffect(() => keepPlan(title, plan), [plan]);
  const starting = useTask();
  const reading = useTask();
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
  const readHouseRules = (file: File) =>
    reading.run(async () => {
      const { options: values } = await routes.readHouseRules(await fileText(file));
      setPlan((now) => {
        const housed = { ...now, houseRules: { name: file.name, values } };
        return reseated(title, housed, [...now.seats.keys()]);
      });
    });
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
          <FileButton label="House-rules file" accept={DOCUMENTS} onFile={readHouseRules} />
        </header>
        <Problem refusal={reading.error} />
        {plan.houseRules && (
          <Notice
            closing="Remove the house rules"
            onClose={() => setPlan({ ...plan, houseRules: undefined })}
          >
            {plan.houseRules.name} changes{" "}
            {counted(Object.keys(plan.houseRules.values).length, "value")}.
          </Notice>
        )}
        <Presets title={title} plan={plan} onChange={setPlan} />
        <div class="wt-options">
          <OptionGroups
            title={title}
            options={plan.options}
            base={baseOf(plan)}
            onChange={(options) => setPlan({ ...plan, options })}
          />
          {!atRealTable(plan) && (
            <OptionRow
              option={REAL_DICE}
              value={plan.realDice}
              onChange={(on) => setPlan({ ...plan, realDice: Boolean(on) })}
            />
          )}
        </div>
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
