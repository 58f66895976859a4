import { counted } from "../lib/text";

/** In its largest whole unit. */
export function span(seconds: number): string {
  if (seconds >= 86400) return counted(Math.floor(seconds / 86400), "day");
  if (seconds >= 3600) return counted(Math.floor(seconds / 3600), "hour");
  return counted(Math.ceil(seconds / 60), "minute");
}
