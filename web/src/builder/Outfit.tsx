/** A unit's gear and traits. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offer, Part, Unit, UnitReport, Verdict } from "../api/types";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { Customizer } from "./Customizer";
import * as edits from "./edits";
import { PartPicker, PartRow } from "./PartPicker";
import { Stepper } from "./Stepper";

interface Props {
  offer: Offer;
  unit: Unit;
  /** What the unit comes to, for the foot of a picker. */
  outcome: ComponentChildren;
  onChange: (unit: Unit, field?: string) => void;
}

interface GearProps extends Props {
  report: UnitReport | undefined;
  verdict: Verdict | undefined;
  /** The unit's place in the force. */
  owner: number;
}

export function GearList({ report, verdict, owner, ...props }: GearProps) {
  const { offer, unit, onChange } = props;
  const [designing, setDesigning] = useState<number>();
  // Until the server has judged an entry that came or went, its reports are out of step.
  const reports = report?.gear?.length === unit.gear?.length ? report?.gear : undefined;
  const control = (part: Part) => (
    <Stepper
      of={part.label}
      count={edits.fitted(unit, part)}
      least={0}
      onStep={(by) => onChange((by > 0 ? edits.withPart : edits.withoutPart)(unit, part))}
    />
  );
  const designed = designing === undefined ? undefined : unit.gear?.[designing];
  const pattern = designed && edits.partOf(offer, unit, "gear", designed.name);
  return (
    <>
      <PartList {...props} kind="gear" heading="Gear" control={control}>
        {unit.gear?.map((gear, place) => {
          const part = edits.partOf(offer, unit, "gear", gear.name);
          const label = part?.label ?? gear.name;
          const count = edits.countOf(gear);
          const mounts = [...new Set([...(part?.mounts?.length ? part.mounts : [""]), gear.mount])];
          const choices = mounts.filter((mount, at) => at === 0 || mount);
          return (
            <PartRow key={place} name={gear.name} part={part && { ...part, ...reports?.[place] }}>
              {Boolean(part?.settings?.length) && (
                <button
                  type="button"
                  class="wt-link"
                  aria-label={`Customize ${label}`}
                  onClick={() => setDesigning(place)}
                >
                  Customize
                </button>
              )}
              {choices.some(Boolean) && (
                <label class="wt-mount">
                  <small>Mount</small>
                  <select
                    aria-label={`Mount of ${label}`}
                    value={gear.mount || choices[0]}
                    onChange={({ currentTarget: { value: mount } }) =>
                      onChange(edits.withGear(unit, place, { mount }))
                    }
                  >
                    {choices.map((mount) => (
                      <option key={mount} value={mount}>
                        {mount || "No mount"}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              <Stepper
                of={label}
                count={count}
                least={0}
                onStep={(by) => onChange(edits.withGear(unit, place, { count: count + by }))}
              />
            </PartRow>
          );
        })}
      </PartList>
      {designing !== undefined && designed && pattern && (
        <Customizer
          part={pattern}
          gear={designed}
          report={reports?.[designing]}
          verdict={verdict}
          place={owner}
          onChange={(gear, field) =>
            onChange(edits.withGear(unit, designing, gear), field && `${designing}.${field}`)
          }
          onClose={() => setDesigning(undefined)}
        />
      )}
    </>
  );
}

export function TraitList(props: Props) {
  const { offer, unit, onChange } = props;
  const { traits = [] } = unit;
  const control = ({ name, label }: Part) => (
    <input
      type="checkbox"
      aria-label={label}
      checked={traits.includes(name)}
      onChange={(event) => onChange(edits.withTrait(unit, name, event.currentTarget.checked))}
    />
  );
  return (
    <PartList {...props} kind="traits" heading="Traits" control={control}>
      {traits.map((name, place) => {
        const part = edits.partOf(offer, unit, "traits", name);
        return (
          <PartRow key={place} name={name} part={part}>
            {part && <span class="wt-tag">{part.group}</span>}
            <IconButton
              icon="close"
              label={`Remove ${part?.label ?? name}`}
              onClick={() => onChange({ ...unit, traits: traits.toSpliced(place, 1) })}
            />
          </PartRow>
        );
      })}
    </PartList>
  );
}

interface ListProps extends Props {
  kind: "gear" | "traits";
  heading: string;
  control: (part: Part) => ComponentChildren;
  children: ComponentChildren;
}

function PartList({ offer, unit, outcome, kind, heading, control, children }: ListProps) {
  const [picking, setPicking] = useState(false);
  const parts = edits.typeOf(offer, unit)?.[kind] ?? [];
  if (!parts.length && !unit[kind]?.length) return null;
  return (
    <section aria-label={heading}>
      <header>
        <h3>{heading}</h3>
        {parts.length > 0 && (
          <Button icon="plus" onClick={() => setPicking(true)}>
            Choose {kind}
          </Button>
        )}
      </header>
      {unit[kind]?.length ? <ul>{children}</ul> : null}
      {picking && (
        <PartPicker
          title={`${heading} of ${edits.nameOf(offer, unit)}`}
          parts={parts}
          chosen={(unit[kind] ?? []).map((each) => (typeof each === "string" ? each : each.name))}
          control={control}
          outcome={outcome}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
