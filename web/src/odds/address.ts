/** All that the odds page shows is in its address, so that a link shows the same to anyone. */

import type { Options } from "../api/types";
import type { House } from "../setup/plan";
import type { Keys } from "./api";

export interface Inquiry {
  view: "attack" | "table";
  /** Empty for the game's example. */
  keys: Keys;
  /** For each further attack, the keys in which it differs. */
  beside: Keys[];
  fractions: boolean;
  /** The attackers and the targets: each a ready-made id, or PACKED and a whole force. */
  forces: [string, string];
  /** The figure in the table's cells. */
  figure: string;
  options: Options;
  house?: House;
}

export const PACKED = "*";

const entries = (text: string) => Object.fromEntries(new URLSearchParams(text));

/** The page's own parameters start with a dot, which no game's key does. */
export function inquiryIn(query: string): Inquiry {
  const params = new URLSearchParams(query);
  const name = params.get(".house");
  const values = Object.fromEntries(params.getAll(".rule").map(optionIn));
  return {
    ...(name === null ? {} : { house: { name, values } }),
    view: params.get(".view") === "table" ? "table" : "attack",
    keys: Object.fromEntries([...params].filter(([key]) => !key.startsWith("."))),
    beside: params.getAll(".beside").map(entries),
    fractions: params.has(".fractions"),
    forces: [params.get(".attackers") ?? "", params.get(".targets") ?? ""],
    figure: params.get(".figure") ?? "",
    options: Object.fromEntries(params.getAll(".option").map(optionIn)),
  };
}

function optionIn(pair: string): [string, unknown] {
  const [id = "", value = ""] = pair.split(/=(.*)/s);
  try {
    return [id, JSON.parse(value)];
  } catch {
    return [id, value];
  }
}

export function queryOf(inquiry: Partial<Inquiry>): string {
  const params = new URLSearchParams(inquiry.keys);
  const add = (name: string, value: string | false | undefined) =>
    value && params.append(`.${name}`, value);
  for (const keys of inquiry.beside ?? []) add("beside", `${new URLSearchParams(keys)}`);
  add("view", inquiry.view === "table" && "table");
  add("fractions", inquiry.fractions && "yes");
  add("figure", inquiry.figure);
  for (const [id, value] of Object.entries(inquiry.options ?? {})) {
    add("option", `${id}=${JSON.stringify(value)}`);
  }
  add("house", inquiry.house?.name);
  for (const [id, value] of Object.entries(inquiry.house?.values ?? {})) {
    add("rule", `${id}=${JSON.stringify(value)}`);
  }
  add("attackers", inquiry.forces?.[0]);
  add("targets", inquiry.forces?.[1]);
  return `${params}`;
}
