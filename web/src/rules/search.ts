import type { Rule } from "../api/types";

/** The rules that hold every word of the query, under their sections, in the book's order. */
export function search(rules: Rule[], query: string): [section: string, rules: Rule[]][] {
  const words = query.toLowerCase().split(/\s+/);
  const sections = new Map<string, Rule[]>();
  for (const rule of rules) {
    const text = `${rule.id} ${rule.section} ${rule.text}`.toLowerCase();
    if (words.every((word) => text.includes(word))) {
      sections.set(rule.section, [...(sections.get(rule.section) ?? []), rule]);
    }
  }
  return [...sections];
}

/** `text` in pieces, of which those at odd places are words of the query. */
export function splitAtMatches(text: string, query: string): string[] {
  const words = query.match(/\S+/g)?.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return words ? text.split(new RegExp(`(${words.join("|")})`, "i")) : [text];
}
