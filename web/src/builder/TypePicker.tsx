/** The types of unit and the ready-made designs that can be added. */

import { useContext, useState } from "preact/hooks";
import { Chip } from "../answer/Chip";
import type { Offer, Sheet, Unit, UnitType } from "../api/types";
import { grouped } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { Icon } from "../ui/Icon";
import { numberOf, reservation, shortfall } from "./edits";
import { Portrait } from "./figures";
import { MOST_UNSEARCHED, matching } from "./search";
import { StudioContext } from "./studio";

type Listing = UnitType & { picture?: Sheet; price?: string };

interface Props {
  offer: Offer;
  types: UnitType[];
  units: Unit[];
  heading: string;
  onAdd: (type: UnitType, readyMade: boolean) => void;
}

const MOST_NAMED = 3;

/** What is sought may be a matter of gear, as a wizard is. */
function gearAdvice(types: UnitType[], query: string) {
  const parts = types.flatMap(({ gear = [] }) => gear);
  const labels = new Set(matching([...new Set(parts)], query).map(({ label }) => label));
  if (!labels.size) return "Nothing matches that.";
  const some = [...labels].slice(0, MOST_NAMED).join(", ");
  return `No unit matches that, but some gear does: ${some}. Add a unit, then choose its gear.`;
}

export function TypePicker({ offer, types, units, heading, onAdd }: Props) {
  const { force, patterns } = useContext(StudioContext);
  const [query, setQuery] = useState("");
  const [tab, setTab] = useState<string>();
  const readyMade = patterns.flatMap(({ unit, ...pattern }): Listing[] => {
    const type = types.find(({ name }) => name === unit.type);
    return type ? [{ ...type, ...pattern, label: unit.name ?? "", starter: unit }] : [];
  });
  const all: Listing[] = [...types, ...readyMade];
  const long = all.length > MOST_UNSEARCHED;
  const groups = grouped(
    all.filter((each) => !reservation(offer, force.spec ?? {}, each)),
    ({ group }) => group || "Units",
  );
  const [shown, listed = []] = groups.find(([name]) => name === tab) ?? groups[0] ?? [];
  const found = query.trim() ? matching(all, query) : long ? listed : all;
  const lacks = (each: Listing) => shortfall(offer, force.spec, each);
  const sorted = [...found.filter((each) => !lacks(each)), ...found.filter(lacks)];
  const kinds = [sorted.filter((each) => each.picture), sorted.filter((each) => !each.picture)];
  const mixed = kinds.every((each) => each.length);
  function pick(name: string) {
    setTab(name);
    setQuery("");
  }
  const row = (each: Listing) => (
    <li key={each.label} data-barred={Boolean(lacks(each))}>
      <button type="button" onClick={() => onAdd(each, Boolean(each.picture))}>
        <Portrait type={each} sheet={each.picture} />
        <span>
          <b>
            <Icon name="plus" /> <span class="wt-unseen">Add </span>
            {each.label}
          </b>
          <small>{each.blurb}</small>
          {lacks(each) && <small class="wt-lacking">{lacks(each)}</small>}
        </span>
        {each.price && <span class="wt-tag">{each.price}</span>}
        {!each.picture && numberOf(units, each) > 0 && (
          <span class="wt-tag">× {numberOf(units, each)}</span>
        )}
      </button>
      <RuleLink rule={each.rule} about={each.label} />
    </li>
  );
  return (
    <section class="wt-types">
      {heading && <h2>{heading}</h2>}
      {long && (
        <div class="wt-browse">
          {groups.map(([name]) => (
            <Chip key={name} chosen={!query.trim() && name === shown} onClick={() => pick(name)}>
              {name}
            </Chip>
          ))}
          <input
            type="search"
            aria-label="Search the units"
            placeholder="Search them all"
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </div>
      )}
      {mixed ? (
        <>
          <h3>Ready-made</h3>
          <ul>{kinds[0]?.map(row)}</ul>
          <h3>{kinds[1]?.every((each) => each.designed) ? "Design your own" : "Types"}</h3>
          <ul>{kinds[1]?.map(row)}</ul>
        </>
      ) : (
        <ul>{sorted.map(row)}</ul>
      )}
      {!found.length && <p class="wt-quiet">{gearAdvice(types, query)}</p>}
    </section>
  );
}
