import type { ComponentChildren } from "preact";
import { titleRoutes } from "../api/routes";
import type { Force, ForceInfo, TitleInfo } from "../api/types";
import { Workbench } from "../builder/workbench";
import { DOCUMENTS, fileText } from "../lib/files";
import { go, links } from "../lib/router";
import { useLoaded, useTask } from "../lib/tasks";
import { seatClass } from "../lib/text";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { atRealTable, HUMAN, type Plan, rulesOf, withForce, withSeat } from "./plan";

/** No force has a space in its id. */
const BROUGHT = "brought along";
export const savedValue = ({ id }: ForceInfo) => `saved ${id}`;

interface Props {
  title: TitleInfo;
  plan: Plan;
  number: number;
  readyMade: ForceInfo[];
  library: ForceInfo[];
  /** Takes a function, because a file is checked while the player carries on. */
  onChange: (change: (plan: Plan) => Plan) => void;
  onRemove: (() => void) | undefined;
  children: ComponentChildren;
}

export function SeatRow(props: Props) {
  const { title, plan, number, readyMade, library, onChange, onRemove, children } = props;
  const { run, error } = useTask();
  const routes = titleRoutes(title);
  const { player, force: choice = null } = plan.seats[number] ?? {};
  const level = title.levels.find(({ bot }) => bot === player);
  const given = plan.scenario?.seats[number % plan.scenario.seats.length];
  const own = typeof choice === "object" ? choice : null;
  const saved = library.find(({ force }) => JSON.stringify(force) === JSON.stringify(own));
  const force = choice ? (own ?? readyMade.find(({ id }) => id === choice)?.force) : given?.design;
  const rules = rulesOf(title, plan);
  const { value: judged } = useLoaded(
    JSON.stringify([force, rules]),
    async () => force && routes.check(force, rules),
  );
  const name = (choice && judged?.name) || given?.name || `Seat ${number + 1}`;

  const bring = (brought: Force) => onChange((now) => withForce(now, number, brought));
  const upload = (file: File) =>
    run(async () => bring((await routes.readForce(await fileText(file))).force));
  function choose(value: string) {
    const picked = library.find((each) => savedValue(each) === value);
    if (picked) bring(picked.force);
    else onChange((now) => withSeat(now, number, { force: value || null }));
  }
  function build() {
    // The builder has the house rules too, and a force should not take them for its own.
    const options = rulesOf(title, { ...plan, houseRules: undefined });
    const start = { game: title.id, ...force, options };
    new Workbench(title.id).open(start, `Building for seat ${number + 1}.`, saved);
    go(links.builderForSeat(title.id, number, plan.lab));
  }

  return (
    <fieldset class={`wt-seat-row ${seatClass(number)}`} aria-label={`Seat ${number + 1}`}>
      <header>
        <span class="wt-seat">{name}</span>
        {onRemove && (
          <IconButton icon="close" label={`Remove seat ${number + 1}`} onClick={onRemove} />
        )}
      </header>
      {!atRealTable(plan) && (
        <label class="wt-field">
          <span>Player</span>
          <select
            value={player}
            onChange={({ currentTarget: { value } }) =>
              onChange((now) => withSeat(now, number, { player: value }))
            }
          >
            <PlayerOptions title={title} botsOnly={plan.lab} />
          </select>
        </label>
      )}
      {children}
      {title.takes_forces && (
        <>
          <label class="wt-field">
            <span>Force</span>
            <select
              value={saved ? savedValue(saved) : own ? BROUGHT : String(choice ?? "")}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              <option value="">The scenario’s</option>
              {own && !saved && <option value={BROUGHT}>{judged?.name || "Your own"}</option>}
              <ForceOptions label="Your library" forces={library} value={savedValue} />
              <ForceOptions label="Ready-made" forces={readyMade} value={({ id }) => id} />
            </select>
          </label>
          <div class="wt-buttons">
            <button type="button" class="wt-button" onClick={build}>
              <Icon name="edit" /> Build
            </button>
            <FileButton label="Force file" accept={DOCUMENTS} onFile={upload} />
          </div>
          <p class="wt-quiet">{judged?.verdict.summary}</p>
          <Problem refusal={error} />
          {judged?.verdict.problems.map((problem, place) => (
            <Problem key={place} refusal={problem} />
          ))}
        </>
      )}
      {level && !atRealTable(plan) && (
        <p class="wt-quiet">
          <b>{level.label}:</b> {level.blurb}
        </p>
      )}
    </fieldset>
  );
}

interface ForceOptionsProps {
  label: string;
  forces: ForceInfo[];
  value: (force: ForceInfo) => string;
}

export function ForceOptions({ label, forces, value }: ForceOptionsProps) {
  if (!forces.length) return null;
  return (
    <optgroup label={label}>
      {forces.map((force) => (
        <option key={force.id} value={value(force)}>
          {force.name || force.summary}
        </option>
      ))}
    </optgroup>
  );
}

export function PlayerOptions({ title, botsOnly }: { title: TitleInfo; botsOnly?: boolean }) {
  return (
    <>
      {!botsOnly && <option value={HUMAN}>Human</option>}
      {title.levels.map(({ bot, label }) => (
        <option key={bot} value={bot}>
          Bot: {label}
        </option>
      ))}
    </>
  );
}
