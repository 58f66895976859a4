import { useEffect, useState } from "preact/hooks";
import type { Screen } from "../api/types";
import { classes, minutes } from "../lib/text";

/** Counts down from the server's last reading. Only the server ends the game. */
export function Clock({ clock }: { clock: NonNullable<Screen["clock"]> }) {
  const [left, setLeft] = useState(clock.seconds_left);
  useEffect(() => {
    const read = performance.now();
    setLeft(clock.seconds_left);
    if (!clock.running) return;
    const tick = () => setLeft(clock.seconds_left - (performance.now() - read) / 1000);
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [clock]);
  return (
    <span class={classes("wt-clock", left < 60 && "wt-urgent")} role="timer" aria-label="Time left">
      {minutes(left)}
    </span>
  );
}
