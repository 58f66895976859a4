/** The open decision, one step at a time, so that it fits under a thumb. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Chip } from "../answer/Chip";
import { actionOf, firstOpen, inPlay, isWhole, optionOf, withValue } from "../answer/draft";
import { Facts } from "../answer/Facts";
import { Control } from "../answer/Params";
import type { Action, Answer, Choice, Decision, Param } from "../api/types";
import { seatClass } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { Problem } from "../ui/Problem";
import type { TableSheet } from "./api";
import type { Referee } from "./referee";

const FORM = "wt-entry";

interface Props {
  referee: Referee;
  decision: Decision;
}

/** The choice that is next to make, whose options may be cards. */
export function cardChoice(decision: Decision, draft: Answer | null): Choice | undefined {
  const open = draft ? firstOpen(actionOf(decision, draft)?.params, draft) : undefined;
  return open?.type === "choice" ? open : undefined;
}

export function Question({ referee, sheet, decision }: Props & { sheet: TableSheet }) {
  const { draft, judged, waiting } = referee.state;
  const action = actionOf(decision, draft);
  const told = judged && isWhole(decision, draft);
  const form = useRef<HTMLFormElement>(null);
  const open = action && draft && firstOpen(action.params, draft);
  useLayoutEffect(() => {
    form.current
      ?.querySelector("[data-open=true], .wt-facts")
      ?.scrollIntoView({ block: "nearest" });
  }, [open?.name, told]);
  const take = ({ name, params }: Action) =>
    params?.length ? referee.compose({ action: name }) : referee.send({ action: name });
  const name = sheet.seats[decision.seat]?.name ?? "";
  const taps = decision.actions.length > 1 || !decision.actions[0]?.params?.length;

  return (
    <form
      id={FORM}
      ref={form}
      class={`wt-question ${seatClass(decision.seat)}`}
      data-topic={decision.topic}
      inert={!!waiting}
      onSubmit={(event) => {
        event.preventDefault();
        referee.confirm();
      }}
    >
      <header>
        <h2 aria-live="polite">
          {!decision.prompt.includes(name) && <span class="wt-seat">{name}</span>} {decision.prompt}
        </h2>
        <RuleLink rule={decision.rule} about="this decision" />
      </header>
      {taps && (
        <fieldset class="wt-options-row" aria-label="Action">
          {decision.actions.map((each) => (
            <Chip
              key={each.name}
              chosen={each === action}
              title={each.hint}
              onClick={() => take(each)}
            >
              {each.label}
            </Chip>
          ))}
        </fieldset>
      )}
      {action?.hint && <p class="wt-quiet">{action.hint}</p>}
      {action && draft && (
        <Steps key={action.name} action={action} draft={draft} onDraft={referee.compose} />
      )}
      {told && <Problem refusal={sheet.refusal} />}
      {told && sheet.preview.length > 0 && <Facts facts={sheet.preview} />}
      {sheet.barred.length > 0 && !told && (
        <details class="wt-barred">
          <summary>Not possible now ({sheet.barred.length})</summary>
          {sheet.barred.map(({ label, reason }) => (
            <p key={label + reason}>
              <b>{label}.</b> {reason}
            </p>
          ))}
        </details>
      )}
    </form>
  );
}

export function Send({ referee, decision }: Props) {
  const action = actionOf(decision, referee.state.draft);
  if (!action?.params?.length) return null;
  return (
    <button type="submit" form={FORM} class="wt-button wt-primary" aria-disabled={!referee.canSend}>
      {action.label}
    </button>
  );
}

interface StepsProps {
  action: Action;
  draft: Answer;
  onDraft: (draft: Answer) => void;
}

/** Choices that are made shrink to a line, and nothing is shown past the first that is not. */
export function Steps({ action, draft, onDraft }: StepsProps) {
  const [reopened, reopen] = useState<string>();
  const all = inPlay(action.params, draft).filter(
    (each) => !("low" in each && each.low === each.high),
  );
  const isOpen = (param: Param) =>
    param.type === "choice" && (param.name === reopened || draft[param.name] === undefined);
  const last = all.findIndex(isOpen);
  const shown = last < 0 ? all : all.slice(0, last + 1);
  const next = all[last] ?? firstOpen(action.params, draft);
  function set(param: Param, value: unknown) {
    reopen(undefined);
    onDraft(withValue(draft, param, value));
  }
  return (
    <div class="wt-steps">
      {shown.map((param) =>
        param.type === "choice" && !isOpen(param) ? (
          <button
            key={param.name}
            type="button"
            class="wt-decided"
            data-param={param.name}
            disabled={param.options.length === 1}
            onClick={() => reopen(param.name)}
          >
            <small>{param.label}</small> {optionOf(param, draft[param.name])?.label}
          </button>
        ) : (
          <fieldset
            key={param.name}
            class="wt-param"
            data-param={param.name}
            data-open={param === next}
          >
            <legend>{param.label}</legend>
            {param.type === "choice" ? (
              param.options.map(({ value, label, hint }) => (
                <Chip
                  key={value}
                  chosen={value === draft[param.name]}
                  onClick={() => set(param, value)}
                >
                  {label}
                  {hint && <small>{hint}</small>}
                </Chip>
              ))
            ) : (
              <Control
                param={param}
                value={draft[param.name]}
                onChange={(value) => set(param, value)}
              />
            )}
          </fieldset>
        ),
      )}
    </div>
  );
}
