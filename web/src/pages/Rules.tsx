import type { TitleInfo } from "../api/types";
import { Reference } from "../rules/Reference";
import { Page } from "../ui/Page";

export function Rules({ title }: { title: TitleInfo }) {
  const heading = `Rules of ${title.name}`;
  return (
    <Page title={heading}>
      <div class="wt-column">
        <h1>{heading}</h1>
        <p class="wt-quiet">{title.credit}</p>
        <Reference title={title} />
      </div>
    </Page>
  );
}
