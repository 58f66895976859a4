/** The settings of the selected figure, or else those of the table. */

import type { Attribute, Drawing, Figure, Look, TitleInfo } from "../api/types";
import { counted } from "../lib/text";
import { teamsOption } from "../setup/plan";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import type { Easel } from "./easel";
import { Field } from "./Field";
import type { Hand } from "./hand";
import { TURN } from "./keys";

const MOST_BLURB_LENGTH = 2000;

interface SelectionProps {
  easel: Easel;
  lookOf: (figure: Figure) => Look;
}

export function SelectionSettings({ easel, lookOf }: SelectionProps) {
  const { selection, chosen } = easel;
  const layer = selection && easel.layerOf(selection);
  const round = layer?.form === "point" && !layer.settings?.some(({ kind }) => kind === "heading");
  return (
    <section aria-label="Selection">
      <header>
        <h2>{selection ? lookOf(selection).name : counted(chosen.length, "figure")}</h2>
        <IconButton icon="close" label="Deselect" onClick={() => easel.take(easel.state.tool)} />
      </header>
      <div class="wt-toolbar">
        <Button icon="redo" off={round} onClick={() => easel.turn(TURN)}>
          Turn
        </Button>
        <Button icon="copy" onClick={() => easel.duplicate()}>
          Duplicate
        </Button>
        <Button icon="scales" onClick={() => easel.mirror()}>
          Mirror
        </Button>
        <Button icon="trash" onClick={() => easel.remove()}>
          {easel.trimming ? "Cut corner" : "Delete"}
        </Button>
      </div>
      {selection && <Fields key={selection.id} easel={easel} figure={selection} />}
    </section>
  );
}

function Fields({ easel, figure }: { easel: Easel; figure: Figure }) {
  const { settings = [] } = easel.layerOf(figure);
  const { values } = figure;
  const flags = Object.values(values).flatMap((each) => (Array.isArray(each) ? each : []));
  const offered = settings.filter(
    ({ needs }) => needs?.some((each) => flags.includes(each)) ?? true,
  );
  return (
    <div class="wt-settings">
      {offered.map((setting) => {
        const { key, kind } = setting;
        const typing = kind === "text" || kind === "number" ? `${key} of ${figure.id}` : undefined;
        return (
          <Field
            key={key}
            setting={setting}
            value={values[key]}
            players={easel.state.drawing.players}
            onChange={(value) =>
              easel.change([{ ...figure, values: { ...values, [key]: value } }], typing)
            }
          />
        );
      })}
    </div>
  );
}

interface TableProps extends SelectionProps {
  title: TitleInfo;
  hand: Hand;
  onOptions: () => void;
}

export function TableSettings({ title, easel, hand, lookOf, onOptions }: TableProps) {
  const { drawing } = easel.state;
  const { base, figures } = drawing;
  const { least, most, square, usual } = easel.palette;
  const kept = Object.keys(base.start ?? {});
  const rebase = (change: Partial<Drawing["base"]>, kind?: string) =>
    easel.edit({ base: { ...base, ...change } }, kind);
  const prose = (key: "name" | "blurb", label: string, high?: number) => (
    <Field
      setting={{ key, label, kind: "text", high }}
      value={base[key]}
      onChange={(text) => rebase({ [key]: text }, key)}
    />
  );
  const side = (key: "width" | "depth", label: string) => {
    const setting: Attribute = { key, label, kind: "number", low: least, high: most, default: 0 };
    const resize = (inches: number) =>
      easel.edit(square ? { width: inches, depth: inches } : { [key]: inches }, key);
    return (
      <Field setting={setting} value={drawing[key]} onChange={(value) => resize(Number(value))} />
    );
  };
  /** A table of the usual size takes the usual size for the new number. */
  function reseat(players: number) {
    const { [teamsOption(title)?.id ?? ""]: _, ...options } = base.options ?? {};
    const untouched = String(usual[drawing.players]) === `${drawing.width},${drawing.depth}`;
    const [width = drawing.width, depth = drawing.depth] = (untouched && usual[players]) || [];
    easel.edit({ players, width, depth, base: { ...base, options } });
  }
  const counts = Object.keys(usual);
  return (
    <section aria-label="Table">
      <header>
        <h2>Table</h2>
        <button type="button" class="wt-link" onClick={onOptions}>
          Options
        </button>
      </header>
      <div class="wt-settings">
        {side("width", square ? "Size (inches)" : "Width (inches)")}
        {!square && side("depth", "Depth (inches)")}
        {counts.length > 1 && (
          <Field
            setting={{ key: "players", label: "Players", kind: "choice", choices: counts }}
            value={String(drawing.players)}
            onChange={(value) => reseat(Number(value))}
          />
        )}
      </div>
      <div class="wt-stack">
        {prose("name", "Name")}
        {prose("blurb", "Description", MOST_BLURB_LENGTH)}
        {figures.length > 0 && (
          <label class="wt-field">
            <span>On the table</span>
            <select value="" onChange={(event) => hand.seek(Number(event.currentTarget.value))}>
              <option value="">Select one of {counted(figures.length, "figure")}</option>
              {figures.map((figure) => (
                <option key={figure.id} value={figure.id}>
                  {lookOf(figure).name} at {figure.points[0]?.map(Math.round).join(", ")}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      {kept.length > 0 && (
        <p class="wt-quiet">
          The scenario also fixes: {kept.join(", ")}.{" "}
          <button type="button" class="wt-link" onClick={() => rebase({ start: {} })}>
            Leave that to the game
          </button>
        </p>
      )}
    </section>
  );
}
