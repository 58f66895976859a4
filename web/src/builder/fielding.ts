import { titleRoutes } from "../api/routes";
import type { Force, TitleInfo } from "../api/types";
import { type House, type Plan, planFor, rulesOf, withForce } from "../setup/plan";

/**
 * A game for a force in the first seat, under the force's options. It is the first scenario that
 * the force is legal in, or else the default one without that scenario's options.
 */
export async function planAround(
  title: TitleInfo,
  force: Force,
  houseRules?: House,
): Promise<Plan> {
  for (const scenario of title.scenarios) {
    if (scenario.guided || scenario.id === "random") continue;
    if (scenario.seats.length > title.least_seats) continue;
    const plan = withForce({ ...planFor(title, scenario), houseRules }, 0, force);
    const { verdict } = await titleRoutes(title).check(force, rulesOf(title, plan));
    if (verdict.legal) return plan;
  }
  const plan = planFor(title);
  const overridden = title.options.filter(({ id }) => id in rulesOf(title, plan));
  const options = Object.fromEntries(
    overridden.map((option) => [option.id, houseRules?.values[option.id] ?? option.default]),
  );
  return withForce({ ...plan, options, houseRules }, 0, force);
}
