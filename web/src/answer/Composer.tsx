import type { Answer, Decision } from "../api/types";
import { actionOf } from "./draft";
import { Params } from "./Params";

interface Props {
  decision: Decision;
  draft: Answer | null;
  onDraft: (draft: Answer) => void;
}

/** A decision's actions, and the parameters of the one that is chosen. */
export function Composer({ decision, draft, onDraft }: Props) {
  const chosen = actionOf(decision, draft);
  return (
    <>
      {decision.actions.length > 1 && (
        <div class="wt-actions">
          {decision.actions.map((action, place) => (
            <button
              key={action.name}
              type="button"
              class="wt-action"
              aria-pressed={action === chosen}
              onClick={() => action === chosen || onDraft({ action: action.name })}
            >
              <kbd>{place + 1}</kbd>
              <b>{action.label}</b>
              {action.hint && <small>{action.hint}</small>}
            </button>
          ))}
        </div>
      )}
      {chosen && draft && (
        <Params key={chosen.name} params={chosen.params} draft={draft} onDraft={onDraft} />
      )}
      {chosen?.hint && <p class="wt-chosen-hint">{chosen.hint}</p>}
    </>
  );
}
