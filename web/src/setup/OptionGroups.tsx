import { useState } from "preact/hooks";
import type { OptionInfo, Options, TitleInfo } from "../api/types";
import { counted, grouped } from "../lib/text";
import { Icon } from "../ui/Icon";
import { OptionRow } from "./OptionRow";

/** A game with more options than this starts with them folded away. */
const MOST_UNFOLDED = 10;

interface Props {
  title: TitleInfo;
  /** What the player has changed. */
  options: Options;
  /** What applies in place of a default, where the player has changed nothing. */
  base?: Options;
  onChange: (options: Options, changed: string) => void;
}

/** A game's options, but for teams, under the headings of its rule reference. */
export function OptionGroups({ title, options, base = {}, onChange }: Props) {
  const offered = title.options.filter(({ kind }) => kind !== "teams");
  const usual = (option: OptionInfo) => base[option.id] ?? option.default;
  const [open] = useState(offered.length <= MOST_UNFOLDED);
  function set(option: OptionInfo, value: unknown) {
    const { [option.id]: _, ...others } = options;
    const same = JSON.stringify(value) === JSON.stringify(usual(option));
    onChange(same ? others : { ...options, [option.id]: value }, option.id);
  }
  return (
    <>
      {grouped(offered, ({ section }) => section).map(([section, each]) => {
        const changed = each.filter(({ id }) => id in options || id in base).length;
        return (
          <details
            key={section}
            class="wt-fold"
            open={open}
            // The browser cannot point at a wrong value that is folded away.
            onInvalidCapture={(event) => event.currentTarget.toggleAttribute("open", true)}
          >
            <summary>
              {section}
              {changed ? (
                <span class="wt-tag">{changed} set</span>
              ) : (
                <small>{counted(each.length, "option")}</small>
              )}
              <Icon name="down" />
            </summary>
            {grouped(each, ({ rule }) => rule).map(([rule, ofRule]) => (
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
            ))}
          </details>
        );
      })}
    </>
  );
}
