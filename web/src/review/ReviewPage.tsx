import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useKeys } from "../lib/browser";
import { links } from "../lib/router";
import { useStore } from "../lib/store";
import type { GameProps } from "../pages/frames";
import { Log } from "../table/Log";
import { Preparing } from "../table/Preparing";
import { TopBar } from "../table/TopBar";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { Accounts, Costliest } from "./findings";
import { Graph } from "./Graph";
import { Moment } from "./Moment";
import { PlayOn } from "./PlayOn";
import { Reviewer } from "./reviewer";

export function ReviewPage({ game, title }: GameProps) {
  const [reviewer] = useState(() => new Reviewer(game));
  useEffect(() => {
    reviewer.poll();
    return () => reviewer.close();
  }, [reviewer]);
  const { review, progress, solving, at, position, error } = useStore(reviewer);
  const [dialog, setDialog] = useState<"log" | "play on">();
  const close = () => setDialog(undefined);
  const side = useRef<HTMLDivElement>(null);
  const lines = (position?.events ?? []).map((event) => ({ move: 0, event, void: false }));

  function show(place: number) {
    reviewer.pick(place);
    side.current?.scrollTo(0, 0);
  }

  useKeys((event) => {
    // A measured table that has the focus is panned by the arrow keys.
    if (!review || (event.target as Element).closest("[data-measured]")) return;
    const now = reviewer.state.at;
    const marks = review.points.flatMap(({ move }, n) =>
      review.costliest.includes(move) ? n : [],
    );
    const to = {
      ArrowLeft: now - 1,
      ArrowRight: now + 1,
      PageUp: marks.filter((each) => each < now).at(-1) ?? now,
      PageDown: marks.find((each) => each > now) ?? now,
      Home: 0,
      End: review.points.length,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    show(to);
  });

  return (
    <div class="wt-table wt-review" data-move={review ? position?.move : undefined}>
      <TopBar
        heading={`${title.name} review`}
        status={position?.status}
        onLog={() => setDialog("log")}
      />
      <main>
        <Board
          scene={position?.scene}
          position={position?.move}
          playback={reviewer.playback}
          onShape={reviewer.setShape}
        >
          <div class="wt-notices">
            <Problem refusal={error} />
          </div>
        </Board>
        {review ? (
          <Graph review={review} at={at} onPick={show} />
        ) : (
          <div class="wt-graph">
            {progress && !error && (
              <Preparing
                state={progress}
                note={solving ? "It is needed only once, and makes the review exact." : ""}
              />
            )}
          </div>
        )}
        <div class="wt-findings" ref={side}>
          {review && (
            <>
              <Moment
                reviewer={reviewer}
                review={review}
                game={game}
                onPlayOn={() => setDialog("play on")}
              />
              <Accounts review={review} />
              <Costliest review={review} seats={game.seats} at={at} onPick={show} />
            </>
          )}
          <div class="wt-buttons">
            {!review && error && (
              <button type="button" class="wt-button" onClick={reviewer.poll}>
                Try again
              </button>
            )}
            {solving && (
              <button type="button" class="wt-button" onClick={reviewer.settleForEstimate}>
                Show an estimate now
              </button>
            )}
            {review && (
              <button type="button" class="wt-button" onClick={() => setDialog("log")}>
                What happened next
              </button>
            )}
            <a class="wt-button" href={links.replay(game.id)}>
              Replay
            </a>
            <a class="wt-button" href={links.table(game.id)}>
              Back to the table
            </a>
          </div>
        </div>
      </main>
      {dialog === "log" && (
        <Dialog title="What happened next" onClose={close}>
          {lines.length ? <Log lines={lines} /> : <p>The log says nothing of it.</p>}
        </Dialog>
      )}
      {dialog === "play on" && (
        <PlayOn game={game} title={title} move={reviewer.point?.move ?? 0} onClose={close} />
      )}
    </div>
  );
}
