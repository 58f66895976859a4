/** What the table itself shows of the other people: in its bar, and over its board. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { useTask } from "../lib/tasks";
import { seatClass } from "../lib/text";
import { Clock } from "../table/Clock";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { type Room, routesOf } from "./api";
import { Said } from "./Chat";
import { type Company, callName } from "./company";
import { Lamp, whereabouts } from "./Person";
import { span } from "./time";

const REMARK_SHOWN_MS = 6000;
const COUNTED_DOWN_SECONDS = 3600;

interface Props {
  company: Company;
  room: Room;
  onOpen: () => void;
}

export function Presence({ company, room, onOpen }: Props) {
  const unread = company.unread.length;
  const left = room.seconds_left;
  const clock = useMemo(() => ({ seconds_left: left ?? 0, running: true }), [room]);
  useEffect(() => {
    if (left === null || left <= COUNTED_DOWN_SECONDS) return;
    const timer = setTimeout(company.refresh, 60_000);
    return () => clearTimeout(timer);
  }, [room]);
  return (
    <>
      {left !== null &&
        (left > COUNTED_DOWN_SECONDS ? (
          <span class="wt-clock wt-limit" title="Time left for this decision">
            {span(left + 60)}
          </span>
        ) : (
          <Clock clock={clock} />
        ))}
      <div class="wt-present">
        {room.chairs.map(
          (chair, seat) =>
            chair.player === "human" && (
              <span key={seat} class={seatClass(seat)} title={whereabouts(chair)}>
                <Lamp on={chair.present} />
                <bdi>{callName(chair)}</bdi>
              </span>
            ),
        )}
        {room.spectators > 0 && <span>{room.spectators} watching</span>}
      </div>
      <button
        type="button"
        class="wt-icon-button wt-presence"
        aria-label={`Players and chat${unread ? `, ${unread} unread` : ""}`}
        data-unread={unread || undefined}
        onClick={onOpen}
      >
        <Icon name="chat" />
      </button>
    </>
  );
}

export function CompanyNotices({ company, room, over, onOpen }: Props & { over: boolean }) {
  const { run, error } = useTask();
  const latest = company.unread.at(-1);
  const [faded, setFaded] = useState(0);
  useEffect(() => {
    if (!latest) return;
    const timer = setTimeout(() => setFaded(latest.number), REMARK_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest?.number]);
  const handed = over ? [] : company.held.filter((seat) => room.chairs[seat]?.stand_in);
  return (
    <>
      {handed.map((seat) => (
        <div key={seat} class="wt-notice">
          <output>A bot is playing for {callName(room.chairs[seat])}.</output>
          <button
            type="button"
            class="wt-chip"
            onClick={() => run(() => routesOf(company.game, seat).standIn(seat, false))}
          >
            Take the seat back
          </button>
        </div>
      ))}
      <Problem refusal={error} />
      {latest && latest.number > faded && (
        <button type="button" class="wt-notice wt-remark" onClick={onOpen}>
          <output>
            <Said line={latest} room={room} />
          </output>
        </button>
      )}
    </>
  );
}
