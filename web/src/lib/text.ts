import type { SeatInfo } from "../api/types";

const LIST = new Intl.ListFormat("en-GB");
const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");

/** The class that sets `--seat` to a seat's colour. */
export const seatClass = (seat: number | null | undefined) =>
  typeof seat === "number" ? `seat-${seat % 8}` : "";

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The entries under each heading, in the order of their first appearance. */
export function grouped<T>(entries: T[], heading: (entry: T) => string): [string, T[]][] {
  return [...new Set(entries.map(heading))].map((each) => [
    each,
    entries.filter((entry) => heading(entry) === each),
  ]);
}

export const namesOf = (seats: SeatInfo[], numbers: number[]) =>
  LIST.format(numbers.map((number) => seats[number]?.name ?? ""));

export function verdict(seats: SeatInfo[], winners: number[]): string {
  if (!winners.length) return "A draw";
  return `Victory to ${namesOf(seats, winners)}`;
}

/** A chance is shown as 0% or 100% only if it is impossible or certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-9) return ">99%";
  return `${rounded}%`;
}

export function minutes(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export function ago(seconds: number): string {
  if (seconds < 60) return "just now";
  if (seconds < 3600) return RELATIVE.format(-Math.floor(seconds / 60), "minute");
  if (seconds < 86400) return RELATIVE.format(-Math.floor(seconds / 3600), "hour");
  return RELATIVE.format(-Math.floor(seconds / 86400), "day");
}

/** A name as part of a file's name. There is none if it has no letter or digit. */
export const fileStem = (name: string) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-");
