import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Options, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { links } from "../lib/router";
import { useTask } from "../lib/tasks";
import { capitalized, counted, grouped } from "../lib/text";
import { FileButton } from "../ui/FileButton";
import { Fold } from "../ui/Fold";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import type { PlannedScenario } from "./plan";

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
  const isChosen = ({ id, file }: PlannedScenario) => id === chosen?.id && !file === !chosen.file;
  const cards = (some: PlannedScenario[]) => (
    <div class="wt-scenarios">
      {some.map((scenario, place) => (
        <label key={place}>
          <input
            type="radio"
            name="scenario"
            checked={isChosen(scenario)}
            onChange={() => onChoose(scenario)}
          />
          <b>
            {scenario.name} {scenario.guided && <span class="wt-tag">Guided</span>}
            {scenario.mode && !scenario.group && (
              <span class="wt-tag">{capitalized(scenario.mode)}</span>
            )}
            {scenario.file && <span class="wt-tag">Your file</span>}
          </b>
          <small>{scenario.blurb}</small>
        </label>
      ))}
    </div>
  );
  const groups = grouped(scenarios, ({ group }) => group || "Your own");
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
      {scenarios.some(({ group }) => group) ? (
        <div class="wt-options" role="radiogroup" aria-label="Scenario">
          {groups.map(([heading, some]) => (
            <Fold
              key={heading}
              heading={heading}
              tag={some.find(isChosen)?.name}
              startsOpen={some.some(isChosen)}
              note={counted(some.length, "scenario")}
            >
              {cards(some)}
            </Fold>
          ))}
        </div>
      ) : (
        <div role="radiogroup" aria-label="Scenario">
          {cards(scenarios)}
        </div>
      )}
    </>
  );
}
