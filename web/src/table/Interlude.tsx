import type { Screen } from "../api/types";
import type { Playback } from "../board/playback";
import { Tray } from "../dice/Tray";
import { namesOf } from "../lib/text";
import type { Room } from "../online/api";
import { Preparing } from "./Preparing";

/** Takes the prompt's place while moves are shown or others decide. */
export function Interlude({
  playback,
  screen,
  room,
}: {
  playback: Playback;
  screen: Screen | undefined;
  room: Room | undefined;
}) {
  const seats = (screen?.seats ?? []).map((seat, number) => {
    const chair = room?.chairs[number];
    if (!chair?.name) return seat;
    const away = !chair.present && !chair.stand_in;
    return { ...seat, name: `${chair.name} (${seat.name}${away ? ", away" : ""})` };
  });
  return (
    <section class="wt-interlude">
      {screen?.preparing && !playback.state.playing ? (
        <Preparing state={screen.preparing} />
      ) : (
        <Tray playback={playback} />
      )}
      {playback.state.playing ? (
        <button type="button" class="wt-button" onClick={() => playback.skip()}>
          Skip
        </button>
      ) : (
        <output>
          {screen &&
            (screen.watch_only
              ? "This record can only be watched."
              : `${screen.seat === null ? "You are watching. " : ""}Waiting for ${namesOf(seats, screen.waiting)}…`)}
        </output>
      )}
    </section>
  );
}
