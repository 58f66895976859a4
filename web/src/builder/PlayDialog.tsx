import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, ForceInfo, TitleInfo } from "../api/types";
import { setUpRealTable } from "../companion/setting";
import { go, links } from "../lib/router";
import { startGame } from "../lib/starting";
import { useLoaded, useTask } from "../lib/tasks";
import { type House, keepPlan, newGame, type Plan, rulesOf, withSeat } from "../setup/plan";
import { ForceOptions, savedValue } from "../setup/SeatRow";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { planAround } from "./fielding";

/** No ready-made force has a space in its id. */
const MATCHED = "a match";
const RANDOM = "at random";
const MIRROR = "the same";

interface Props {
  title: TitleInfo;
  force: Force;
  house: House | undefined;
  readyMade: ForceInfo[];
  library: ForceInfo[];
  onClose: () => void;
}

export function PlayDialog({ title, force, house, readyMade, library, onClose }: Props) {
  const [enemy, setEnemy] = useState(MATCHED);
  const { value: plan, error } = useLoaded("", () => planAround(title, force, house));
  const task = useTask();
  async function opposed(ours: Plan) {
    if (enemy !== RANDOM && enemy !== MATCHED) {
      const saved = library.find((each) => savedValue(each) === enemy)?.force;
      return withSeat(ours, 1, { force: enemy === MIRROR ? force : (saved ?? enemy) });
    }
    const like = enemy === MATCHED ? force : undefined;
    const drawn = await titleRoutes(title).random(rulesOf(title, ours), like);
    return withSeat(ours, 1, { force: drawn.force });
  }
  async function setUp(ours: Plan) {
    keepPlan(title, await opposed(ours));
    go(links.setup(title.id));
  }
  const start = async (ours: Plan) => startGame(newGame(title, await opposed(ours)));
  return (
    <Dialog title="Play with this force" onClose={onClose}>
      <label class="wt-field">
        <span>The bot brings</span>
        <select value={enemy} onChange={(event) => setEnemy(event.currentTarget.value)}>
          <option value={MATCHED}>A random force of like size</option>
          <option value={RANDOM}>Any random force</option>
          <option value={MIRROR}>A copy of yours</option>
          <ForceOptions
            label="Your library"
            forces={library.filter(({ legal }) => legal)}
            value={savedValue}
          />
          <ForceOptions
            label="Ready-made"
            forces={readyMade.filter(({ legal }) => legal)}
            value={({ id }) => id}
          />
        </select>
      </label>
      <Problem refusal={error ?? task.error} />
      {plan && (
        <>
          <p class="wt-quiet">
            The scenario is {plan.scenario?.name}, under {house && "your house rules and "}this
            force’s options. For another, or to play a friend, go to set-up.
          </p>
          <div class="wt-buttons">
            {title.real_table && (
              <Button onClick={() => setUpRealTable(title, force)}>On a real table</Button>
            )}
            <Button onClick={() => task.run(() => setUp(plan))}>Go to set-up</Button>
            <Button icon="play" primary onClick={() => task.run(() => start(plan))}>
              Start the game
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
