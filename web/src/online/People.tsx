/** The table's dialog of players, links and chat. */

import { useEffect, useState } from "preact/hooks";
import { useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { type Chair, type Room, routesOf } from "./api";
import { Chat } from "./Chat";
import { type Company, keepName } from "./company";
import { Links } from "./Links";
import { NameField } from "./NameField";
import { Person } from "./Person";
import { span } from "./time";
import { NotifyButton } from "./turn";

const LONGEST_TIMER_SECONDS = 60;

interface Props {
  company: Company;
  room: Room;
  /** Turns are being taken on screen, so a bot could stand in. */
  playing: boolean;
}

export function People({ company, room, playing }: Props) {
  const { game, held } = company;
  const { run, error } = useTask();
  const own = room.seat === null ? undefined : room.chairs[room.seat];
  const [unnamed] = useState(own && !own.name);
  const [name, setName] = useState("");
  useEffect(() => {
    const soonest = Math.min(...room.chairs.map((chair) => chair.absent_in || Infinity));
    if (soonest === Infinity) return;
    const timer = setTimeout(company.refresh, 1000 * Math.min(soonest, LONGEST_TIMER_SECONDS));
    return () => clearTimeout(timer);
  }, [room]);
  function rename() {
    keepName(name);
    run(() => company.routes.name(name));
  }

  function offer({ player, stand_in, absent_in, votes }: Chair, seat: number) {
    if (!playing || player !== "human" || !held.length) return null;
    const toggle = (label: string) => (
      <Button onClick={() => run(() => routesOf(game, seat).standIn(seat, !stand_in))}>
        {label}
      </Button>
    );
    if (held.includes(seat)) return toggle(stand_in ? "Take it back" : "Let a bot play");
    if (absent_in === null) return null;
    if (absent_in > 0) return <small>A bot may stand in after {span(absent_in)}.</small>;
    if (votes.some((each) => held.includes(each))) return <small>The others must agree.</small>;
    return toggle(votes.length ? "Agree to a bot" : "Hand to a bot");
  }

  return (
    <div class="wt-people">
      <div class="wt-stack">
        {room.chairs.map((chair, seat) => (
          <Person
            key={seat}
            chair={chair}
            seat={seat}
            own={held.includes(seat)}
            game={company.game.game}
          >
            {offer(chair, seat)}
          </Person>
        ))}
        <Problem refusal={error} />
        {room.spectators > 0 && <p class="wt-quiet">{counted(room.spectators, "spectator")}</p>}
        {unnamed && <NameField name={name} onInput={setName} onChange={rename} />}
        <Links game={game} room={room} />
        {held.length > 0 && playing && <NotifyButton />}
      </div>
      <Chat company={company} room={room} />
    </div>
  );
}
