import { useState } from "preact/hooks";
import type { OptionInfo, Options, TitleInfo } from "../api/types";
import { matching } from "../builder/search";
import { counted, grouped } from "../lib/text";
import { Icon } from "../ui/Icon";
import { OptionRow } from "./OptionRow";

/** A game with more options than this starts with them folded away. */
const MOST_UNFOLDED = 10;
const MOST_UNSEARCHED = 30;

interface Props {
  title: TitleInfo;
  /** What the player has changed. */
  options: Options;
  /** What applies in place of a default, where the player has changed nothing. */
  base?: Options;
  onChange: (options: Options, changed: string) => void;
}

/** A game's options, but for teams, under the chapters and headings of its rule reference. */
export function OptionGroups({ title, options, base = {}, onChange }: Props) {
  const offered = title.options.filter(({ kind }) => kind !== "teams");
  const usual = (option: OptionInfo) => base[option.id] ?? option.default;
  const [query, setQuery] = useState("");
  const open = offered.length <= MOST_UNFOLDED || Boolean(query.trim());
  const found = matching(
    offered.map((option) => ({
      ...option,
      name: option.id,
      group: option.section,
      aliases: option.choices ?? [],
    })),
    query,
  );
  function set(option: OptionInfo, value: unknown) {
    const { [option.id]: _, ...others } = options;
    const same = JSON.stringify(value) === JSON.stringify(usual(option));
    onChange(same ? others : { ...options, [option.id]: value }, option.id);
  }
  const rows = (some: OptionInfo[]) =>
    grouped(some, ({ rule }) => rule).map(([rule, ofRule]) => (
      <div key={rule} class="wt-rule-options">
        {ofRule.map((option) => (
          <OptionRow
            key={option.id}
            option={option}
            value={options[option.id] ?? usual(option)}
            onChange={(value) => set(option, value)}
          />
        ))}
      </div>
    ));
  return (
    <>
      {offered.length > MOST_UNSEARCHED && (
        <div class="wt-option wt-option-search">
          <input
            type="search"
            aria-label="Search the options"
            placeholder={`Search ${offered.length} options`}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
            // Enter would start the game.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          {!found.length && <small>Nothing matches that.</small>}
        </div>
      )}
      {grouped(found, ({ chapter, section }) => chapter || section).map(([heading, each]) => {
        const changed = each.filter(({ id }) => id in options || id in base).length;
        return (
          <details
            key={heading}
            class="wt-fold"
            open={open}
            // The browser cannot point at a wrong value that is folded away.
            onInvalidCapture={(event) => event.currentTarget.toggleAttribute("open", true)}
          >
            <summary>
              {heading}
              {changed ? (
                <span class="wt-tag">{changed} set</span>
              ) : (
                <small>{counted(each.length, "option")}</small>
              )}
              <Icon name="down" />
            </summary>
            {grouped(each, ({ section }) => section).map(([section, ofSection]) => [
              section !== heading && <h3 key={section}>{section}</h3>,
              rows(ofSection),
            ])}
          </details>
        );
      })}
    </>
  );
}
