import type { SeatInfo } from "../api/types";
import { verdict } from "../lib/text";
import { IconButton } from "../ui/Icon";
import type { GameReview } from "./api";
import { signed } from "./figures";
import { Who } from "./findings";
import type { Reviewer } from "./reviewer";

interface Props {
  reviewer: Reviewer;
  review: GameReview;
  game: { seats: SeatInfo[]; winners: number[] };
  onPlayOn: () => void;
}

/** The chosen position: what was played in it, what was better, and what the dice did. */
export function Moment({ reviewer, review, game: { seats, winners }, onPlayOn }: Props) {
  const { at, better, position } = reviewer.state;
  const { move, slip, luck } = reviewer.point ?? {};
  const { exact, sides, points } = review;
  const over = at === points.length - 1;
  const seat = slip?.seat ?? position?.seat;
  const side = sides.findIndex((each) => each.seats.includes(seat ?? -1));
  const played = slip?.played ?? position?.played;
  return (
    <section class="wt-moment" aria-label="This position">
      <header>
        <IconButton icon="back" label="Step back" off={!at} onClick={() => reviewer.pick(at - 1)} />
        <h2>{over ? verdict(seats, winners) : move ? `After move ${move}` : "The start"}</h2>
        <IconButton
          icon="forward"
          label="Step forward"
          off={over}
          onClick={() => reviewer.pick(at + 1)}
        />
        {!over && (
          <button type="button" class="wt-button" onClick={onPlayOn}>
            Play on from here
          </button>
        )}
      </header>
      <div aria-live="polite" aria-busy={position?.move !== move}>
        {played && typeof seat === "number" && (
          <p>
            <Who seats={seats} seat={seat} /> {played}
          </p>
        )}
        {slip && (
          <p>
            <b>Better:</b> {slip.better}. <small>{slip.reason}</small>
          </p>
        )}
        {(slip || luck) && (
          <p class="wt-swings">
            {slip && <span>Judgement {signed(-slip.cost, exact)}</span>}
            {luck && <span>Luck {signed(luck[side] ?? 0, exact)}</span>}
          </p>
        )}
      </div>
      {slip?.answer && (
        <fieldset class="wt-param" aria-label="On the board">
          {[false, true].map((each) => (
            <button
              key={String(each)}
              type="button"
              class="wt-chip"
              aria-pressed={each === better}
              onClick={() => reviewer.showBetter(each)}
            >
              {each ? "Show the better move" : "Show what was played"}
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}
