import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Composer } from "../answer/Composer";
import { actionOf, firstOpen, holds, isWhole } from "../answer/draft";
import { Facts } from "../answer/Facts";
import { Favourites } from "../answer/Favourites";
import type { Decision, Screen, TitleInfo } from "../api/types";
import { seatClass } from "../lib/text";
import { useHint } from "../review/hint";
import { RuleLink } from "../rules/RuleLink";
import { Problem } from "../ui/Problem";
import { usePromptKeys } from "./keys";
import type { Session } from "./session";

interface Props {
  session: Session;
  screen: Screen;
  decision: Decision;
  title: TitleInfo;
}

/** The open decision: its question, its controls, the preview and Confirm. */
export function Prompt({ session, screen, decision, title }: Props) {
  const { draft, previewing } = session.state;
  const ref = usePromptKeys(session, decision, screen.revision);
  const hint = useHint(session, decision, screen.revision);
  const { shelf } = screen.scene;
  const settled = shelf && holds(draft, shelf.base) ? shelf.base : undefined;
  const action = actionOf(decision, draft);
  const whole = isWhole(decision, draft);
  const refusal = whole && !previewing ? screen.refusal : null;
  const open = action && draft && firstOpen(action.params, draft);
  const body = useRef<HTMLDivElement>(null);
  // On a phone the next thing to choose may be below the fold.
  useLayoutEffect(() => {
    if (!screen.tip || decision.actions.length > 1)
      body.current
        ?.querySelector(open ? "[data-open=true]" : ".wt-param")
        ?.scrollIntoView({ block: "nearest" });
  }, [action?.name, open?.name, screen.preview.length]);
  const routine = title.standing_orders.find((order) => order.topic === decision.topic);
  const always = () =>
    session.setOrders(decision.seat, { ...screen.orders, [decision.topic]: "auto" });
  return (
    <section
      class={`wt-prompt ${seatClass(decision.seat)}`}
      aria-label="Your decision"
      data-topic={decision.topic}
    >
      <header>
        <h2 key={screen.revision} ref={ref} tabIndex={-1}>
          <span class="wt-seat">{screen.seats[decision.seat]?.name}</span> {decision.prompt}
        </h2>
        <RuleLink rule={decision.rule} about="this decision" />
        {hint.button}
        {routine && (
          <button
            type="button"
            class="wt-chip wt-auto"
            onClick={routine.opening ? always : session.auto}
          >
            Do the rest for me
          </button>
        )}
      </header>
      {hint.note}
      {shelf && (
        <Favourites
          key={shelf.name}
          game={title.id}
          shelf={shelf}
          onDraft={session.compose}
          onConfirm={session.confirm}
        />
      )}
      <div class="wt-prompt-body" ref={body} key={screen.revision}>
        {screen.tip && !settled && (
          <Tip text={screen.tip} folded={session.familiar.has(decision.topic)} />
        )}
        <Composer decision={decision} draft={draft} settled={settled} onDraft={session.compose} />

        {routine && !routine.opening && (
          <button type="button" class="wt-always" onClick={always}>
            <u>Always decide this for me.</u> Standing orders, in the menu, changes it back.
          </button>
        )}
        {screen.barred.length > 0 && (
          <details class="wt-barred">
            <summary>Not possible now ({screen.barred.length})</summary>
            {screen.barred.map(({ label, reason, rule }) => (
              <p key={label + reason}>
                <b>{label}.</b> {reason} <RuleLink rule={rule} about={label} />
              </p>
            ))}
          </details>
        )}
      </div>
      <footer>
        <div class="wt-preview">
          <Problem refusal={refusal} />
          {whole ? (
            <Facts facts={screen.preview} />
          ) : (
            <p class="wt-quiet">
              {open ? `Still to choose: ${open.label}` : "Choose on the board, or above."}
            </p>
          )}
        </div>
        <button
          type="button"
          class="wt-button wt-primary wt-confirm"
          aria-disabled={!whole || !!refusal}
          onClick={session.confirm}
        >
          Confirm
          {action && <small>{action.label}</small>}
        </button>
      </footer>
    </section>
  );
}

function Tip({ text, folded }: { text: string; folded: boolean }) {
  const [open, setOpen] = useState(!folded);
  return (
    <button type="button" class="wt-tip" aria-expanded={open} onClick={() => setOpen(!open)}>
      {text}
    </button>
  );
}
