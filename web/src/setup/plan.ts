/** A game as the set-up page holds it, before it is sent. */

import type { CheckedForce, NewGame, OptionInfo, ScenarioInfo, TitleInfo } from "../api/types";

export const HUMAN = "human";

export interface SeatPlan {
  player: string;
  /** The id of a ready-made force, a force from a file, or null for the scenario's. */
  force: string | CheckedForce | null;
}

export interface Plan {
  scenario: ScenarioInfo | undefined;
  seats: SeatPlan[];
  /** Only the options that the player has changed. */
  options: Record<string, unknown>;
  realDice: boolean;
}

const botSeat = (title: TitleInfo): SeatPlan => ({ player: title.bots[0] ?? HUMAN, force: null });

/** One person against the strongest bot. Seats that are already planned are kept. */
export function planFor(title: TitleInfo, scenario = title.scenarios[0], before?: Plan): Plan {
  const kept = before?.seats ?? [{ player: HUMAN, force: null }];
  const length = scenario?.seats.length || Math.max(kept.length, title.least_seats);
  const plan = { options: {}, realDice: false, ...before, scenario, seats: kept };
  return reseated(
    title,
    plan,
    Array.from({ length }, (_, seat) => seat),
  );
}

export function settingOf(plan: Plan, option: OptionInfo): unknown {
  return plan.options[option.id] ?? plan.scenario?.options[option.id] ?? option.default;
}

/** The plan with only these of its seats, where an unknown number stands for a new bot. */
export function reseated(title: TitleInfo, plan: Plan, numbers: number[]): Plan {
  const options = { ...plan.options };
  for (const option of title.options.filter(({ kind }) => kind === "teams")) {
    const teams = settingOf(plan, option) as number[];
    const moved = numbers.map((seat) => teams[seat] ?? 1 + (seat % 2));
    if (teams.length && moved.join() !== teams.join()) options[option.id] = moved;
  }
  return { ...plan, options, seats: numbers.map((seat) => plan.seats[seat] ?? botSeat(title)) };
}

export function newGame(title: TitleInfo, { scenario, seats, options, realDice }: Plan): NewGame {
  return {
    game: title.id,
    scenario: scenario?.id,
    seats: seats.map((seat) => seat.player),
    forces: seats.map(({ force }) => (force && typeof force === "object" ? force.force : force)),
    options,
    real_dice: realDice,
  };
}
