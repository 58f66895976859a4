/** What is not needed in every turn: inviting, other changes by hand, the log and the end. */

import { useState } from "preact/hooks";
import { actionOf, isFolded, isWhole, tidy } from "../answer/draft";
import type { Action, Answer } from "../api/types";
import { download } from "../lib/browser";
import { useLoaded, useTask } from "../lib/tasks";
import { Log } from "../table/Log";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import type { TableSheet } from "./api";
import { Steps } from "./Question";
import type { Referee } from "./referee";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

interface Props {
  referee: Referee;
  sheet: TableSheet;
  onClose: () => void;
}

export function Extras({
  onLog,
  watching,
  ...props
}: Props & { onLog: () => void; watching: boolean }) {
  const { referee, sheet, onClose } = props;
  const [opened, open] = useState<"invitation" | Action>();
  const { run, error } = useTask();
  if (opened === "invitation") return <Invitation {...props} />;
  if (opened) return <Ruling {...props} action={opened} />;
  const save = () => run(async () => download(`${sheet.game}.json`, await referee.routes.record()));
  const off = sheet.over || !!referee.state.waiting;
  function concede(seat: number) {
    referee.send({ command: "concede" }, seat);
    onClose();
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="wt-extras">
        {!watching && (
          <Button icon="link" onClick={() => open("invitation")}>
            Add a phone
          </Button>
        )}
        <Button icon="log" onClick={onLog}>
          The whole log
        </Button>
        {!watching &&
          sheet.rulings.actions.map((action) => (
            <Button key={action.name} icon="scales" off={off} onClick={() => open(action)}>
              {action.label}
            </Button>
          ))}
        {sheet.seats.map(
          ({ name, playing }, seat) =>
            playing &&
            !watching && (
              <Button key={name} icon="flag" off={off} onClick={() => concede(seat)}>
                {name} concedes
              </Button>
            ),
        )}
        <Button icon="download" onClick={save}>
          Download the record
        </Button>
      </div>
      <Problem refusal={error} />
    </Dialog>
  );
}

export function WholeLog({ referee, sheet, onClose }: Props) {
  const { value = sheet } = useLoaded(`${sheet.revision}`, () =>
    referee.routes.sheet({ whole_log: true }),
  );
  return (
    <Dialog title="Log" large onClose={onClose}>
      <Log lines={value.log} />
    </Dialog>
  );
}

function Ruling({ referee, sheet, action, onClose }: Props & { action: Action }) {
  const [wanted, setWanted] = useState<Answer>({ action: action.name });
  const needed = isFolded(sheet.rulings, tidy(sheet.rulings, wanted)) ? JSON.stringify(wanted) : "";
  const { value, error } = useLoaded(needed, async () =>
    needed ? referee.routes.sheet({ ruling: wanted }) : sheet,
  );
  const { rulings } = value ?? sheet;
  const draft = tidy(rulings, wanted) ?? wanted;
  function send() {
    referee.rule(draft);
    onClose();
  }
  return (
    <Dialog title={action.label} onClose={onClose}>
      {action.hint && <p class="wt-quiet">{action.hint}</p>}
      <Steps action={actionOf(rulings, draft) ?? action} draft={draft} onDraft={setWanted} />
      <Problem refusal={error} />
      <Button primary off={!isWhole(rulings, draft)} onClick={send}>
        {action.label}
      </Button>
    </Dialog>
  );
}

function Invitation({ referee, onClose }: Props) {
  const { value, error } = useLoaded("", referee.routes.invitation);
  return (
    <Dialog title="Add a phone" onClose={onClose}>
      <Problem refusal={error} />
      {value && (
        <>
          <svg
            class="wt-join-code"
            viewBox={`0 0 ${value.size} ${value.size}`}
            role="img"
            aria-label="QR code of the link"
          >
            <path d={value.path} />
          </svg>
          <p>Whoever opens this link can make entries for every side.</p>
          <input
            readOnly
            aria-label="Link"
            value={value.address}
            onFocus={(event) => event.currentTarget.select()}
          />
          {THIS_COMPUTER.includes(new URL(value.address).hostname) && (
            <p class="wt-quiet">
              It works only on this computer. For phones, start with{" "}
              <code>wartable serve --lan</code>.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}
