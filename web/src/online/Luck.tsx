/** How the dice have fallen, and the proof that the server did not choose them. */

import type { GameSummary, Screen } from "../api/types";
import { recall } from "../lib/memory";
import { useLoaded } from "../lib/tasks";
import { counted, seatClass } from "../lib/text";
import { Problem } from "../ui/Problem";
import { type DiceTally, type LuckReport, routesOf } from "./api";

export function Luck({ game, screen }: { game: GameSummary; screen: Screen }) {
  const { value, error } = useLoaded(`${screen.revision}`, routesOf(game, screen.seat).luck);
  if (!value) return <Problem refusal={error} />;
  return (
    <>
      {!value.tallies.length && <p>No dice have been rolled yet.</p>}
      <ul class="wt-luck">
        {value.tallies.map((tally) => (
          <Tally
            key={`${tally.seat} ${tally.sides}`}
            tally={tally}
            name={screen.seats[tally.seat]?.name}
          />
        ))}
      </ul>
      <p class="wt-quiet">
        The band is where the average of that many fair dice falls at least 19 times in 20. Undone
        rolls count{screen.secrets && ", and secret ones will once the game is over"}.
      </p>
      <Proof report={value} noted={recall(game.id).seedHash} />
    </>
  );
}

function Tally({ tally, name }: { tally: DiceTally; name: string | undefined }) {
  const { seat, sides, count, mean, low, high } = tally;
  const at = (value: number) => 4 + (292 * (value - 1)) / Math.max(1, sides - 1);
  const slack = 1e-9;
  const verdict =
    mean < low - slack ? "unusually low" : mean > high + slack ? "unusually high" : "normal";
  return (
    <li class={seatClass(seat)}>
      <p>
        <span class="wt-seat">{name}</span> {count} × d{sides}, average {mean.toFixed(2)}:{" "}
        <b>{verdict}</b>
      </p>
      <svg viewBox="0 0 300 18" aria-hidden="true">
        <path d="M4 9H296" />
        <rect x={at(low)} y={3} width={at(high) - at(low)} height={12} rx={3} />
        <path d="M150 3v12" />
        <circle cx={at(mean)} cy={9} r={5} />
      </svg>
      <small>
        Normal is {low.toFixed(2)} to {high.toFixed(2)}.
      </small>
    </li>
  );
}

/** Undefined where the browser withholds its cryptography, as it does without HTTPS. */
async function sha256(text: string) {
  const digest = await crypto.subtle?.digest("SHA-256", new TextEncoder().encode(text));
  return digest && [...new Uint8Array(digest)].map((n) => n.toString(16).padStart(2, "0")).join("");
}

/** `noted` is the hash that this browser saw first. */
function Proof({ report, noted }: { report: LuckReport; noted: string | undefined }) {
  const { seed, seed_hash, since, real_dice } = report;
  const { value: digest } = useLoaded(`${seed}`, async () => seed && sha256(seed));
  const hash = noted ?? seed_hash;
  if (real_dice) return <p>These are real dice, entered by the players.</p>;
  if (!hash) return null;
  return (
    <section class="wt-proof">
      <h3>Checking the dice</h3>
      <p>Every roll comes from one secret seed, fixed at the start. Its SHA-256 is</p>
      <code>{hash}</code>
      {since > 0 && <p>The first {counted(since, "roll")} came from an earlier seed.</p>}
      {seed ? (
        <>
          <p>The game is over, and the seed was</p>
          <code>{seed}</code>
          {digest === hash && <p>It matches the hash that this browser saw first.</p>}
          {digest && digest !== hash && (
            <Problem refusal={{ message: "It does not match the hash that was published." }} />
          )}
          <p>To check every roll, export the record and run</p>
          <code>wartable replay FILE --verify --seed-hash {hash}</code>
        </>
      ) : (
        <p>The seed is shown here when the game ends.</p>
      )}
    </section>
  );
}
