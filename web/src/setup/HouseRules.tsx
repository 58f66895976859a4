/** The one control that loads a house-rules file, wherever rules matter. */

import "../styles/house-rules.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { templateUrl, titleRoutes } from "../api/routes";
import type { Options, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Problem } from "../ui/Problem";
import { type House, keepHouse, keptHouse } from "./plan";

const MOST_LISTED = 5;

/** The house rules that this tab has loaded for a game, on whichever page. */
export function useHouse(title: TitleInfo) {
  const [house, setHouse] = useState(() => keptHouse(title));
  function change(next: House | undefined) {
    keepHouse(title, next);
    setHouse(next);
  }
  return [house, change] as const;
}

interface Props {
  title: TitleInfo;
  house: House | undefined;
  onChange: (house: House | undefined) => void;
  /** What is laid over the house rules, by what to call it. The last wins. */
  above?: Record<string, Options | undefined>;
  /** Shown while a file is loaded. */
  children?: ComponentChildren;
}

export function HouseRules({ title, house, onChange, above = {}, children }: Props) {
  const { run, error } = useTask();
  const read = (file: File) =>
    run(async () => {
      const { options: values } = await titleRoutes(title).readHouseRules(await fileText(file));
      onChange({ name: file.name, values });
    });
  const lost = overridden(house?.values ?? {}, above);
  return (
    <div class="wt-house">
      <div class="wt-buttons">
        <FileButton label="House-rules file" accept={DOCUMENTS} onFile={read} />
        {!house && (
          <a class="wt-link" href={templateUrl(title.id)} download={`${title.id}-house-rules.toml`}>
            Get one to edit
          </a>
        )}
      </div>
      <Problem refusal={error} />
      {house && (
        <Notice closing="Remove the house rules" onClose={() => onChange(undefined)}>
          House rules: {house.name} changes {counted(Object.keys(house.values).length, "value")}.
        </Notice>
      )}
      {lost.length > 0 && (
        <ul aria-label="Overridden house rules">
          {lost.slice(0, MOST_LISTED).map((words) => (
            <li key={words}>
              <Icon name="warning" /> {words}
            </li>
          ))}
          {lost.length > MOST_LISTED && <li>And {lost.length - MOST_LISTED} more.</li>}
        </ul>
      )}
      {house && children}
    </div>
  );
}

/** A sentence for each house rule that comes to nothing. */
function overridden(values: Options, above: Record<string, Options | undefined>): string[] {
  const layers = Object.entries(above);
  return Object.entries(values).flatMap(([id, value]) => {
    const [name, layer] = layers.findLast(([, each]) => each && id in each) ?? [];
    const [theirs, ours] = [JSON.stringify(layer?.[id]), JSON.stringify(value)];
    if (!layer || theirs === ours) return [];
    return [`${name} overrides a house rule: ${id} is ${theirs}, not ${ours}.`];
  });
}
