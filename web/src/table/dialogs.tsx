/** The contents of the dialogs that the table's menu opens. */

import { useState } from "preact/hooks";
import { Composer } from "../answer/Composer";
import { isWhole, tidy } from "../answer/draft";
import { seatRoutes } from "../api/routes";
import type { Answer, Decision, Panel, TitleInfo } from "../api/types";
import { useLoaded, useTask } from "../lib/tasks";
import { seatClass } from "../lib/text";
import { Problem } from "../ui/Problem";
import type { Session } from "./session";

const MOST_NOTE_LENGTH = 200;

export function Details({ panels }: { panels: Panel[] }) {
  return (
    <div class="wt-details">
      {panels.map(({ title, rows, picture, seat }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it lets the keyboard scroll the dialog.
        <section key={title} class={seatClass(seat)} tabIndex={0} aria-label={title}>
          <h3>{title}</h3>
          {picture && <pre aria-hidden="true">{picture}</pre>}
          <dl>
            {rows?.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

export function Orders({
  session,
  title,
  seat,
}: {
  session: Session;
  title: TitleInfo;
  seat: number;
}) {
  const { value: screen, error } = useLoaded(`${seat}`, () =>
    seatRoutes(session.game, seat).screen({ log: false }),
  );
  const [changed, setChanged] = useState<Record<string, string>>({});
  if (!screen) return <Problem refusal={error} />;
  const orders = { ...screen.orders, ...changed };
  function choose(topic: string, order: string) {
    setChanged({ ...changed, [topic]: order });
    session.setOrders(seat, { ...orders, [topic]: order });
  }
  return (
    <section class={`wt-stack ${seatClass(seat)}`}>
      <h3>
        <span class="wt-seat">{screen.seats[seat]?.name}</span>
      </h3>
      {title.standing_orders.map(({ topic, label, always = [] }) => (
        <label key={topic} class="wt-field">
          <span>{label}</span>
          <select
            value={orders[topic] ?? "ask"}
            onChange={(event) => choose(topic, event.currentTarget.value)}
          >
            <option value="ask">Ask me</option>
            <option value="auto">Decide for me</option>
            {always.map(([action, text]) => (
              <option key={action} value={action}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
    </section>
  );
}

export function Ruling({
  session,
  rulings,
  onDone,
}: {
  session: Session;
  rulings: Decision;
  onDone: () => void;
}) {
  const [composed, setComposed] = useState<Answer | null>(null);
  const [note, setNote] = useState("");
  const ruling = tidy(rulings, composed);
  const ready = isWhole(rulings, ruling) && note.trim() !== "";
  const { run } = useTask();
  function propose(event: Event) {
    event.preventDefault();
    if (ready)
      run(async () => (await session.command({ command: "propose", ruling, note })) && onDone());
  }
  return (
    <form class="wt-stack" onSubmit={propose}>
      <p class="wt-quiet">
        Change the table by hand. Every other person must agree, and bots always do.
      </p>
      <Composer decision={rulings} draft={ruling} onDraft={setComposed} />
      <label class="wt-field">
        <span>Why?</span>
        <input
          required
          maxLength={MOST_NOTE_LENGTH}
          value={note}
          onInput={(event) => setNote(event.currentTarget.value)}
        />
      </label>
      <Problem refusal={session.state.error} />
      <button type="submit" class="wt-button wt-primary" aria-disabled={!ready}>
        Propose
      </button>
    </form>
  );
}
