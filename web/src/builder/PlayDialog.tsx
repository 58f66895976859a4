import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, ForceInfo, TitleInfo } from "../api/types";
import { go, links } from "../lib/router";
import { startGame } from "../lib/starting";
import { useLoaded, useTask } from "../lib/tasks";
import { keepPlan, newGame, type Plan, rulesOf, withSeat } from "../setup/plan";
import { ForceOptions } from "../setup/SeatRow";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { planAround } from "./fielding";

/** No ready-made force has a space in its id. */
const RANDOM = "at random";
const MIRROR = "the same";

interface Props {
  title: TitleInfo;
  force: Force;
  readyMade: ForceInfo[];
  onClose: () => void;
}

export function PlayDialog({ title, force, readyMade, onClose }: Props) {
  const [enemy, setEnemy] = useState(RANDOM);
  const { value: plan, error } = useLoaded("", () => planAround(title, force));
  const task = useTask();
  async function opposed(ours: Plan) {
    if (enemy !== RANDOM) return withSeat(ours, 1, { force: enemy === MIRROR ? force : enemy });
    const drawn = await titleRoutes(title).random(rulesOf(title, ours));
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
          <option value={RANDOM}>A random force</option>
          <option value={MIRROR}>A copy of yours</option>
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
            The scenario is {plan.scenario?.name}, under this force’s options. For another, or to
            play a friend, go to set-up.
          </p>
          <div class="wt-buttons">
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
