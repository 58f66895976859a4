import type { Screen } from "../api/types";
import { namesOf, seatClass } from "../lib/text";
import type { Session } from "./session";

/** The open proposal, with an answer for each seat here that must agree. */
export function Consent({
  session,
  screen: { proposal, seats },
}: {
  session: Session;
  screen: Screen;
}) {
  if (!proposal) return null;
  const here = proposal.waiting.filter((seat) => session.held.includes(seat));
  const button = (label: string, seat: number, agree: boolean) => (
    <button type="button" class="wt-chip" onClick={() => session.consent(seat, agree)}>
      {label}
    </button>
  );
  return (
    <section class="wt-consent" aria-label="Proposal">
      <p role="alert">{proposal.text}</p>
      {here.map((seat) => (
        <fieldset key={seat} class={seatClass(seat)}>
          <legend class="wt-seat">{seats[seat]?.name}</legend>
          {button("Agree", seat, true)}
          {button("Refuse", seat, false)}
        </fieldset>
      ))}
      {!here.length && <p class="wt-quiet">Waiting for {namesOf(seats, proposal.waiting)}.</p>}
      {!here.length &&
        session.held.includes(proposal.seat) &&
        button("Withdraw", proposal.seat, false)}
    </section>
  );
}
