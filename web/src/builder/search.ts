import type { Part } from "../api/types";

/** A longer list gets a search box and filters. */
export const MOST_UNSEARCHED = 12;

type Listed = Pick<Part, "label"> & Partial<Pick<Part, "name" | "group" | "blurb" | "aliases">>;

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|-/gu, "")
    .toLowerCase();

/** The parts that hold every word of the query, whatever its case, accents, hyphens or plurals. */
export function matching<T extends Listed>(parts: T[], query: string): T[] {
  const words = folded(query)
    .split(/\s+/)
    .map((word) => word.replace(/(?<=...)e?s$/, ""));
  return parts.filter(({ label, name, group, blurb, aliases = [] }) => {
    const text = folded([label, name, group, blurb, ...aliases].join(" "));
    return words.every((word) => text.includes(word));
  });
}
