/** "Suggest a move": the bot's choice becomes the draft, for the player to confirm or change. */

import { useEffect, useRef, useState } from "preact/hooks";
import { holds } from "../answer/draft";
import { type ApiError, asApiError, STALE } from "../api/http";
import type { Decision } from "../api/types";
import { useKeys } from "../lib/browser";
import type { Session } from "../table/session";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { type Advice, askHint } from "./api";

interface Asked {
  /** Of the decision that was asked about. */
  key: string;
  advice?: Advice;
  error?: ApiError;
}

/** The button, and the note that goes with it. Real dice are nobody's choice, and have neither. */
export function useHint(session: Session, { seat, topic }: Decision, revision: number) {
  const { draft, locked } = session.state;
  const key = `${seat} ${revision}`;
  const [last, setAsked] = useState<Asked>();
  const asked = last?.key === key ? last : undefined;
  const { advice, error } = asked ?? {};
  const thinking = !!asked && !advice && !error;
  const offered = topic !== "dice";
  const drafted = useRef<Asked>(undefined);

  useEffect(() => {
    if (!advice || locked || drafted.current === asked) return;
    drafted.current = asked;
    session.compose(advice.hint.answer, null);
  }, [asked, locked]);

  function suggest() {
    if (!offered || thinking) return;
    if (advice) return setAsked({ key, advice });
    const settle = (outcome?: Asked) => setAsked((now) => (now?.key === key ? outcome : now));
    setAsked({ key });
    askHint(session.game, seat, revision).then(
      (advice) => settle({ key, advice }),
      (failure) => {
        const error = asApiError(failure);
        settle(error.status === STALE ? undefined : { key, error });
      },
    );
  }

  useKeys((event) => {
    const typing = event.target instanceof HTMLSelectElement;
    if (event.key.toLowerCase() === "s" && !event.repeat && !typing) suggest();
  });

  const shown = advice && holds(draft, advice.hint.answer) && advice;
  return {
    button: offered && (
      <button
        type="button"
        class="wt-chip wt-suggest"
        aria-label="Suggest a move"
        title="Suggest a move (S). Any other people in the game are told."
        aria-busy={thinking}
        onClick={suggest}
      >
        <Icon name="bulb" /> <span>Suggest</span>
      </button>
    ),
    note: (
      <div class="wt-hint" role="status">
        {thinking && <p>Thinking…</p>}
        {shown && (
          <p>
            <b>{shown.hint.exact ? "Best move:" : "Suggested:"}</b> {shown.hint.reason}
            {shown.told && <small> The table is told.</small>}
          </p>
        )}
        <Problem refusal={error} />
      </div>
    ),
  };
}
