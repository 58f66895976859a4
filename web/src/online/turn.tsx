/** Telling a player who is looking elsewhere that it is their turn. */

import { useEffect, useState } from "preact/hooks";
import type { Screen } from "../api/types";
import { Button } from "../ui/Button";
import type { Room } from "./api";

/** A standing order answers sooner than this, and then there is nothing to tell. */
const SETTLED_MS = 1000;

const permission = (): NotificationPermission | "missing" =>
  isSecureContext && "Notification" in window ? Notification.permission : "missing";

export function isOurTurn(screen: Screen | undefined, held: number[], room: Room | undefined) {
  const awaited = screen?.proposal?.waiting ?? screen?.waiting ?? [];
  return awaited.some((seat) => held.includes(seat) && !room?.chairs[seat]?.stand_in);
}

export function useTurnNotification(ours: boolean, id: string, about: string) {
  useEffect(() => {
    if (!ours) return;
    let shown: Notification | undefined;
    const timer = setTimeout(() => {
      if (permission() !== "granted" || (!document.hidden && document.hasFocus())) return;
      try {
        shown = new Notification("Your turn", { body: about, tag: id });
        shown.onclick = () => focus();
      } catch {
        // Some phones let only a service worker notify. The tab's title still says it.
      }
    }, SETTLED_MS);
    return () => {
      clearTimeout(timer);
      shown?.close();
    };
  }, [ours]);
}

const STATES = {
  granted: "While this tab is open, you are notified of your turn.",
  denied: "This browser blocks notifications. The tab’s title says when it is your turn.",
  missing: "Notifications need HTTPS. The tab’s title says when it is your turn.",
};

export function NotifyButton() {
  const [state, setState] = useState(permission);
  if (state !== "default") return <p class="wt-quiet">{STATES[state]}</p>;
  return (
    <Button icon="bell" onClick={async () => setState(await Notification.requestPermission())}>
      Notify me of my turn
    </Button>
  );
}
