/** What any unit's card may need of the force that it is in. */

import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { titleRoutes } from "../api/routes";
import type { Blueprint, Force, Pattern, TitleInfo, Unit } from "../api/types";
import { useLoaded } from "../lib/tasks";
import type { House } from "../setup/plan";
import type { Workbench } from "./workbench";

interface Studio {
  title: TitleInfo;
  routes: ReturnType<typeof titleRoutes>;
  bench: Workbench;
  force: Force;
  house: House | undefined;
  patterns: Pattern[];
}

export const StudioContext = createContext<Studio>(undefined as never);

/** The pictures of one of a unit, and its verdict. The last good ones outlast a typing error. */
export function useBlueprint(unit: Unit, wanted: boolean) {
  const { routes, force, house } = useContext(StudioContext);
  const alone = { ...force, name: "", unit: [{ ...unit, count: 1 }] };
  const asked = wanted ? JSON.stringify([alone, house]) : "";
  const { value, error } = useLoaded(asked, async () =>
    asked ? { asked, ...(await routes.blueprint(alone)) } : undefined,
  );
  const last = useRef<Blueprint | undefined>(undefined);
  if (!error) last.current = value;
  return { blueprint: wanted ? last.current : undefined, error, fresh: value?.asked === asked };
}

export type Drawn = ReturnType<typeof useBlueprint>;
