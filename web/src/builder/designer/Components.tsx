/** A design's gear. The selected entry has its settings open. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GearReport, Offer, Part, Sheet, SpecField, Unit } from "../../api/types";
import { RuleLink } from "../../rules/RuleLink";
import { Button } from "../../ui/Button";
import { Icon, IconButton } from "../../ui/Icon";
import { countOf, partOf, withGear, withSetting } from "../edits";
import { SettingList } from "../Settings";
import { Stepper } from "../Stepper";
import { split, swapped, without } from "./changes";

export interface Listing {
  offer: Offer;
  unit: Unit;
  reports: GearReport[] | undefined;
  /** The places of the steps of an entry, by its own. */
  programs: Map<number, number[]>;
  suggestions: Sheet["suggestions"];
  selected: number | undefined;
  onSelect: (place: number | undefined) => void;
  onChange: (unit: Unit, field?: string) => void;
}

export function Components({ places, ...listing }: Listing & { places: number[] }) {
  const { offer, unit, reports, programs, onSelect, onChange } = listing;
  return (
    <ul>
      {places.map((place) => {
        const gear = unit.gear?.[place];
        if (!gear) return null;
        const part = partOf(offer, unit, "gear", gear.name);
        const { label = gear.name, price, blurb } = reports?.[place] ?? part ?? {};
        const count = countOf(gear);
        function separate() {
          onChange(split(unit, place));
          onSelect(place + 1);
        }
        const words = (
          <>
            <b>{count > 1 ? `${count}× ${label}` : label}</b>{" "}
            {price && <span class="wt-tag">{price}</span>}
            <small>{blurb}</small>
          </>
        );
        return (
          <Row key={place} {...{ listing, place, label, words }}>
            <div class="wt-entry-tools">
              <span>
                <b>How many</b> {part && <RuleLink rule={part.rule} about={label} />}
              </span>
              {count > 1 && Boolean(part?.settings?.length) && !programs.has(place) && (
                <Button onClick={separate}>Set one apart</Button>
              )}
              <Stepper
                of={label}
                count={count}
                least={1}
                onStep={(by) => onChange(withGear(unit, place, { count: count + by }))}
              />
            </div>
          </Row>
        );
      })}
    </ul>
  );
}

/** The steps of each entry that has a program, as sentences. */
export function Programs({ steps, ...listing }: Listing & { steps: Part[] }) {
  const { unit, reports, programs, selected, onSelect, onChange } = listing;
  const { gear = [] } = unit;
  return (
    <>
      {[...programs].map(([leader, places], number) => {
        const step = steps.find(({ follows }) => follows === gear[leader]?.name);
        if (!step) return null;
        function add(name: string) {
          const place = (places.at(-1) ?? leader) + 1;
          onChange({ ...unit, gear: gear.toSpliced(place, 0, { name }) });
          onSelect(place);
        }
        function mover(place: number, other: number | undefined, way: "up" | "down") {
          function move(to: number) {
            onChange(swapped(unit, place, to));
            onSelect(selected === place ? to : undefined);
          }
          return (
            <IconButton
              icon={way}
              label={`Move line ${places.indexOf(place) + 1} ${way}`}
              off={other === undefined}
              onClick={() => other !== undefined && move(other)}
            />
          );
        }
        return (
          <section key={leader} class="wt-program">
            <h3>
              {reports?.[leader]?.label} {programs.size > 1 && number + 1}{" "}
              <RuleLink rule={step.rule} about="its program" />
            </h3>
            {!places.length && <p class="wt-quiet">{step.blurb}.</p>}
            <ol>
              {places.map((place, line) => (
                <Row
                  key={place}
                  {...{ listing, place }}
                  label={`line ${line + 1}`}
                  words={`${line + 1}. ${reports?.[place]?.blurb ?? "…"}.`}
                  tools={[
                    mover(place, places[line - 1], "up"),
                    mover(place, places[line + 1], "down"),
                  ]}
                />
              ))}
            </ol>
            <Button icon="plus" onClick={() => add(step.name)}>
              Add a line
            </Button>
          </section>
        );
      })}
    </>
  );
}

interface RowProps {
  listing: Listing;
  place: number;
  label: string;
  words: ComponentChildren;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

function Row({ listing, place, label, words, tools, children }: RowProps) {
  const { offer, unit, programs, suggestions, selected, onSelect, onChange } = listing;
  function suggesting(setting: SpecField): SpecField {
    const choices = suggestions?.[setting.name];
    return choices ? { ...setting, choices, dormant: !choices.length } : setting;
  }
  const row = useRef<HTMLLIElement>(null);
  const open = place === selected;
  useEffect(() => {
    const panel = row.current?.closest(".wt-design-panel");
    if (!open || !panel || !row.current) return;
    // Not `scrollIntoView`, which could also move the picture under a finger.
    const [inner, outer] = [row.current.getBoundingClientRect(), panel.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      panel.scrollBy(0, Math.min(inner.top - outer.top, inner.bottom - outer.bottom));
  }, [open]);
  const gear = unit.gear?.[place];
  if (!gear) return null;
  function remove() {
    onChange(without(unit, [place, ...(programs.get(place) ?? [])]));
    onSelect(undefined);
  }
  return (
    <li class="wt-entry" ref={row}>
      <header>
        <button
          type="button"
          aria-expanded={open}
          onClick={() => onSelect(open ? undefined : place)}
        >
          <Icon name={open ? "check" : "edit"} />
          <span>{words}</span>
        </button>
        {tools}
        <IconButton icon="trash" label={`Remove ${label}`} onClick={remove} />
      </header>
      {open && (
        <div>
          <SettingList
            settings={partOf(offer, unit, "gear", gear.name)?.settings?.map(suggesting)}
            spec={gear.spec}
            onChange={(setting, value, typed) =>
              onChange(
                withGear(unit, place, withSetting(gear, setting, value)),
                typed ? `${place}.${setting.name}` : undefined,
              )
            }
          />
          {children}
        </div>
      )}
    </li>
  );
}
