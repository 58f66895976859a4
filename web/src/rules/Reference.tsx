import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as api from "../api/routes";
import type { TitleInfo } from "../api/types";
import { useLoaded } from "../lib/tasks";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { OpenRule } from "./RuleLink";
import { search, splitAtMatches } from "./search";

/** A game's searchable rules, scrolled to the rule whose id is `at`. */
export function Reference({ title, at }: { title: TitleInfo; at?: string }) {
  const { value: rules, error } = useLoaded(title.id, () => api.rules(title.id));
  const [query, setQuery] = useState("");
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!rules) return;
    current.current?.focus({ preventScroll: true });
    current.current?.scrollIntoView({ block: "center" });
  }, [rules]);
  const sections = search(rules ?? [], query);
  const found = sections.reduce((sum, [, each]) => sum + each.length, 0);
  return (
    <div class="wt-reference">
      <search>
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <output>{rules && `${found} ${found === 1 ? "rule" : "rules"}`}</output>
      </search>
      <Problem refusal={error} />
      {!query && title.basics.length > 0 && (
        <section class="wt-basics">
          <h2>How to play</h2>
          {title.basics.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      )}
      {sections.map(([section, each]) => (
        <section key={section}>
          <h2>{section}</h2>
          <ul>
            {each.map(({ id, text, option }) => (
              <li key={id} ref={id === at ? current : null} aria-current={id === at} tabIndex={-1}>
                <p>
                  {splitAtMatches(text.replaceAll("`", ""), query).map((piece, place) =>
                    place % 2 ? <mark key={place}>{piece}</mark> : piece,
                  )}
                </p>
                <code>{id}</code> {option && <span class="wt-tag">Option</span>}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** Lets everything inside open the reference in a dialog. */
export function WithRules({ title, children }: { title: TitleInfo; children: ComponentChildren }) {
  const [at, setAt] = useState<string | null>(null);
  const game = title.guests.find((guest) => at?.startsWith(`${guest}.`)) ?? title.id;
  const { value: owner } = useLoaded(game, async () =>
    game === title.id ? title : api.title(game),
  );
  return (
    <OpenRule.Provider value={setAt}>
      {children}
      {at !== null && owner?.id === game && (
        <Dialog title={`Rules of ${owner.name}`} large onClose={() => setAt(null)}>
          <Reference title={owner} at={at} />
        </Dialog>
      )}
    </OpenRule.Provider>
  );
}
