/** Where a link leads. It trades the link's token for the browser's own, and hides the link. */

import { useEffect } from "preact/hooks";
import { games } from "../api/routes";
import { links } from "../lib/router";
import { useLoaded, useTask } from "../lib/tasks";
import { Button } from "../ui/Button";
import { Page, Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { roomRoutes } from "./api";
import { callName } from "./company";

const SPENT = "This link no longer works. Its game may be gone, or its seat may have moved.";

export function Join({ id, token }: { id: string; token: string }) {
  const routes = roomRoutes(encodeURIComponent(id), token.replace(/\W/g, ""));
  const { value, error } = useLoaded(token, () => Promise.all([routes.room(), games()]));
  const task = useTask();
  const [room, own] = value ?? [];
  const seat = room?.seat ?? null;
  const needsAsking = seat !== null && !own?.find((game) => game.id === id)?.tokens[seat];
  const join = (move: boolean) =>
    task.run(async () => {
      await routes.join(move);
      location.replace(links.table(id));
    });
  useEffect(() => {
    if (room && !needsAsking) join(false);
  }, [room]);

  const refused = error && [401, 403, 404].includes(error.status);
  if (!room || !needsAsking)
    return <Pending error={refused ? { message: SPENT } : (error ?? task.error ?? undefined)} />;
  return (
    <Page title="Take your seat">
      <div class="wt-column wt-stack">
        <h1>Play as {callName(room.chairs[seat])} on this device?</h1>
        <p>
          Moving the seat takes it off every other device, and this link stops working. Keep it on
          both to play from either.
        </p>
        <Problem refusal={task.error} />
        <div class="wt-buttons">
          <Button primary onClick={() => join(true)}>
            Move the seat here
          </Button>
          <Button onClick={() => join(false)}>Keep it on both</Button>
        </div>
      </div>
    </Page>
  );
}
