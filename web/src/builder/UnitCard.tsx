import type { ComponentChildren } from "preact";
import type { Offer, Unit, UnitReport, UnitType, Verdict } from "../api/types";
import { grouped } from "../lib/text";
import { Icon } from "../ui/Icon";
import { Designer } from "./designer/Designer";
import * as edits from "./edits";
import { Budget, Costs, Portrait, Problems, Stats } from "./figures";
import { GearList, TraitList } from "./Outfit";
import { SettingList } from "./Settings";
import { useBlueprint } from "./studio";

interface CardProps {
  offer: Offer;
  unit: Unit;
  /** Those that it may be changed to. */
  types: UnitType[];
  verdict: Verdict | undefined;
  /** Its place in the force, or its carrier's if it is `aboard`. */
  place: number;
  aboard: boolean;
  open: boolean;
  onToggle: (() => void) | undefined;
  onChange: (unit: Unit, field?: string) => void;
  /** The editor of what it carries. */
  hold: ComponentChildren;
  /** Buttons that act on the whole unit. */
  children: ComponentChildren;
}

export function UnitCard(props: CardProps) {
  const { offer, unit, types, verdict, place, aboard, open, onToggle, onChange } = props;
  const type = edits.typeOf(offer, unit);
  const name = edits.nameOf(offer, unit);
  const designed = Boolean(type?.designed);
  const drawn = useBlueprint(unit, designed);
  const report = aboard ? undefined : verdict?.units?.[place];
  const outfit = outline(offer, unit, report);
  const problems = <Problems verdict={verdict} of={place} />;
  const outcome = (
    <>
      <div>
        {problems}
        <Stats report={report} />
      </div>
      <Budget verdict={verdict} />
    </>
  );
  const identity = (
    <>
      <Portrait type={type} sheet={drawn.blueprint?.sheets[0]} />
      <span>
        <b>{name}</b>
        {unit.name?.trim() && <small>{type?.label ?? unit.type}</small>}
      </span>
    </>
  );
  // The gear of a design would mean nothing to a type of another group.
  const akin = types.filter((each) =>
    each.designed || designed ? each.group === type?.group : true,
  );
  const option = (each: UnitType) => (
    <option key={each.name} value={each.name}>
      {each.label}
    </option>
  );
  const fields = (
    <div class="wt-fields">
      <label class="wt-field">
        <span>Name</span>
        <input
          value={unit.name ?? ""}
          maxLength={edits.MOST_NAME_LENGTH}
          placeholder="Optional"
          onInput={(event) => onChange({ ...unit, name: event.currentTarget.value }, "name")}
        />
      </label>
      <label class="wt-field">
        <span>Type</span>
        <select
          value={unit.type}
          onChange={(event) => onChange(edits.retyped(offer, unit, event.currentTarget.value))}
        >
          {!(type && types.includes(type)) && (
            <option value={unit.type}>{type?.label ?? unit.type}</option>
          )}
          {grouped(akin, ({ group = "" }) => group).map(([group, each]) =>
            group ? (
              <optgroup key={group} label={group}>
                {each.map(option)}
              </optgroup>
            ) : (
              each.map(option)
            ),
          )}
        </select>
      </label>
    </div>
  );
  const settings = (
    <SettingList
      settings={type?.settings}
      spec={unit.spec}
      onChange={(setting, value, typed) =>
        onChange(edits.withSetting(unit, setting, value), typed ? setting.name : undefined)
      }
    />
  );
  return (
    <article class="wt-unit" aria-label={name}>
      <header>
        {onToggle ? (
          <button type="button" class="wt-identity" aria-expanded={open} onClick={onToggle}>
            {identity}
            <span class="wt-tag">
              <Icon name={open ? "check" : "edit"} /> {open ? "Done" : designed ? "Design" : "Edit"}
            </span>
          </button>
        ) : (
          <div class="wt-identity">{identity}</div>
        )}
        <div class="wt-unit-tools">
          {report && onToggle && <b class="wt-price">Cost {report.cost}</b>}
          {props.children}
        </div>
      </header>
      {(!open || designed) && outfit && <p class="wt-quiet">{outfit}</p>}
      <Stats report={report} />
      {!aboard && problems}
      {open && designed && (
        <Designer
          {...{ offer, unit, drawn, verdict, onChange }}
          body={[fields, settings]}
          hold={props.hold}
          onClose={() => onToggle?.()}
        />
      )}
      {open && !designed && (
        <div class="wt-unit-body">
          {fields}
          <GearList {...{ offer, unit, outcome, onChange, report, verdict }} owner={place} />
          <TraitList {...{ offer, unit, outcome, onChange }} />
          {settings}
          {edits.hasHold(offer, unit) && (
            <section aria-label="Carried units">
              <h3>Carried units</h3>
              {props.hold}
            </section>
          )}
          <Costs report={report} />
        </div>
      )}
    </article>
  );
}

/** A unit's outfit in a line. */
function outline(offer: Offer, unit: Unit, report: UnitReport | undefined): string {
  const { gear = [], traits = [], carries = [] } = unit;
  const label = (kind: "gear" | "traits", name: string) =>
    edits.partOf(offer, unit, kind, name)?.label ?? name;
  const times = (count: number, what: string) => (count > 1 ? `${count}× ${what}` : what);
  return [
    ...grouped(
      [...gear.entries()],
      ([place, each]) => report?.gear?.[place]?.label ?? label("gear", each.name),
    ).map(([what, alike]) =>
      times(
        alike.reduce((sum, [, each]) => sum + edits.countOf(each), 0),
        what,
      ),
    ),
    ...traits.map((name) => label("traits", name)),
    ...carries.map((each) => `${times(edits.countOf(each), edits.nameOf(offer, each))} aboard`),
  ].join(", ");
}
