/** Controls for lengths, headings and places. The board is the quick way, and these the exact. */

import { useState } from "preact/hooks";
import type { Deployment, Distance, Heading, Place } from "../api/types";
import { IconButton } from "../ui/Icon";
import type { ControlProps } from "./control";
import { type Deployed, same, turned, wrapped } from "./draft";

const TURN_DEGREES = 15;
const DISTANCE_STEP = 0.05;

interface FigureProps {
  label: string;
  /** Shown after the number. */
  unit: string;
  value: number;
  onChange: (value: number) => void;
}

/** A number to type. What is half typed stays as it is until the field is left. */
function Figure({ label, unit, value, onChange }: FigureProps) {
  const [typed, setTyped] = useState<{ text: string; over?: number }>();
  // Once the typing has had its effect, any other value must have come from the board.
  if (typed && typed.over === undefined) typed.over = value;
  return (
    <label class="wt-figure">
      <input
        type="number"
        step="any"
        aria-label={label}
        value={typed?.over === value ? typed.text : String(Number(value.toFixed(2)))}
        onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
          setTyped({ text });
          if (Number.isFinite(valueAsNumber)) onChange(valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
      />
      <span aria-hidden="true">{unit}</span>
    </label>
  );
}

export function DistanceControl({ param, value, onChange }: ControlProps<Distance>) {
  const { low, high, label } = param;
  const slid = (to: number) =>
    to === low || to === high
      ? to
      : Number((Math.round(to / DISTANCE_STEP) * DISTANCE_STEP).toFixed(2));
  return (
    <div class="wt-slider">
      <input
        type="range"
        aria-label={label}
        min={low}
        max={high}
        step="any"
        value={Number(value)}
        onInput={(event) => onChange(slid(event.currentTarget.valueAsNumber))}
      />
      <Figure label={`${label} in inches`} unit="in" value={Number(value)} onChange={onChange} />
    </div>
  );
}

export function HeadingControl({ param, value, onChange }: ControlProps<Heading>) {
  return <Dial {...param} value={Number(value)} onChange={onChange} />;
}

type DialProps = Pick<Heading, "label" | "default" | "spread"> & Omit<FigureProps, "unit">;

/** An arrow to drag round, between two steppers. It stays within `spread` of the default. */
function Dial({ label, default: middle, spread = 180, value, onChange }: DialProps) {
  const turn = (to: number) => onChange(turned(to, middle, spread));
  function point(event: PointerEvent & { currentTarget: Element }) {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = event.currentTarget.getBoundingClientRect();
    const radians = Math.atan2(event.clientY - y - height / 2, event.clientX - x - width / 2);
    turn(Math.round((radians * 180) / Math.PI / 5) * 5);
  }
  const stepper = (icon: "minus" | "plus", way: string, by: number) => (
    <IconButton
      icon={icon}
      label={`${label}: turn ${way}`}
      off={turned(value + by, middle, spread) === wrapped(value)}
      onClick={() => turn(value + by)}
    />
  );
  return (
    <div class="wt-heading-control">
      {stepper("minus", "anticlockwise", -TURN_DEGREES)}
      <svg
        class="wt-dial"
        viewBox="-20 -20 40 40"
        aria-hidden="true"
        style={{ "--from": `${middle - spread + 90}deg`, "--arc": `${2 * spread}deg` }}
        onPointerDown={point}
        onPointerMove={point}
      >
        <path d="M16 0L3 -8V-3H-13V3H3V8Z" transform={`rotate(${value})`} />
      </svg>
      {stepper("plus", "clockwise", TURN_DEGREES)}
      <Figure
        label={`${label} in degrees clockwise from east`}
        unit="°"
        value={value}
        onChange={turn}
      />
    </div>
  );
}

export function PlaceControl({ param, value, onChange }: ControlProps<Place>) {
  return <Coordinates label={param.label} at={value as number[]} onChange={onChange} />;
}

interface CoordinatesProps {
  label: string;
  at: number[];
  onChange: (at: number[]) => void;
}

function Coordinates({ label, at, onChange }: CoordinatesProps) {
  return (
    <>
      {["east", "south"].map((way, axis) => (
        <Figure
          key={way}
          label={`${label}: inches ${way}`}
          unit={`″ ${way}`}
          value={at[axis] ?? 0}
          onChange={(to) => onChange(at.with(axis, to))}
        />
      ))}
    </>
  );
}

/** One piece at a time: the one that is picked here, or that was last moved on the board. */
export function DeploymentControl({ param, value, onChange }: ControlProps<Deployment>) {
  const rows = value as Deployed[];
  const [shown, setShown] = useState({ place: 0, rows });
  const moved = rows.findIndex((row, place) => !same(row, shown.rows[place]));
  if (moved >= 0) setShown({ place: moved, rows });
  const place = moved >= 0 ? moved : shown.place;
  const [piece, row] = [param.pieces[place], rows[place]];
  if (!piece || !row) return null;
  const change = (part: Partial<Deployed>) => onChange(rows.with(place, { ...row, ...part }));
  return (
    <>
      <select
        aria-label="Piece"
        value={place}
        onChange={(event) => setShown({ place: event.currentTarget.selectedIndex, rows })}
      >
        {param.pieces.map(({ label }, each) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
      <Coordinates label={piece.label} at={row.at} onChange={(at) => change({ at })} />
      <Dial
        label={`Facing of ${piece.label}`}
        default={piece.facing}
        value={row.facing}
        onChange={(facing) => change({ facing })}
      />
    </>
  );
}
