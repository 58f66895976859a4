/** A game as the set-up page holds it, before it is sent. */

import type {
  FileText,
  Force,
  NewGame,
  OptionInfo,
  Options,
  ScenarioInfo,
  TitleInfo,
} from "../api/types";
import { store, stored } from "../lib/memory";

export const HUMAN = "human";
/** The mode of the table companion. */
export const REAL_TABLE = "table";

export interface SeatPlan {
  player: string;
  /** The id of a ready-made force, a force of the player's, or null for the scenario's. */
  force: string | Force | null;
}

/** One of the game's scenarios, or one from a player's file. */
export type PlannedScenario = ScenarioInfo & { file?: FileText };

/** A house-rules file, as the values that it changes. */
export interface House {
  name: string;
  values: Options;
}

export interface Plan {
  scenario: PlannedScenario | undefined;
  seats: SeatPlan[];
  /** Only the options that the player has changed. */
  options: Options;
  houseRules?: House;
  realDice: boolean;
  /** It is for the lab, where only bots play. */
  lab?: boolean;
}

const botSeat = (title: TitleInfo): SeatPlan => ({ player: title.bots[0] ?? HUMAN, force: null });

export const teamsOption = (title: TitleInfo) => title.options.find(({ kind }) => kind === "teams");

/** One person against the usual bot. Seats that are already planned are kept. */
export function planFor(
  title: TitleInfo,
  scenario: PlannedScenario | undefined = title.scenarios[0],
  before?: Plan,
): Plan {
  const seats = before?.seats ?? [{ player: HUMAN, force: null }];
  const length = scenario?.seats.length || Math.max(seats.length, title.least_seats);
  // Who is on whose side is part of a scenario.
  const { [teamsOption(title)?.id ?? ""]: _, ...options } = before?.options ?? {};
  const plan = { realDice: false, ...before, options, scenario, seats };
  return reseated(
    title,
    plan,
    Array.from({ length }, (_, seat) => seat),
  );
}

/** A guided game, against a bot that forgives a newcomer's mistakes. */
export function lessonFor(title: TitleInfo, scenario: PlannedScenario): Plan {
  const plan = planFor(title, scenario);
  const seats = plan.seats.map((seat) =>
    seat.player === HUMAN ? seat : { ...seat, player: "beginner" },
  );
  return { ...plan, seats };
}

/** What the plan's own options are laid over. */
export const baseOf = (plan: Plan): Options => ({
  ...plan.houseRules?.values,
  ...plan.scenario?.options,
});

/** Every value that a force is judged under in this game, where it may not be the default. */
export function rulesOf(title: TitleInfo, plan: Plan): Options {
  const { [teamsOption(title)?.id ?? ""]: _, ...rules } = { ...baseOf(plan), ...plan.options };
  return rules;
}

export function settingOf(plan: Plan, option: OptionInfo): unknown {
  return plan.options[option.id] ?? baseOf(plan)[option.id] ?? option.default;
}

export function withSeat(plan: Plan, number: number, change: Partial<SeatPlan>): Plan {
  const seats = plan.seats.map((seat, place) => (place === number ? { ...seat, ...change } : seat));
  return { ...plan, seats };
}

/** The plan with this force in a seat, and with the options that the force was built under. */
export function withForce(plan: Plan, number: number, force: Force): Plan {
  const base = baseOf(plan);
  const options = { ...plan.options };
  for (const [id, value] of Object.entries(force.options ?? {})) {
    if (String(value) === String(base[id])) delete options[id];
    else options[id] = value;
  }
  return { ...withSeat(plan, number, { force }), options };
}

/** The plan with only these of its seats, where an unknown number stands for a new bot. */
export function reseated(title: TitleInfo, plan: Plan, numbers: number[]): Plan {
  const options = { ...plan.options };
  const option = teamsOption(title);
  const teams = option ? (settingOf(plan, option) as number[]) : [];
  if (option && teams.length) {
    const moved = movedTeams(teams, numbers);
    if (moved.join() !== teams.join() || numbers.some((seat, place) => seat !== place)) {
      options[option.id] = moved;
    }
  }
  return { ...plan, options, seats: numbers.map((seat) => plan.seats[seat] ?? botSeat(title)) };
}

/** Seats keep their teams and a new one joins the smallest, as long as that leaves two teams. */
function movedTeams(teams: number[], numbers: number[]): number[] {
  const moved: number[] = [];
  const size = (team: number) => moved.filter((each) => each === team).length;
  for (const seat of numbers) {
    moved.push(teams[seat] ?? teams.toSorted((one, other) => size(one) - size(other))[0] ?? 1);
  }
  return new Set(moved).size > 1 ? moved : numbers.map((_, place) => 1 + (place % 2));
}

/** At a real table every seat is a person's, and the dice are real. */
export const atRealTable = (plan: Plan) => plan.scenario?.mode === REAL_TABLE;

export function newGame(title: TitleInfo, plan: Plan): NewGame {
  return {
    game: title.id,
    scenario: plan.scenario?.file ?? plan.scenario?.id,
    seats: plan.seats.map((seat) => (atRealTable(plan) ? HUMAN : seat.player)),
    forces: plan.seats.map((seat) => seat.force),
    options: plan.options,
    house_rules: plan.houseRules?.values,
    real_dice: plan.realDice || atRealTable(plan),
  };
}

/** The usual bot in every seat of the default scenario. */
export const labPlan = (title: TitleInfo): Plan =>
  planFor(title, undefined, { ...planFor(title), seats: [], lab: true });

const planKey = (title: TitleInfo, lab?: boolean) => `${lab ? "lab" : "plan"}.${title.id}`;

/** This tab's plan, which outlasts a reload and a visit to the builder. */
export const keptPlan = (title: TitleInfo, lab = false): Plan => ({
  ...(stored<Plan>(planKey(title, lab), "sessionStorage") ?? (lab ? labPlan : planFor)(title)),
  houseRules: keptHouse(title),
});

export const keepPlan = (title: TitleInfo, plan: Plan | null) =>
  store(planKey(title, plan?.lab), plan, "sessionStorage");

/** This tab's house rules, which follow the player from page to page. */
export const keptHouse = (title: TitleInfo) =>
  stored<House>(`house.${title.id}`, "sessionStorage") ?? undefined;

export const keepHouse = (title: TitleInfo, house: House | undefined) =>
  store(`house.${title.id}`, house ?? null, "sessionStorage");
