import type { Part } from "../api/types";

const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|-/gu, "")
    .toLowerCase();

/** The parts that hold every word of the query, whatever its case, accents, hyphens or plurals. */
export function matching(parts: Part[], query: string): Part[] {
  const words = folded(query)
    .split(/\s+/)
    .map((word) => word.replace(/(?<=...)e?s$/, ""));
  return parts.filter(({ label, name, group, blurb, aliases = [] }) => {
    const text = folded([label, name, group, blurb, ...aliases].join(" "));
    return words.every((word) => text.includes(word));
  });
}
