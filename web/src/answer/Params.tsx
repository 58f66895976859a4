/** The controls for an action's parameters. A new type needs a case here and in `draft.ts`. */

import type { Answer, Param, Records } from "../api/types";
import { IconButton } from "../ui/Icon";
import { ChoiceControl } from "./ChoiceControl";
import type { ControlProps } from "./control";
import { calledFor, firstOpen, inPlay, listOf, withValue } from "./draft";
import { FacesControl } from "./FacesControl";
import { DeploymentControl, DistanceControl, HeadingControl, PlaceControl } from "./measured";
import { NumberControl } from "./NumberControl";
import { PhraseControl } from "./PhraseControl";
import { SubsetControl } from "./SubsetControl";
import { TapeControl } from "./TapeControl";

interface Props {
  params: Param[] | undefined;
  /** The names of those to leave out. */
  but?: string[];
  draft: Answer;
  onDraft: (draft: Answer) => void;
}

/** More parameters than this from a subset's items are tucked away, if all have defaults. */
const FEW = 2;

const hasDefault = (param: Param) => "default" in param && param.default !== null;

export function Params({ params, but = [], draft, onDraft }: Props) {
  const open = firstOpen(params, draft);
  const all = inPlay(params, draft).filter(({ name }) => !but.includes(name));
  const tucked = all.flatMap((param) => {
    const brought = param.type === "subset" ? calledFor(param, draft[param.name]) : [];
    return brought.length > FEW && brought.every(hasDefault) ? inPlay(brought, draft) : [];
  });
  const field = (param: Param) => (
    <fieldset
      key={param.name}
      class="wt-param"
      data-open={param === open}
      data-forced={isForced(param)}
    >
      <legend>{param.label}</legend>
      <Control
        param={param}
        value={draft[param.name]}
        onChange={(value) => onDraft(withValue(draft, param, value))}
      />
    </fieldset>
  );
  return (
    <>
      {all.filter((param) => !tucked.includes(param)).map(field)}
      {tucked.length > 0 && (
        <details class="wt-tucked">
          <summary>Choices for each</summary>
          {tucked.map(field)}
        </details>
      )}
    </>
  );
}

export function Control({ param, ...rest }: ControlProps<Param>) {
  switch (param.type) {
    case "choice":
      return <ChoiceControl param={param} {...rest} />;
    case "number":
      return <NumberControl param={param} {...rest} />;
    case "subset":
      return <SubsetControl param={param} {...rest} />;
    case "faces":
      return <FacesControl param={param} {...rest} />;
    case "distance":
      return <DistanceControl param={param} {...rest} />;
    case "heading":
      return <HeadingControl param={param} {...rest} />;
    case "place":
      return <PlaceControl param={param} {...rest} />;
    case "deployment":
      return <DeploymentControl param={param} {...rest} />;
    case "phrase":
      return <PhraseControl key={param.default} param={param} {...rest} />;
    case "tape":
      return <TapeControl param={param} {...rest} />;
    case "records":
      return <RecordsControl param={param} {...rest} />;
  }
}

function RecordsControl({ param, value, onChange }: ControlProps<Records>) {
  const rows = listOf<Answer>(value);
  return (
    <>
      {rows.map((row, place) => (
        <div key={place} class="wt-record">
          <Params
            params={param.params}
            draft={row}
            onDraft={(next) => onChange(rows.with(place, next))}
          />
          {rows.length > param.least && (
            <IconButton
              icon="close"
              label={`Remove number ${place + 1}`}
              onClick={() => onChange(rows.toSpliced(place, 1))}
            />
          )}
        </div>
      ))}
      {rows.length < param.most && (
        <button type="button" class="wt-chip" onClick={() => onChange([...rows, {}])}>
          + Add {rows.length ? "another" : "one"}
        </button>
      )}
    </>
  );
}

/** It has only one value, so a small screen need not show it. */
function isForced(param: Param) {
  if (param.type === "heading") return param.spread === 0;
  return param.type === "number" || param.type === "distance"
    ? param.low === param.high
    : param.type === "choice" && param.options.length === 1;
}
