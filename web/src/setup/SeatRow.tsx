import type { ComponentChildren } from "preact";
import { checkForce } from "../api/routes";
import type { ScenarioInfo, TitleInfo } from "../api/types";
import { useTask } from "../lib/tasks";
import { seatClass } from "../lib/text";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { HUMAN, type SeatPlan } from "./plan";

/** No ready-made force has a space in its id. */
const FROM_FILE = "from file";

interface Props {
  title: TitleInfo;
  number: number;
  seat: SeatPlan;
  /** What the scenario puts in this seat. */
  given: ScenarioInfo["seats"][number] | undefined;
  onChange: (change: Partial<SeatPlan>) => void;
  onRemove: (() => void) | undefined;
  children: ComponentChildren;
}

export function SeatRow({ title, number, seat, given, onChange, onRemove, children }: Props) {
  const { run, error } = useTask();
  const file = typeof seat.force === "object" ? seat.force : null;
  const readyMade = title.forces.find((force) => force.id === seat.force);
  const upload = (chosen: File) =>
    run(async () => onChange({ force: await checkForce(title.id, await chosen.text()) }));
  return (
    <fieldset class={`wt-seat-row ${seatClass(number)}`} aria-label={`Seat ${number + 1}`}>
      <header>
        <span class="wt-seat">
          {file?.name || readyMade?.name || given?.name || `Seat ${number + 1}`}
        </span>
        {onRemove && (
          <IconButton icon="close" label={`Remove seat ${number + 1}`} onClick={onRemove} />
        )}
      </header>
      <label class="wt-field">
        <span>Player</span>
        <select
          value={seat.player}
          onChange={(event) => onChange({ player: event.currentTarget.value })}
        >
          <option value={HUMAN}>Human</option>
          {title.bots.map((bot) => (
            <option key={bot} value={bot}>
              Bot: {bot}
            </option>
          ))}
        </select>
      </label>
      {children}
      {title.takes_forces && (
        <>
          <label class="wt-field">
            <span>Force</span>
            <select
              value={file ? FROM_FILE : (readyMade?.id ?? "")}
              onChange={(event) => onChange({ force: event.currentTarget.value || null })}
            >
              <option value="">The scenario’s</option>
              {file && <option value={FROM_FILE}>{file.name || "From your file"}</option>}
              {title.forces.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          <FileButton label="Force file" accept=".toml,.json" onFile={upload} />
          <p class="wt-quiet">{file?.verdict.summary ?? readyMade?.summary ?? given?.force}</p>
          <Problem refusal={error} />
          {file?.verdict.problems.map((problem) => (
            <Problem key={problem.message} refusal={problem} />
          ))}
        </>
      )}
    </fieldset>
  );
}
