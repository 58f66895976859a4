import type { Screen } from "../api/types";
import type { Playback } from "../board/playback";
import { Tray } from "../dice/Tray";
import { namesOf } from "../lib/text";
import { Preparing } from "./Preparing";

/** Takes the prompt's place while moves are shown or others decide. */
export function Interlude({
  playback,
  screen,
}: {
  playback: Playback;
  screen: Screen | undefined;
}) {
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
              : `Waiting for ${namesOf(screen.seats, screen.waiting)}…`)}
        </output>
      )}
    </section>
  );
}
