import type { Screen } from "../api/types";

/** How far the server is with the work that a bot needs before it can play. */
export function Preparing({ state }: { state: NonNullable<Screen["preparing"]> }) {
  const { label, percent, failed } = state;
  return (
    <div class="wt-preparing">
      {failed ? (
        <p role="alert">{label} failed, and will be tried again. The server's log says why.</p>
      ) : (
        <>
          <p>
            <b>{label}</b> <span>{percent}%</span>
          </p>
          <progress aria-label={label} max={100} value={percent} />
          <small>The bot plays when this is done. It is needed only once.</small>
        </>
      )}
    </div>
  );
}
