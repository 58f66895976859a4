import type { ComponentChildren } from "preact";
import * as api from "../api/routes";
import { useLoaded } from "../lib/tasks";
import { classes, seatClass } from "../lib/text";
import type { Chair } from "./api";

export function whereabouts({ taken, stand_in, present }: Chair): string {
  if (!taken) return "Open seat";
  return stand_in ? "A bot stands in" : present ? "Here" : "Away";
}

/** Filled for one who is here, and hollow for one who is away. */
export const Lamp = ({ on }: { on: boolean }) => <span class={classes("wt-lamp", on && "wt-on")} />;

interface Props {
  chair: Chair;
  seat: number;
  own: boolean;
  /** The title's id. */
  game: string;
  children: ComponentChildren;
}

/** One seat's card, with what can be done about it. */
export function Person({ chair, seat, own, game, children }: Props) {
  const { value: title } = useLoaded(game, () => api.title(game));
  const level = title?.levels.find(({ bot }) => bot === chair.player);
  return (
    <fieldset class={`wt-seat-row wt-person ${seatClass(seat)}`} aria-label={`Seat ${seat + 1}`}>
      <div class="wt-who">
        <span class="wt-seat">{chair.side}</span>
        <b>
          <bdi>{chair.name}</bdi>
          {own && " (you)"}
        </b>
        <small>
          {chair.player === "human" && chair.taken && <Lamp on={chair.present} />}
          {chair.player === "human" ? whereabouts(chair) : `Bot: ${level?.label ?? chair.player}`}
        </small>
      </div>
      {children}
    </fieldset>
  );
}
