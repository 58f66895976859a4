import type { Force, TitleInfo } from "../api/types";
import { go, links } from "../lib/router";
import { keepPlan, planFor, withForce } from "../setup/plan";

/** Opens the set-up page for the table companion, with any force in the first seat. */
export function setUpRealTable(title: TitleInfo, force?: Force) {
  const plan = planFor(title, title.real_table ?? undefined);
  keepPlan(title, force ? withForce(plan, 0, force) : plan);
  go(links.setup(title.id));
}
