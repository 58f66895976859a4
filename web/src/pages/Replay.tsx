import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Tray } from "../dice/Tray";
import { useKeys } from "../lib/browser";
import { links } from "../lib/router";
import { useStore } from "../lib/store";
import { verdict } from "../lib/text";
import { Caption, Log } from "../table/Log";
import { Projector } from "../table/projector";
import { TopBar } from "../table/TopBar";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { GameProps } from "./frames";

export function Replay({ game, title }: GameProps) {
  const [projector] = useState(() => new Projector(game));
  useEffect(() => () => projector.pause(), [projector]);
  const { screen, move, frame, running, error } = useStore(projector);
  const { last, playback } = projector;
  const [logOpen, setLogOpen] = useState(false);
  const lines = useMemo(
    () => screen?.log?.filter((line) => line.move <= (frame?.move ?? 0)) ?? [],
    [screen, frame],
  );

  useKeys((event) => {
    // A measured table that has the focus is panned by the arrow keys.
    if (event.key.startsWith("Arrow") && (event.target as Element).closest("[data-measured]"))
      return;
    const now = projector.state.move;
    const to = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: last }[event.key];
    if (to !== undefined) projector.goTo(to);
    else if (event.key === " " && !(event.target as Element).matches("button")) projector.toggle();
    else return;
    event.preventDefault();
  });

  return (
    <div class="wt-table" data-move={frame?.move}>
      <TopBar
        heading={`${title.name} replay`}
        status={frame?.status}
        onLog={() => setLogOpen(true)}
      />
      <main>
        <Board
          scene={frame?.scene}
          position={frame}
          playback={playback}
          onShape={projector.setShape}
        >
          <Tray playback={playback} />
          <div class="wt-notices">
            <Problem refusal={error} />
          </div>
        </Board>
        <Caption playback={playback} />
        <div class="wt-side">
          <section class="wt-transport" aria-label="Replay">
            <output>
              Move {move} of {last}
              {screen?.over && move === last && `: ${verdict(screen.seats, screen.winners)}`}
            </output>
            <input
              type="range"
              aria-label="Move"
              max={last}
              value={move}
              onInput={(event) => projector.goTo(event.currentTarget.valueAsNumber)}
            />
            <div>
              <IconButton
                icon="first"
                label="To the start"
                off={!move}
                onClick={() => projector.goTo(0)}
              />
              <IconButton
                icon="back"
                label="Step back"
                off={!move}
                onClick={() => projector.goTo(move - 1)}
              />
              <IconButton
                icon={running ? "pause" : "play"}
                label={running ? "Pause" : "Play"}
                onClick={projector.toggle}
              />
              <IconButton
                icon="forward"
                label="Step forward"
                off={move === last}
                onClick={() => projector.goTo(move + 1)}
              />
              <IconButton
                icon="last"
                label="To the end"
                off={move === last}
                onClick={() => projector.goTo(last)}
              />
            </div>
            <p>
              {screen?.over && !screen.watch_only && (
                <a class="wt-link" href={links.review(game.id)}>
                  Review the game
                </a>
              )}
              <a class="wt-link" href={links.table(game.id)}>
                Back to the table
              </a>
            </p>
          </section>
          <Log lines={lines} />
        </div>
      </main>
      {logOpen && (
        <Dialog title="Log" large onClose={() => setLogOpen(false)}>
          <Log lines={lines} />
        </Dialog>
      )}
    </div>
  );
}
