/** Every attack of one force against every target in another. */

import { titleRoutes } from "../api/routes";
import type { Force, ForceInfo, TitleInfo } from "../api/types";
import { packed, unpacked } from "../builder/link";
import { DOCUMENTS, fileText } from "../lib/files";
import { useLoaded, useTask } from "../lib/tasks";
import { ForceOptions, savedValue } from "../setup/SeatRow";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Problem";
import type { ViewProps } from "./Attack";
import { PACKED } from "./address";
import { type OddsCell, type OddsTable, oddsRoutes } from "./api";
import { Notes, Value } from "./readings";

const SIDES = ["Attackers", "Targets"];

interface Shelves {
  readyMade: ForceInfo[];
  library: ForceInfo[];
}

async function shelvesOf(title: TitleInfo): Promise<Shelves> {
  if (!title.takes_forces) return { readyMade: [], library: [] };
  const routes = titleRoutes(title);
  const [{ forces }, library] = await Promise.all([routes.catalogue({}), routes.library()]);
  return { readyMade: forces, library };
}

const sent = (choice: string) => (choice.startsWith(PACKED) ? unpacked(choice.slice(1)) : choice);

export function ForceTable(props: ViewProps) {
  const { value: shelves, error } = useLoaded("", () => shelvesOf(props.title));
  return shelves ? <Matchups {...props} shelves={shelves} /> : <Problem refusal={error} />;
}

function Matchups({ title, inquiry, change, shelves }: ViewProps & { shelves: Shelves }) {
  const { fractions, options, house } = inquiry;
  const usual = (side: number) => (shelves.readyMade[side] ?? shelves.readyMade[0])?.id ?? "";
  const [ours, theirs] = [inquiry.forces[0] || usual(0), inquiry.forces[1] || usual(1)];
  const chosen = title.takes_forces ? [ours, theirs] : [];
  const asked = JSON.stringify([chosen, fractions, options, house]);
  const { value, error } = useLoaded(asked, async () => {
    const forces = await Promise.all(chosen.map(sent));
    return { asked, table: await oddsRoutes(title, options, house).table(forces, fractions) };
  });
  return (
    <div class="wt-odds-forces" aria-busy={!error && value?.asked !== asked}>
      {chosen.length > 0 && (
        <div class="wt-odds-card wt-odds-sides">
          {chosen.map((choice, side) => (
            <ForcePicker
              key={side}
              {...{ title, shelves, choice }}
              label={SIDES[side] ?? ""}
              onChange={(next) => change({ forces: side ? [ours, next] : [next, theirs] })}
            />
          ))}
          <button type="button" class="wt-link" onClick={() => change({ forces: [theirs, ours] })}>
            Swap sides
          </button>
        </div>
      )}
      <Problem refusal={error} />
      {value && (
        <Grid table={value.table} figure={inquiry.figure} show={(figure) => change({ figure })} />
      )}
    </div>
  );
}

interface PickerProps {
  title: TitleInfo;
  shelves: Shelves;
  label: string;
  choice: string;
  onChange: (choice: string) => void;
}

function ForcePicker({ title, shelves, label, choice, onChange }: PickerProps) {
  const { run, error } = useTask();
  const routes = titleRoutes(title);
  const listed = shelves.readyMade.some(({ id }) => id === choice);
  const { value: name } = useLoaded(choice, async () => {
    const file = await sent(choice);
    return typeof file === "string" ? "" : (await routes.readForce(file)).name;
  });
  const take = async (force: Force) => onChange(PACKED + (await packed(force)));
  function pick(value: string) {
    const saved = shelves.library.find((each) => savedValue(each) === value);
    run(async () => (saved ? take(saved.force) : onChange(value)));
  }
  const upload = (file: File) =>
    run(async () => take((await routes.readForce(await fileText(file))).force));
  return (
    <div class="wt-stack">
      <div class="wt-odds-beside">
        <label class="wt-field">
          <span>{label}</span>
          <select value={choice} onChange={(event) => pick(event.currentTarget.value)}>
            {!listed && <option value={choice}>{name || "The force in this address"}</option>}
            <ForceOptions label="Your library" forces={shelves.library} value={savedValue} />
            <ForceOptions label="Ready-made" forces={shelves.readyMade} value={({ id }) => id} />
          </select>
        </label>
        <FileButton label="File" accept={DOCUMENTS} onFile={upload} />
      </div>
      <Problem refusal={error} />
    </div>
  );
}

interface GridProps {
  table: OddsTable;
  figure: string;
  show: (figure: string) => void;
}

function Grid({ table, figure, show }: GridProps) {
  const cells = table.rows.flatMap((row) => row.cells);
  const labels = new Map(cells.flatMap((cell) => cell.figures.map((it) => [it.key, it.label])));
  // The first figure is the chance to hit, and the second what comes of it.
  const shown = labels.has(figure) ? figure : ([...labels.keys()][1] ?? "");
  const readingOf = (cell: OddsCell) => cell.figures.find(({ key }) => key === shown);
  const most = Math.max(1e-9, ...cells.map((cell) => readingOf(cell)?.value ?? 0));
  const refusals = cells.flatMap(({ refusal }) => (refusal ? [`Cannot: ${refusal}`] : []));
  return (
    <>
      <div class="wt-buttons">
        {[...labels].map(([key, label]) => (
          <button
            key={key}
            type="button"
            class="wt-chip"
            aria-pressed={key === shown}
            onClick={() => show(key)}
          >
            {label}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="wt-odds-card wt-odds-matrix" aria-label="The table" tabIndex={0}>
        <table class="wt-odds-grid">
          <thead>
            <tr>
              <th scope="col">{labels.get(shown)}</th>
              {table.targets.map((target, at) => (
                <th key={at} scope="col">
                  {target}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, place) => (
              <tr key={place}>
                <th scope="row">
                  {row.weapon} <small>{row.attacker}</small>
                </th>
                {row.cells.map((cell, at) => (
                  <td key={at} style={{ "--heat": (readingOf(cell)?.value ?? 0) / most }}>
                    {cell.refusal ? (
                      <small title={cell.refusal}>Cannot</small>
                    ) : (
                      <Value reading={readingOf(cell)} estimate={cell.estimate} />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <Notes notes={[...table.notes, ...refusals]} />
    </>
  );
}
