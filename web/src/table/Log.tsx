import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { GameEvent, LogLine } from "../api/types";
import type { Playback } from "../board/playback";
import { Dice } from "../dice/Dice";
import { useStore } from "../lib/store";
import { classes, seatClass } from "../lib/text";
import { OpenRule } from "../rules/RuleLink";

function Told({ event }: { event: GameEvent }) {
  return (
    <>
      {event.text} {event.dice?.length ? <Dice dice={event.dice} /> : null}
    </>
  );
}

interface LogProps {
  lines: LogLine[];
  leftAt?: number;
  /** It is to be read from its start, so it is not kept at its end. */
  fromTop?: boolean;
}

/** The whole log, kept at its end. Lines after move `leftAt` are marked as missed. */
export function Log({ lines, leftAt, fromTop }: LogProps) {
  const openRule = useContext(OpenRule);
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list || !lines.length || fromTop) return;
    // The list also changes height with the prompt above it, and when its dialog opens.
    const observer = new ResizeObserver(() => list.scrollTo(0, list.scrollHeight));
    observer.observe(list);
    return () => observer.disconnect();
  }, [lines]);
  const firstMissed = leftAt === undefined ? -1 : lines.findIndex((line) => line.move > leftAt);
  return (
    <ol ref={ref} class="wt-log" aria-label="Log" onKeyDown={stepThrough}>
      {lines.map(({ event, void: undone }, place) => (
        <li key={place} class={classes(seatClass(event.seat), event.heading && "wt-heading")}>
          {place === firstMissed && <span class="wt-missed">Since your last visit</span>}
          <button
            type="button"
            title="Show the rule"
            data-rule={event.rule}
            tabIndex={place === lines.length - 1 ? 0 : -1}
            onClick={() => openRule(event.rule)}
          >
            {undone ? (
              <del>
                <span class="wt-unseen">Undone: </span>
                <Told event={event} />
              </del>
            ) : (
              <Told event={event} />
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The log is one stop for the Tab key, and the arrow keys move within it. */
function stepThrough(event: KeyboardEvent) {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  const line = (event.target as Element).closest("li");
  const next = event.key === "ArrowUp" ? line?.previousElementSibling : line?.nextElementSibling;
  next?.querySelector("button")?.focus();
}

/** The last few things that happened, under the board. */
export function Caption({ playback }: { playback: Playback }) {
  const { caption } = useStore(playback);
  return (
    <div class="wt-caption" aria-live="polite">
      {caption.map((event) => (
        <p key={event} class={seatClass(event.seat)}>
          <Told event={event} />
        </p>
      ))}
    </div>
  );
}
