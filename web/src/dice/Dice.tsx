import type { Die } from "../api/types";
import { classes } from "../lib/text";
import { WAVE_MS, waves } from "./waves";

/** The places of a d6's pips, counted across a three by three grid. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

const SQUARE = "M9 2h22a7 7 0 017 7v22a7 7 0 01-7 7H9a7 7 0 01-7-7V9a7 7 0 017-7z";
const HEXAGON = "M20 0l18 10v20L20 40 2 30V10z";
const OUTLINES: Record<number, string> = {
  4: "M20 -2l21 36H-1z",
  6: SQUARE,
  8: "M20 -1l21 21-21 21-21-21z",
  10: "M20 0l19 24-19 15L1 24z",
  12: "M20 0l20 15-8 23H8L0 15z",
};

const BADGES = { hit: "M31.5 5l2.5 3 4.5-5.5", miss: "M32 2l6 6m0-6l-6 6" };

/** A hit is bright with a tick, and a miss is dark with a cross. Face 0 is unknown. */
export function DieFace({ sides, face, result = "plain" }: Die) {
  const label = `d${sides}: ${face || "not entered"}${result === "plain" ? "" : `, ${result}`}`;
  return (
    <svg class={`wt-die wt-${result}`} viewBox="-3 -3 46 46" role="img" aria-label={label}>
      <path class="wt-die-body" d={OUTLINES[sides] ?? HEXAGON} />
      {sides === 6 && face ? (
        [...(PIPS[face] ?? "")]
          .map(Number)
          .map((pip) => (
            <circle key={pip} cx={11 + 9 * (pip % 3)} cy={11 + 9 * Math.floor(pip / 3)} r={3.4} />
          ))
      ) : (
        <text x={20} y={21}>
          {face || "?"}
        </text>
      )}
      {result !== "plain" && (
        <g class="wt-badge">
          <circle cx={35} cy={5} r={7.5} />
          <path d={BADGES[result]} />
        </g>
      )}
    </svg>
  );
}

/** A throw, with each wave of a cascade set apart. If `tumbling`, they land one after another. */
export function Dice({ dice, tumbling }: { dice: Die[]; tumbling?: boolean }) {
  return (
    <span class={classes("wt-dice", tumbling && "wt-tumbling", dice.length > 12 && "wt-many")}>
      {waves(dice).map((wave, number) => (
        <span key={number} class="wt-wave" style={{ "--after": `${number * WAVE_MS}ms` }}>
          {number > 0 && <span class="wt-cascade">+</span>}
          {wave.map((die, place) => (
            <DieFace key={place} {...die} />
          ))}
        </span>
      ))}
    </span>
  );
}
