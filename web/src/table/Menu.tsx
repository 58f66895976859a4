import { useState } from "preact/hooks";
import type { Screen, TitleInfo } from "../api/types";
import { download } from "../lib/browser";
import { go, links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { Luck } from "../online/Luck";
import { AreYouSure, Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { Details, Orders, Ruling } from "./dialogs";
import type { Session } from "./session";

interface Props {
  session: Session;
  screen: Screen;
  title: TitleInfo;
  /** The page that it opens at. */
  start?: "ruling";
  onKeys: () => void;
  onPeople: () => void;
  onClose: () => void;
}

export function Menu({ session, screen, title, start, onKeys, onPeople, onClose }: Props) {
  const [page, setPage] = useState<
    "orders" | "ruling" | "concede" | "details" | "luck" | undefined
  >(start);
  const { run, error } = useTask();
  const own = screen.seat === null ? undefined : screen.seats[screen.seat];
  const playing = !screen.over && !screen.watch_only && own?.playing;
  const closing = (act: () => unknown) => () => {
    act();
    onClose();
  };
  const save = () =>
    run(async () => {
      download(`${screen.game}-${session.game.id}.json`, await session.routes.record());
      onClose();
    });

  if (page === "concede") {
    const concede = closing(() => session.command({ command: "concede" }));
    return (
      <AreYouSure key={page} title="Concede?" verb="Concede" onSure={concede} onClose={onClose}>
        <p>{own?.name} leaves the game. This cannot be undone.</p>
      </AreYouSure>
    );
  }
  if (page === "details") {
    return (
      <Dialog key={page} title="Details" large onClose={onClose}>
        <Details panels={screen.panels} />
      </Dialog>
    );
  }
  if (page === "luck") {
    return (
      <Dialog key={page} title="Luck" onClose={onClose}>
        <Luck game={session.game} screen={screen} />
      </Dialog>
    );
  }
  if (page === "orders") {
    return (
      <Dialog key={page} title="Standing orders" onClose={onClose}>
        <p class="wt-quiet">Settle routine questions in advance. Changes apply at once.</p>
        {session.held.map((seat) => (
          <Orders key={seat} session={session} title={title} seat={seat} />
        ))}
      </Dialog>
    );
  }
  if (page === "ruling" && screen.rulings) {
    return (
      <Dialog key={page} title="Propose a ruling" onClose={onClose}>
        <Ruling session={session} rulings={screen.rulings} onDone={onClose} />
      </Dialog>
    );
  }
  const item = (icon: IconName, label: string, act: () => void, possible: unknown = true) => (
    <button type="button" disabled={!possible} onClick={act}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="wt-menu">
        {item("undo", "Undo", closing(session.undo), session.canUndo)}
        {item(
          "bolt",
          "Standing orders",
          () => setPage("orders"),
          playing && title.standing_orders.length,
        )}
        {item("scales", "Propose a ruling", () => setPage("ruling"), playing && screen.rulings)}
        {item("info", "Details", () => setPage("details"))}
        {item("chat", "Players, links and chat", onPeople)}
        {item("die", "Luck", () => setPage("luck"))}
        {item("keys", "Keys", onKeys)}
        {item("play", "Replay", () => go(links.replay(session.game.id)))}
        {item("download", "Export the record", save)}
        {item("flag", "Concede", () => setPage("concede"), playing)}
      </div>
      <Problem refusal={error} />
    </Dialog>
  );
}
