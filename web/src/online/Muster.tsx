/** A player's own part of the waiting room: choosing a force, and being ready. */

import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, GameSummary, TitleInfo } from "../api/types";
import { Workbench } from "../builder/workbench";
import { DOCUMENTS, fileText } from "../lib/files";
import { go, links } from "../lib/router";
import { useLoaded, useTask } from "../lib/tasks";
import { teamsOption } from "../setup/plan";
import { ForceOptions, savedValue } from "../setup/SeatRow";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Problem";
import { type ForceChoice, routesOf, type Terms } from "./api";
import { chosenForce, keepForce } from "./bringing";

/** No force has a space in its id. */
const OWN = "brought along";

interface Props {
  game: GameSummary;
  title: TitleInfo;
  seat: number;
  ready: boolean;
}

export function Muster(props: Props) {
  const { game, seat } = props;
  const { value: room, error } = useLoaded(`${seat}`, routesOf(game, seat).room);
  return room?.terms ? <Choosing {...props} terms={room.terms} /> : <Problem refusal={error} />;
}

function Choosing({ game, title, seat, ready, terms }: Props & { terms: Terms }) {
  const [choice, setChoice] = useState<ForceChoice>(
    () => (!ready && chosenForce(game.id, seat)) || (terms.force as ForceChoice),
  );
  const { run, error } = useTask();
  const routes = titleRoutes(title);
  const { [teamsOption(title)?.id ?? ""]: _, ...rules } = terms.changes;
  const { value: [library, catalogue] = [] } = useLoaded(title.id, async () =>
    title.takes_forces ? Promise.all([routes.library(), routes.catalogue(rules)]) : undefined,
  );
  const own = typeof choice === "object" ? choice : null;
  const saved = library?.find(({ force }) => JSON.stringify(force) === JSON.stringify(own));
  const force = choice
    ? (own ?? catalogue?.forces.find(({ id }) => id === choice)?.force)
    : (terms.planned as Force | null);
  const { value: judged } = useLoaded(
    JSON.stringify(force),
    async () => force && routes.check(force, rules),
  );
  function bring(brought: ForceChoice) {
    keepForce(game.id, seat, brought);
    setChoice(brought);
  }
  const choose = (value: string) =>
    bring(library?.find((each) => savedValue(each) === value)?.force ?? (value || null));
  const upload = (file: File) =>
    run(async () => bring((await routes.readForce(await fileText(file))).force));
  function build() {
    const start = { game: title.id, ...force, options: rules };
    new Workbench(title.id).open(start, "Building for the waiting room.", saved);
    go(links.builderForRoom(title.id, game.id, seat));
  }
  return (
    <div class="wt-muster">
      {title.takes_forces && (
        <fieldset disabled={ready}>
          <label class="wt-field">
            <span>Your force, secret until all are ready</span>
            <select
              value={saved ? savedValue(saved) : own ? OWN : String(choice ?? "")}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              <option value="">As planned</option>
              {own && !saved && <option value={OWN}>{judged?.name || "Your own"}</option>}
              <ForceOptions label="Your library" forces={library ?? []} value={savedValue} />
              <ForceOptions
                label="Ready-made"
                forces={catalogue?.forces ?? []}
                value={({ id }) => id}
              />
            </select>
          </label>
          {!ready && (
            <div class="wt-buttons">
              <Button icon="edit" onClick={build}>
                Build
              </Button>
              <FileButton label="Force file" accept={DOCUMENTS} onFile={upload} />
            </div>
          )}
        </fieldset>
      )}
      {judged && <p class="wt-quiet">{judged.verdict.summary}</p>}
      {judged?.verdict.problems.map((problem, place) => (
        <Problem key={place} refusal={problem} />
      ))}
      <Problem refusal={error} />
      <Button
        primary={!ready}
        icon={ready ? "undo" : "check"}
        onClick={() => run(() => routesOf(game, seat).ready(!ready, choice))}
      >
        {ready ? "Not ready after all" : "Accept the terms, and be ready"}
      </Button>
    </div>
  );
}
