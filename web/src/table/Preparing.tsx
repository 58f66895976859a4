import type { Screen } from "../api/types";

interface Props {
  state: NonNullable<Screen["preparing"]>;
  note?: string;
}

const FOR_A_BOT = "The bot plays when this is done. It is needed only once.";

/** How far the server is with some long work. */
export function Preparing({ state, note = FOR_A_BOT }: Props) {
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
          <small>{note}</small>
        </>
      )}
    </div>
  );
}
