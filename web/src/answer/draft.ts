/** The answer being composed, which the board and the controls share. */

import type { Action, Answer, Choice, Decision, Param, Subset } from "../api/types";
import { nearestTurn } from "../board/placement";
import { clamp } from "../board/view";

/** One row of a Deployment. */
export interface Deployed {
  at: number[];
  facing: number;
}

/** From 0 up to 360 degrees, and rid of the dust that the arithmetic leaves. */
export const wrapped = (degrees: number) => Number((((degrees % 360) + 360) % 360).toFixed(6));

/** The heading nearest to `wanted` that is within `spread` of `middle`. */
export const turned = (wanted: number, middle: number, spread: number) =>
  wrapped(clamp(nearestTurn(wanted, middle), middle - spread, middle + spread));

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

export const listOf = <T>(value: unknown): T[] => (Array.isArray(value) ? value : []);

export const actionOf = (decision: Decision, draft: Answer | null): Action | undefined =>
  decision.actions.find((action) => action.name === draft?.action);

export const optionOf = (choice: Choice, value: unknown) =>
  choice.options.find((option) => option.value === value);

/** The parameters that come with a value: those of the chosen option, or of the chosen items. */
export function calledFor(param: Param, value: unknown): Param[] {
  if (param.type === "choice") return optionOf(param, value)?.params ?? [];
  if (param.type !== "subset") return [];
  return param.items.flatMap((item) => (listOf(value).includes(item.value) && item.params) || []);
}

/** `params`, with those that a value calls for straight after it. */
export function inPlay(params: Param[] | undefined, draft: Answer): Param[] {
  return (params ?? []).flatMap((param) => [
    param,
    ...inPlay(calledFor(param, draft[param.name]), draft),
  ]);
}

const takesFolded = (param: Param, value: unknown) =>
  param.type === "choice" && optionOf(param, value)?.folded === true;

/** What else the draft holds cannot be judged until this choice is made and spelled out. */
const awaits = (param: Param, value: unknown) =>
  takesFolded(param, value) ||
  (param.type === "choice" && value === undefined && param.options.some((each) => each.folded));

/** Whether the draft takes an option whose parameters the server has yet to spell out. */
export const isFolded = (decision: Decision, draft: Answer | null) =>
  draft !== null &&
  inPlay(actionOf(decision, draft)?.params, draft).some((each) =>
    takesFolded(each, draft[each.name]),
  );

export const bagOf = ({ items }: Subset) =>
  items.flatMap((item) => Array<unknown>(item.copies ?? 1).fill(item.value));

function subsetValue(subset: Subset, value: unknown) {
  const { items, least } = subset;
  const bag = bagOf(subset);
  if (bag.length === least) return bag;
  if (items.length === 1 && value === undefined) return bag.slice(0, least);
  return listOf(value).filter((each) => bag.includes(each));
}

/** The given value if it can stand, else the default, else undefined. */
function tidyValue(param: Param, value: unknown): unknown {
  switch (param.type) {
    case "choice":
      if (param.options.length === 1) return param.options[0]?.value;
      return (optionOf(param, value) ?? optionOf(param, param.default))?.value;
    case "number": {
      const wanted = typeof value === "number" ? Math.round(value) : (param.default ?? param.low);
      return clamp(wanted, param.low, param.high);
    }
    case "subset":
      return subsetValue(param, value);
    case "faces":
      return listOf(value).slice(0, param.dice.length);
    case "records": {
      const rows = listOf<Answer>(value);
      const length = Math.max(rows.length, param.least);
      return Array.from({ length }, (_, row) => tidyValues(param.params, rows[row] ?? {}));
    }
    case "distance":
      return clamp(typeof value === "number" ? value : param.default, param.low, param.high);
    case "tape":
      if (param.low === param.high) return param.low;
      return String(value ?? "").trim() ? value : undefined;
    case "heading":
      return typeof value === "number" ? value : param.default;
    case "phrase":
      return typeof value === "string" ? value : param.default;
    case "place":
      return listOf(value).length === 2 ? value : param.default;
    case "deployment":
      return param.pieces.map(({ at, facing }, row) => ({
        at,
        facing,
        ...listOf<Answer>(value)[row],
      }));
  }
}

function tidyValues(params: Param[] | undefined, given: Answer): Answer {
  const clean: Answer = {};
  for (const param of params ?? []) {
    const value = tidyValue(param, given[param.name]);
    if (value !== undefined) clean[param.name] = value;
    if (awaits(param, value)) {
      const { [param.name]: _, ...rest } = given;
      return { ...rest, ...clean };
    }
    Object.assign(clean, tidyValues(calledFor(param, value), given));
  }
  return clean;
}

/** Fills in whatever leaves no choice or has a default, and drops what no longer belongs. */
export function tidy(decision: Decision, draft: Answer | null): Answer | null {
  const action = decision.actions.length === 1 ? decision.actions[0] : actionOf(decision, draft);
  return action ? { action: action.name, ...tidyValues(action.params, draft ?? {}) } : draft;
}

/** Sets one value. What hung on the old value of a choice starts afresh. */
export function withValue(draft: Answer, param: Param, value: unknown): Answer {
  if (draft[param.name] === value) return draft;
  const stale = param.type === "choice" ? inPlay([param], draft).map((each) => each.name) : [];
  const kept = Object.entries(draft).filter(([name]) => !stale.includes(name));
  return { ...Object.fromEntries(kept), [param.name]: value };
}

function isSettled(param: Param, value: unknown): boolean {
  const { length } = listOf(value);
  switch (param.type) {
    case "subset":
      return param.least <= length && length <= param.most;
    case "faces":
      return length === param.dice.length;
    case "records":
      return listOf<Answer>(value).every((row) => !firstOpen(param.params, row));
    default:
      return value !== undefined && !takesFolded(param, value);
  }
}

/** The first parameter that a tidy draft still leaves open. */
export function firstOpen(params: Param[] | undefined, draft: Answer): Param | undefined {
  return inPlay(params, draft).find((param) => !isSettled(param, draft[param.name]));
}

export function isWhole(decision: Decision, draft: Answer | null): draft is Answer {
  const action = actionOf(decision, draft);
  return draft !== null && action !== undefined && !firstOpen(action.params, draft);
}

/** Whether the draft has every key and value of `part`. */
export const holds = (draft: Answer | null, part: Answer) =>
  Object.entries(part).every(([name, value]) => same(draft?.[name], value));
