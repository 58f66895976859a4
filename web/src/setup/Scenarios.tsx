import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Options, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { FileButton } from "../ui/FileButton";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { PlannedScenario } from "./plan";

const upper = (text: string) => text.toUpperCase();

interface Props {
  title: TitleInfo;
  chosen: PlannedScenario | undefined;
  houseRules: Options;
  onChoose: (scenario: PlannedScenario) => void;
}

export function Scenarios({ title, chosen, houseRules, onChoose }: Props) {
  const { run, error } = useTask();
  const [own, setOwn] = useState(chosen?.file && chosen);
  const scenarios: PlannedScenario[] = own ? [...title.scenarios, own] : title.scenarios;
  const upload = (picked: File) =>
    run(async () => {
      const file = await fileText(picked);
      const scenario = { ...(await titleRoutes(title).readScenario(file, houseRules)), file };
      setOwn(scenario);
      onChoose(scenario);
    });
  return (
    <>
      <header class="wt-heading">
        <h2>Scenario</h2>
        <div class="wt-buttons">
          {title.has_editor && (
            <a class="wt-button" href={links.editor(title.id)}>
              <Icon name="edit" /> Draw your own
            </a>
          )}
          <FileButton label="Scenario file" accept={DOCUMENTS} onFile={upload} />
        </div>
      </header>
      <Problem refusal={error} />
      <div class="wt-scenarios" role="radiogroup" aria-label="Scenario">
        {scenarios.map((scenario, place) => (
          <label key={place}>
            <input
              type="radio"
              name="scenario"
              checked={scenario.id === chosen?.id && !scenario.file === !chosen.file}
              onChange={() => onChoose(scenario)}
            />
            <b>
              {scenario.name} {scenario.guided && <span class="wt-tag">Guided</span>}
              {scenario.mode && <span class="wt-tag">{scenario.mode.replace(/^./, upper)}</span>}
              {scenario.file && <span class="wt-tag">Your file</span>}
            </b>
            <small>{scenario.blurb}</small>
          </label>
        ))}
      </div>
    </>
  );
}
