/** From a plan to a waiting room. */

import { useState } from "preact/hooks";
import type { NewGame, TitleInfo } from "../api/types";
import { go, links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { seatClass } from "../lib/text";
import { atRealTable, HUMAN, newGame, type Plan } from "../setup/plan";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { openRoom } from "./api";
import { keepName, ownName } from "./company";
import { NameField } from "./NameField";
import { span } from "./time";

const FRIEND = "a friend";
const TURN_LIMITS = [60, 300, 3600, 86400, 3 * 86400, 7 * 86400];

interface Props {
  title: TitleInfo;
  plan: Plan;
}

export function InviteButton({ label, ...props }: Props & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {open && <InviteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The first person is the host and the rest are friends. With no second, a bot makes way. */
function firstGuess({ seats }: NewGame): string[] {
  const own = Math.max(0, seats.indexOf(HUMAN));
  const alone = seats.lastIndexOf(HUMAN) <= own;
  const isFriend = (player: string, seat: number) =>
    alone ? seat === (own ? 0 : 1) : player === HUMAN;
  return seats.map((each, seat) => (seat === own ? HUMAN : isFriend(each, seat) ? FRIEND : each));
}

function InviteDialog({ title, plan, onClose }: Props & { onClose: () => void }) {
  const planned = newGame(title, plan);
  const [name, setName] = useState(ownName);
  const [players, setPlayers] = useState(() => firstGuess(planned));
  const [limit, setLimit] = useState(0);
  const { run, error } = useTask();
  const bots = atRealTable(plan) ? [] : title.levels;
  const open = players.flatMap((player, seat) => (player === FRIEND ? [seat] : []));
  const invite = () =>
    run(async () => {
      keepName(name);
      const seats = players.map((player) => (player === FRIEND ? HUMAN : player));
      const wanted = { plan: { ...planned, seats }, open, name, turn_limit: limit || null };
      go(links.table((await openRoom(wanted)).id));
    });
  return (
    <Dialog title="Invite a friend" onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it keeps Enter from the page's form. */}
      <div
        class="wt-stack"
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
          event.preventDefault();
          if (open.length) invite();
        }}
      >
        <p class="wt-quiet">
          {title.name}: {plan.scenario?.name}. You get a link to send. Nobody needs an account.
        </p>
        <NameField name={name} onInput={setName} />
        {players.map((player, seat) => (
          <label key={seat} class={`wt-field ${seatClass(seat)}`}>
            <span>{plan.scenario?.seats[seat]?.name || `Seat ${seat + 1}`}</span>
            <select
              value={player}
              onChange={(event) => setPlayers(players.with(seat, event.currentTarget.value))}
            >
              <option value={HUMAN}>Me</option>
              <option value={FRIEND}>A friend</option>
              {bots.map(({ bot, label }) => (
                <option key={bot} value={bot}>
                  Bot: {label}
                </option>
              ))}
            </select>
          </label>
        ))}
        {!atRealTable(plan) && (
          <label class="wt-field">
            <span>Time for each decision</span>
            <select value={limit} onChange={(event) => setLimit(Number(event.currentTarget.value))}>
              <option value={0}>No limit</option>
              {TURN_LIMITS.map((seconds) => (
                <option key={seconds} value={seconds}>
                  {span(seconds)}, then a bot stands in
                </option>
              ))}
            </select>
          </label>
        )}
        <Problem refusal={error} />
        <Button primary icon="link" off={!open.length} onClick={invite}>
          {open.length ? "Open the waiting room" : "Leave a seat for a friend"}
        </Button>
      </div>
    </Dialog>
  );
}
