import type { Force, TitleInfo } from "../api/types";
import { packed } from "../builder/link";
import { links } from "../lib/router";
import { useLoaded } from "../lib/tasks";
import { PACKED, queryOf } from "./address";

/** To the table of a force against another. */
export function OddsLink({ title, force }: { title: TitleInfo; force: Force }) {
  const { value } = useLoaded(JSON.stringify(force), () => packed(force));
  const query = queryOf({ view: "table", forces: [value ? PACKED + value : "", ""] });
  return (
    <a class="wt-link" href={links.odds(title.id, query)}>
      Odds against another force
    </a>
  );
}
