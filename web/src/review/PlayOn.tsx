import { useState } from "preact/hooks";
import type { GameSummary, TitleInfo } from "../api/types";
import { go, links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { PlayerOptions } from "../setup/SeatRow";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { reviewRoutes } from "./api";

interface Props {
  game: GameSummary;
  title: TitleInfo;
  move: number;
  onClose: () => void;
}

export function PlayOn({ game, title, move, onClose }: Props) {
  const [seats, setSeats] = useState(game.seats.map(({ player }) => player));
  const { run, error } = useTask();
  const start = () =>
    run(async () => go(links.table((await reviewRoutes(game).playOn({ move, seats })).id)));
  return (
    <Dialog title={`Play on from move ${move}`} onClose={onClose}>
      <p>This starts a new game from here, with fresh dice. People share this device.</p>
      {game.seats.map(({ name }, seat) => (
        <label key={seat} class="wt-field">
          <span>{name}</span>
          <select
            value={seats[seat]}
            onChange={({ currentTarget: { value } }) =>
              setSeats(seats.map((player, each) => (each === seat ? value : player)))
            }
          >
            <PlayerOptions title={title} />
          </select>
        </label>
      ))}
      <Problem refusal={error} />
      <div class="wt-buttons">
        <button type="button" class="wt-button wt-primary" onClick={start}>
          Start the game
        </button>
      </div>
    </Dialog>
  );
}
