/** The Lab page. It knows no game: the server plays, and words every figure. */

import "../styles/lab.css";
import { limits } from "../api/routes";
import type { TitleInfo } from "../api/types";
import { useRoute } from "../lib/router";
import { useLoaded } from "../lib/tasks";
import { Page, Pending } from "../ui/Page";
import { JobList } from "./JobList";
import { JobView } from "./JobView";
import { OrderForm } from "./OrderForm";

export function LabPage({ title }: { title: TitleInfo }) {
  const [, , job] = useRoute();
  const { value, error } = useLoaded("", limits);
  if (!value) return <Pending error={error} />;
  if (!value.lab_jobs)
    return <Pending error={{ message: "The lab is turned off on this server." }} />;
  if (job) return <JobView key={job} title={title} id={job} />;
  return (
    <Page title={`${title.name} lab`}>
      <OrderForm
        title={title}
        mostGames={value.lab_games ?? 1}
        mostSeconds={value.lab_seconds ?? 0}
      >
        <h1>{title.name} lab</h1>
        <p class="wt-quiet">
          Bots play many games, and you see who wins and why. They move round one seat every game
          while the forces stay, so the rates by seat compare the forces. To find out whether a
          house rule helps, load its file under Options: each game is then played both ways.
        </p>
        <JobList title={title} />
      </OrderForm>
    </Page>
  );
}
