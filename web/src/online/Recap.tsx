/** What happened while the player was not looking. */

import { useEffect, useState } from "preact/hooks";
import type { LogLine, Screen } from "../api/types";
import { remember } from "../lib/memory";
import { counted } from "../lib/text";
import { Log } from "../table/Log";
import type { Session } from "../table/session";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";

/** A glance at another tab is no absence. */
const AWAY_AFTER_MS = 20_000;

/** The moves after `from`, up to `to`. */
interface Missed {
  from: number;
  to: number;
}

/** Since the last visit, or since the tab was last in view. */
export function useMissed(session: Session, screen: Screen | undefined) {
  const [missed, setMissed] = useState<Missed | null>();
  if (screen && missed === undefined) {
    const from = session.leftAt ?? screen.revision;
    setMissed(from < screen.revision ? { from, to: screen.revision } : null);
  }
  useEffect(() => {
    let from: number | undefined;
    let hiddenAt = 0;
    async function changed() {
      if (document.hidden) {
        [from, hiddenAt] = [session.state.screen?.revision, Date.now()];
        return;
      }
      const wasAway = Date.now() - hiddenAt > AWAY_AFTER_MS;
      await session.refresh();
      const to = session.state.screen?.revision ?? 0;
      if (session.state.screen) remember(session.game.id, { seen: to });
      if (wasAway && from !== undefined && from < to) setMissed({ from, to });
    }
    document.addEventListener("visibilitychange", changed);
    return () => document.removeEventListener("visibilitychange", changed);
  }, [session]);
  return missed ?? undefined;
}

export function Recap({ missed, log }: { missed: Missed; log: LogLine[] }) {
  const [state, setState] = useState<"offered" | "open" | "done">("offered");
  const lines = log.filter(({ move }) => move > missed.from);
  const count = lines.filter(({ event }) => !event.heading).length;
  if (state === "open") {
    return (
      <Dialog title="While you were away" onClose={() => setState("done")}>
        <Log lines={lines} fromTop />
      </Dialog>
    );
  }
  if (state === "done" || !count || lines.some(({ move }) => move > missed.to)) return null;
  return (
    <Notice closing="Dismiss the recap" onClose={() => setState("done")}>
      {counted(count, "thing")} happened while you were away.{" "}
      <button type="button" class="wt-link" onClick={() => setState("open")}>
        Recap
      </button>
    </Notice>
  );
}
