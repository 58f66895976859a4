import { editorRoutes } from "../api/routes";
import type { Drawing, FileText, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { useTask } from "../lib/tasks";
import { OptionGroups } from "../setup/OptionGroups";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Problem";
import type { Easel } from "./easel";

interface OpenProps {
  title: TitleInfo;
  blank: Drawing;
  onOpen: (drawing: Drawing) => void;
  onClose: () => void;
}

export function OpenDialog({ title, blank, onOpen, onClose }: OpenProps) {
  const { run, error } = useTask();
  const open = async (scenario: string | FileText) =>
    onOpen(await editorRoutes(title).open(scenario));
  const shipped = title.scenarios.filter(({ id, mode }) => id !== "random" && !mode);
  return (
    <Dialog title="Open a battlefield" onClose={onClose}>
      <div class="wt-toolbar">
        <Button icon="plus" onClick={() => onOpen(blank)}>
          Empty table
        </Button>
        <FileButton
          label="Scenario file"
          accept={DOCUMENTS}
          onFile={(file) => run(async () => open(await fileText(file)))}
        />
      </div>
      <Problem refusal={error} />
      <div class="wt-menu wt-shipped">
        {shipped.map(({ id, name, blurb }) => (
          <button key={id} type="button" onClick={() => run(() => open(id))}>
            {name} <small>{blurb}</small>
          </button>
        ))}
      </div>
      <p class="wt-quiet">Undo brings back what is on the table now.</p>
    </Dialog>
  );
}

interface OptionsProps {
  title: TitleInfo;
  easel: Easel;
  /** The ids of those to leave out. */
  sizing: string[];
  onClose: () => void;
}

export function OptionsDialog({ title, easel, sizing, onClose }: OptionsProps) {
  const { base } = easel.state.drawing;
  const offered = title.options.filter(({ id }) => !sizing.includes(id));
  return (
    <Dialog title="Options of this scenario" large onClose={onClose}>
      <div class="wt-options">
        <OptionGroups
          title={{ ...title, options: offered }}
          options={base.options ?? {}}
          onChange={(options, id) => easel.edit({ base: { ...base, options } }, id)}
        />
      </div>
    </Dialog>
  );
}

const KEYS = [
  ["Arrows", "Move the crosshair or the selection. With Shift, in long steps."],
  ["Space", "Put down a point."],
  ["Enter", "Finish the figure."],
  ["Escape", "Drop the unfinished figure, then the tool."],
  ["N", "Select the next figure. With Shift, the one before."],
  ["C", "Select its next corner."],
  ["R, D, M", "Turn it, duplicate it, or mirror it across the table."],
  ["Delete", "Delete it, or its selected corner."],
  ["+, −, F", "Zoom in, out, or to fit."],
  ["Ctrl+Z", "Undo. With Shift, redo."],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys on the battlefield" onClose={onClose}>
      <div class="wt-details">
        <dl class="wt-stack">
          {KEYS.map(([keys, meaning]) => (
            <div key={keys}>
              <dt>{keys}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
