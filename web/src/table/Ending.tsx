import { useEffect, useRef } from "preact/hooks";
import type { Screen } from "../api/types";
import { recall } from "../lib/memory";
import { go, links } from "../lib/router";
import { startGame } from "../lib/starting";
import { useTask } from "../lib/tasks";
import { classes, seatClass, verdict } from "../lib/text";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { Session } from "./session";

export function Ending({ session, screen }: { session: Session; screen: Screen }) {
  const { game, held, state, company } = session;
  const { room } = company.state;
  const { winners, seats } = screen;
  const { run, error } = useTask();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const won = held.some((seat) => winners.includes(seat));
  const lost = !won && held.length > 0 && winners.length > 0;
  const setup = recall(game.id).setup;
  const again = () => (setup ? run(() => startGame(setup)) : go(links.setup(game.game)));
  const rematch = () => run(async () => go(links.table((await company.routes.rematch()).id)));
  const joining = held.length ? "Accept the rematch" : "Watch the rematch";
  const label = !room?.invited ? "Play again" : room.rematch ? joining : held.length && "Rematch";
  return (
    <section
      class={classes("wt-ending", won && "wt-won", seatClass(winners[0]))}
      aria-label="Result"
    >
      <Icon name={won ? "star" : lost ? "flag" : "scales"} />
      <h2 ref={heading} tabIndex={-1}>
        {won && held.every((seat) => winners.includes(seat))
          ? "You win"
          : lost
            ? "You lose"
            : "Game over"}
      </h2>
      <p>{verdict(seats, winners)}</p>
      <Problem refusal={error} />
      <div class="wt-buttons" inert={state.locked}>
        {label ? (
          <button
            type="button"
            class="wt-button wt-primary"
            onClick={room?.invited ? rematch : again}
          >
            {label}
          </button>
        ) : null}
        <a class="wt-button" href={links.review(game.id)}>
          Review
        </a>
        <a class="wt-button" href={links.replay(game.id)}>
          Replay
        </a>
        <a class="wt-button" href={links.home}>
          Home
        </a>
      </div>
    </section>
  );
}
