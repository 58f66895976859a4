/** The designer of a unit that the game can draw: its picture, figures, gear, crew and cost. */

import type { ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Chip } from "../../answer/Chip";
import type { Grip, Offer, Part, Sheet, Spec, Unit, Verdict } from "../../api/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import * as edits from "../edits";
import { Budget, Costs, Problems, Stats } from "../figures";
import { PartPicker } from "../PartPicker";
import { type Drawn, StudioContext } from "../studio";
import { Components, Programs } from "./Components";
import { programsOf, withComponent, withSpec } from "./changes";
import { Sketch } from "./Sketch";

const TABS = ["Body", "Gear", "Program", "Aboard", "Cost"] as const;
type Tab = (typeof TABS)[number];

interface Props {
  offer: Offer;
  unit: Unit;
  drawn: Drawn;
  /** On the whole force. */
  verdict: Verdict | undefined;
  /** The editors of its name and settings, and of what it carries. */
  body: ComponentChildren;
  hold: ComponentChildren;
  onChange: (unit: Unit, field?: string) => void;
  onClose: () => void;
}

export function Designer({ offer, unit, drawn, verdict, body, hold, onChange, onClose }: Props) {
  const { bench } = useContext(StudioContext);
  const { blueprint, error, fresh } = drawn;
  const [wantedTab, setTab] = useState<Tab>("Body");
  const [wantedSheet, setSheet] = useState<string>();
  const [selected, setSelected] = useState<number>();
  const [picking, setPicking] = useState(false);
  const { gear = [] } = unit;
  const { gear: parts = [], settings } = edits.typeOf(offer, unit) ?? {};
  const { sheets = [] } = blueprint ?? {};
  const sheet = sheets.find(({ label }) => label === wantedSheet) ?? sheets[0];
  const report = blueprint?.verdict.units?.[0];
  const problems = blueprint?.verdict.problems.filter(({ unit }) => unit === 0) ?? [];
  const standing = verdict && {
    ...verdict,
    budget: `Cost ${report?.cost ?? "…"}`,
    problems,
    legal: !problems.length,
  };
  const steps = parts.filter(({ follows }) => follows);
  const programs = programsOf(offer, unit, steps);
  const lacking = { Program: !programs.size, Aboard: !edits.hasHold(offer, unit) };
  const tabs = TABS.filter((each) => !lacking[each as keyof typeof lacking]);
  const tab = tabs.includes(wantedTab) ? wantedTab : "Gear";

  const shows = ({ gear = [], grips = [] }: Sheet) =>
    gear.includes(selected ?? -1) || grips.some((grip) => grip.gear === (selected ?? -1));
  const home = fresh && sheet && !shows(sheet) ? sheets.find(shows)?.label : undefined;
  useEffect(() => void (home && setSheet(home)), [home]);

  const unlisted = [
    ...programs.values(),
    ...sheets.map((each) => (each === sheet ? [] : (each.gear ?? []))),
  ].flat();
  const places = [...gear.keys()].filter(
    (place) => place === selected || !unlisted.includes(place),
  );
  // Until the server has judged an entry that came or went, its reports are out of step.
  const reports = report?.gear?.length === gear.length ? report.gear : undefined;
  const listing = {
    suggestions: sheet?.suggestions,
    offer,
    unit,
    reports,
    programs,
    selected,
    onChange,
    onSelect: setSelected,
  };

  function select(place: number | undefined) {
    setSelected(place);
    if (place !== undefined) setTab("Gear");
  }
  function add(part: Part) {
    const [more, place] = withComponent(unit, part, sheet);
    onChange(more);
    select(place);
    setPicking(false);
  }
  function move({ gear: place = null }: Grip, spec: Spec, stroke?: string) {
    if (place === null) return onChange(withSpec(unit, settings, spec), stroke);
    const entry = gear[place];
    if (!entry) return;
    const fields = edits.partOf(offer, unit, "gear", entry.name)?.settings;
    onChange(edits.withGear(unit, place, withSpec(entry, fields, spec)), stroke);
  }
  function turnTo(change: () => void) {
    change();
    setSelected(undefined);
  }

  const adders = (
    <div class="wt-adders">
      <Button icon="plus" onClick={() => setPicking(true)}>
        Add gear
      </Button>
      {parts
        .filter(({ name }) => sheet?.handy?.includes(name))
        .map((part) => (
          // Not before the sheet knows of the last one, which would leave both in one place.
          <button
            key={part.name}
            type="button"
            class="wt-chip"
            disabled={!fresh}
            aria-label={`Add ${part.label}`}
            onClick={() => add(part)}
          >
            + {part.label}
          </button>
        ))}
    </div>
  );
  return (
    <Dialog title={edits.nameOf(offer, unit)} large onClose={onClose}>
      <div class="wt-designer" aria-busy={!fresh && !error}>
        <div class="wt-design-view">
          <div class="wt-design-picture">
            {sheet && (
              <Sketch
                key={sheet.label}
                {...{ sheet, fresh, selected }}
                onSelect={select}
                onMove={move}
              />
            )}
            {sheets.length > 1 && (
              <nav aria-label="Views">
                {sheets.map((each) => (
                  <Chip
                    key={each.label}
                    chosen={each === sheet}
                    onClick={() => turnTo(() => setSheet(each.label))}
                  >
                    {each.label}
                  </Chip>
                ))}
              </nav>
            )}
            <small>Drag a ring to move it, or the corner to resize.</small>
          </div>
          {adders}
          <section class="wt-design-figures" aria-label="Figures">
            <Stats report={report} />
          </section>
        </div>
        <nav class="wt-tabs" aria-label="Parts of the design">
          {tabs.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === tab}
              onClick={() => turnTo(() => setTab(each))}
            >
              {each}
            </button>
          ))}
        </nav>
        <section class="wt-design-panel" key={tab} aria-label={tab} tabindex={0}>
          {tab === "Body" && body}
          {tab === "Gear" && <Components {...listing} places={places} />}
          {tab === "Gear" && !places.length && (
            <p class="wt-quiet">Nothing is fitted here yet. Add gear under the picture.</p>
          )}
          {tab === "Program" && <Programs {...listing} steps={steps} />}
          {tab === "Aboard" && hold}
          {tab === "Cost" && <Costs report={report} />}
        </section>
        <div class="wt-design-faults">
          {error ? <Problem refusal={error} /> : <Problems verdict={blueprint?.verdict} of={0} />}
        </div>
      </div>
      <footer class="wt-outcome">
        <Budget verdict={standing} />
        <IconButton
          icon="undo"
          label="Undo"
          off={!bench.state.past.length}
          onClick={() => turnTo(() => bench.undo())}
        />
        <IconButton
          icon="redo"
          label="Redo"
          off={!bench.state.future.length}
          onClick={() => turnTo(() => bench.redo())}
        />
        <Button primary onClick={onClose}>
          Done
        </Button>
      </footer>
      {picking && (
        <PartPicker
          title={`Gear of ${edits.nameOf(offer, unit)}`}
          parts={parts.filter(({ follows }) => !follows)}
          chosen={gear.map(({ name }) => name)}
          control={(part) => (
            <IconButton icon="plus" label={`Add ${part.label}`} onClick={() => add(part)} />
          )}
          outcome={
            <>
              <div>
                <Stats report={report} />
              </div>
              <Budget verdict={standing} />
            </>
          }
          onClose={() => setPicking(false)}
        />
      )}
    </Dialog>
  );
}
