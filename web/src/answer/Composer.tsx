import type { Answer, Decision } from "../api/types";
import { Icon } from "../ui/Icon";
import { actionOf } from "./draft";
import { Params } from "./Params";

interface Props {
  decision: Decision;
  draft: Answer | null;
  /** The part of the draft whose controls make room for those that follow. */
  settled?: Answer;
  onDraft: (draft: Answer | null) => void;
}

/** A decision's actions, and the parameters of the one that is chosen. */
export function Composer({ decision, draft, settled, onDraft }: Props) {
  const chosen = actionOf(decision, draft);
  if (chosen && draft && settled)
    return (
      <div class="wt-settled">
        <Params params={chosen.params} but={Object.keys(settled)} {...{ draft, onDraft }} />
        <button type="button" class="wt-keep" onClick={() => onDraft(null)}>
          <Icon name="back" /> Do something else
        </button>
      </div>
    );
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
