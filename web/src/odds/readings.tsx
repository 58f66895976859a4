import { useEffect, useState } from "preact/hooks";
import type { Reading } from "./api";

const TYPING_MS = 200;

/** A chance is shown as 0% or 100% only if it is impossible or certain. */
export function decimal({ value, chance }: Reading): string {
  if (!chance) return value.toFixed(2);
  if (value > 1e-14 && value < 0.0005) return "<0.1%";
  if (value >= 0.9995 && value < 1 - 1e-14) return ">99.9%";
  return `${Math.abs(100 * value).toFixed(1)}%`;
}

export function Value({ reading, estimate }: { reading?: Reading; estimate?: boolean }) {
  if (!reading) return <span class="wt-quiet">–</span>;
  return (
    <>
      <b>
        {estimate && "≈ "}
        {decimal(reading)}
      </b>
      {reading.fraction && <small class="wt-fraction"> {reading.fraction}</small>}
    </>
  );
}

/** By label, the reading that each column has. Labels that are all numbers are put in order. */
export function across(columns: Reading[][]): [string, (Reading | undefined)[]][] {
  const labels = [...new Set(columns.flat().map(({ label }) => label))];
  if (labels.every((label) => /^-?\d/.test(label))) {
    labels.sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  }
  return labels.map((label) => [label, columns.map((it) => it.find((r) => r.label === label))]);
}

export function Notes({ notes }: { notes: string[] }) {
  return [...new Set(notes)].map((note) => (
    <p key={note} class="wt-quiet">
      {note}
    </p>
  ));
}

/** `gyro-rifle` as `Gyro rifle`. */
export const spoken = (name: string) =>
  name.replace(/(?<=[a-z]\d?)-(?=[a-z\d])/g, " ").replace(/^[a-z]/, (it) => it.toUpperCase());

/** The text once it has stopped changing, so that typing does not ask at every key. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
