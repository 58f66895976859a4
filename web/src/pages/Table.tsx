import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useKeys } from "../lib/browser";
import { useStore } from "../lib/store";
import { Consent } from "../table/Consent";
import { Curtain } from "../table/Curtain";
import { Ending } from "../table/Ending";
import { Interlude } from "../table/Interlude";
import { KeyHelp } from "../table/KeyHelp";
import { Caption, Log } from "../table/Log";
import { Menu } from "../table/Menu";
import { Prompt } from "../table/Prompt";
import { Session } from "../table/session";
import { TopBar } from "../table/TopBar";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { GameProps } from "./frames";

export function Table({ game, title }: GameProps) {
  const [session] = useState(() => new Session(game));
  useEffect(() => () => session.close(), [session]);
  const { playback } = session;
  const { screen, log, locked, previewing, offline, error, curtain } = useStore(session);
  const { playing, status = screen?.status } = useStore(playback);
  const [dialog, setDialog] = useState<"menu" | "ruling" | "log" | "keys">();
  const close = () => setDialog(undefined);
  const [missed, setMissed] = useState<number | null>();
  if (screen && missed === undefined) {
    setMissed(
      session.leftAt !== undefined && session.leftAt < screen.revision ? session.leftAt : null,
    );
  }
  // The same element spares a long log from being drawn again for every draft.
  const lines = useMemo(() => <Log lines={log} leftAt={missed ?? undefined} />, [log, missed]);

  useKeys(({ key, repeat }) => {
    if (repeat) return;
    if (key === "Escape" || key === "Enter" || key === " ") playback.skip();
    else if (key === "u" && session.canUndo) session.undo();
    else if (key === "m") setDialog("menu");
    else if (key === "?") setDialog("keys");
  });

  useEffect(() => curtain && close(), [curtain]);

  if (curtain) return <Curtain name={curtain.name} onLift={session.liftCurtain} />;
  return (
    <div class="wt-table" data-ready={!locked && !previewing} data-revision={screen?.revision}>
      <TopBar
        clock={screen?.over ? null : screen?.clock}
        heading={title.name}
        status={status}
        onLog={() => setDialog("log")}
      >
        <IconButton icon="undo" label="Undo" off={!session.canUndo} onClick={session.undo} />
        <IconButton
          icon="scales"
          label="Ruling"
          off={!screen?.rulings}
          onClick={() => screen?.rulings && setDialog("ruling")}
        />
        <IconButton icon="menu" label="Menu" onClick={() => setDialog("menu")} />
      </TopBar>
      <main>
        <Board
          scene={screen?.scene}
          position={`${screen?.seat} ${screen?.revision}`}
          playback={playback}
          pointing={session}
          onShape={session.setShape}
        >
          <div class="wt-notices">
            {offline ? (
              <Problem refusal={{ message: "Offline. Your game is saved. Reconnecting…" }} />
            ) : (
              error && (
                <div class="wt-dismissable">
                  <Problem refusal={error} />
                  <IconButton icon="close" label="Dismiss" onClick={session.dismissError} />
                </div>
              )
            )}
            {screen && <Consent session={session} screen={screen} />}
          </div>
        </Board>
        <Caption playback={playback} />
        <div class="wt-side">
          {!playing && screen?.over ? (
            <Ending session={session} screen={screen} />
          ) : !playing && screen?.decision ? (
            <Prompt session={session} screen={screen} decision={screen.decision} title={title} />
          ) : (
            <Interlude playback={playback} screen={screen} />
          )}
          {lines}
        </div>
      </main>
      {(dialog === "menu" || dialog === "ruling") && screen && (
        <Menu
          session={session}
          screen={screen}
          title={title}
          start={dialog === "ruling" ? dialog : undefined}
          onKeys={() => setDialog("keys")}
          onClose={close}
        />
      )}
      {dialog === "keys" && screen && (
        <Dialog title="Keys" onClose={close}>
          <KeyHelp scene={screen.scene} />
        </Dialog>
      )}
      {dialog === "log" && (
        <Dialog title="Log" large onClose={close}>
          <Log lines={log} leftAt={missed ?? undefined} />
        </Dialog>
      )}
    </div>
  );
}
