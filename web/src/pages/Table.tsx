import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useKeys } from "../lib/browser";
import { useStore } from "../lib/store";
import { People } from "../online/People";
import { CompanyNotices, Presence } from "../online/Presence";
import { Recap, useMissed } from "../online/Recap";
import { isOurTurn, useTurnNotification } from "../online/turn";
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

export function Table({ game, title, reload }: GameProps) {
  const [session] = useState(() => new Session(game, reload));
  useEffect(() => () => session.close(), [session]);
  // A hidden tab lays nothing out, so its board would not report a shape until it is shown.
  useEffect(() => void (document.hidden && session.setShape("wide")), [session]);
  const { playback, company } = session;
  const { room } = useStore(company);
  const { screen, log, locked, previewing, offline, error, curtain } = useStore(session);
  const { playing, status = screen?.status } = useStore(playback);
  const [dialog, setDialog] = useState<"menu" | "ruling" | "log" | "keys" | "people">();
  const close = () => setDialog(undefined);
  const meet = () => setDialog("people");
  const missed = useMissed(session, screen);
  const ourTurn = isOurTurn(screen, session.held, room);
  useTurnNotification(ourTurn, game.id, `${title.name}: ${game.scenario}`);
  // Each move starts the wait for a decision again.
  const timed = room?.turn_limit || dialog === "people";
  useEffect(() => void (timed && company.refresh()), [timed, screen?.revision]);
  // The same element spares a long log from being drawn again for every draft.
  const lines = useMemo(() => <Log lines={log} leftAt={missed?.from} />, [log, missed]);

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
        ourTurn={ourTurn}
        company={
          room && company.isShared && <Presence company={company} room={room} onOpen={meet} />
        }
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
            {missed && company.isShared && <Recap key={missed} missed={missed} log={log} />}
            {room && (
              <CompanyNotices company={company} room={room} over={!!screen?.over} onOpen={meet} />
            )}
          </div>
        </Board>
        <Caption playback={playback} />
        <div class="wt-side">
          {!playing && screen?.over ? (
            <Ending session={session} screen={screen} />
          ) : !playing && screen?.decision ? (
            <Prompt session={session} screen={screen} decision={screen.decision} title={title} />
          ) : (
            <Interlude playback={playback} screen={screen} room={room} />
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
          onPeople={meet}
          onClose={close}
        />
      )}
      {dialog === "keys" && screen && (
        <Dialog title="Keys" onClose={close}>
          <KeyHelp scene={screen.scene} />
        </Dialog>
      )}
      {dialog === "people" && room && (
        <Dialog title="Players and chat" large onClose={close}>
          <People company={company} room={room} playing={!screen?.over} />
        </Dialog>
      )}
      {dialog === "log" && (
        <Dialog title="Log" large onClose={close}>
          <Log lines={log} leftAt={missed?.from} />
        </Dialog>
      )}
    </div>
  );
}
