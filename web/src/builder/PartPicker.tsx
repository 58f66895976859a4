import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Chip } from "../answer/Chip";
import type { Part } from "../api/types";
import { grouped } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { MOST_UNSEARCHED, matching } from "./search";

interface RowProps {
  name: string;
  /** Missing if the catalogue has no part of this name. */
  part: Part | undefined;
  children: ComponentChildren;
}

export function PartRow({ name, part, children }: RowProps) {
  return (
    <li class="wt-part">
      <span>
        <b>{part?.label ?? name}</b> {part?.price && <span class="wt-tag">{part.price}</span>}
        {part && <RuleLink rule={part.rule} about={part.label} />}
        <small>{part?.blurb}</small>
      </span>
      <span>{children}</span>
    </li>
  );
}

interface Props {
  title: string;
  parts: Part[];
  /** The names of those that the unit has. */
  chosen: string[];
  control: (part: Part) => ComponentChildren;
  /** What the picks come to, kept in view below the list. */
  outcome: ComponentChildren;
  onClose: () => void;
}

export function PartPicker({ title, parts, chosen, control, outcome, onClose }: Props) {
  const [query, setQuery] = useState("");
  // A filter keeps the parts that it began with, so that a row does not vanish under the finger.
  const [filter, setFilter] = useState<[label: string, parts: Part[]]>();
  const has = ({ name }: Part) => chosen.includes(name);
  const byGroup = (some: Part[]) => grouped(some, ({ group }) => group);
  const filters: [string, Part[]][] = [["Chosen", parts.filter(has)], ...byGroup(parts)];
  const found = matching(filter?.[1] ?? parts, query);
  function show(picked: typeof filter, words = "") {
    setFilter(picked);
    setQuery(words);
  }
  return (
    <Dialog title={title} large onClose={onClose}>
      {parts.length > MOST_UNSEARCHED && (
        <div class="wt-filters">
          <input
            type="search"
            aria-label="Search the list"
            placeholder="Search by name or effect"
            value={query}
            onInput={(event) => show(undefined, event.currentTarget.value)}
          />
          <div>
            <Chip chosen={!filter} onClick={() => show(undefined)}>
              All
            </Chip>
            {filters.map(([label, some]) => (
              <Chip key={label} chosen={label === filter?.[0]} onClick={() => show([label, some])}>
                {label} {some.some(has) && <span>· {some.filter(has).length}</span>}
              </Chip>
            ))}
          </div>
        </div>
      )}
      <div class="wt-picker" key={filter?.[0] ?? query}>
        {byGroup(found).map(([group, each]) => (
          <section key={group}>
            <h3>{group}</h3>
            <ul>
              {each.map((part) => (
                <PartRow key={part.name} name={part.name} part={part}>
                  {control(part)}
                </PartRow>
              ))}
            </ul>
          </section>
        ))}
        {!found.length && (
          <p class="wt-quiet">{filter ? "Nothing is chosen yet." : "Nothing matches that."}</p>
        )}
      </div>
      <footer class="wt-outcome">
        {outcome}
        <Button primary onClick={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
