import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Part } from "../api/types";
import { grouped } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** A longer list gets a search box. */
const MOST_UNSEARCHED = 12;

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
        <b>{part?.label ?? name}</b>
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
  control: (part: Part) => ComponentChildren;
  /** What the picks come to, kept in view below the list. */
  outcome: ComponentChildren;
  onClose: () => void;
}

export function PartPicker({ title, parts, control, outcome, onClose }: Props) {
  const [query, setQuery] = useState("");
  const found = parts.filter(({ label, group, blurb }) =>
    `${label} ${group} ${blurb}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <Dialog title={title} large onClose={onClose}>
      {parts.length > MOST_UNSEARCHED && (
        <input
          type="search"
          aria-label="Search the list"
          placeholder="Search the list"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      <div class="wt-picker">
        {grouped(found, ({ group }) => group).map(([group, each]) => (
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
        {!found.length && <p class="wt-quiet">Nothing in the list matches that.</p>}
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
