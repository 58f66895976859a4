import { useEffect, useState } from "preact/hooks";
import { follow } from "../api/live";
import type { TitleInfo } from "../api/types";
import { useStore } from "../lib/store";
import { useTask } from "../lib/tasks";
import type { GameProps } from "../pages/frames";
import { RuleLink } from "../rules/RuleLink";
import { Button } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { type Room, roomRoutes, routesOf, type Terms } from "./api";
import { Chat } from "./Chat";
import { Company, keepName, ownName } from "./company";
import { Links } from "./Links";
import { Muster } from "./Muster";
import { NameField } from "./NameField";
import { Person } from "./Person";
import { span } from "./time";
import { NotifyButton } from "./turn";

export function WaitingRoom({ game, title, reload }: GameProps) {
  const [company] = useState(() => new Company(game, reload));
  const { room } = useStore(company);
  const [offline, setOffline] = useState(false);
  const [name, setName] = useState(ownName);
  const { run, error } = useTask();
  useEffect(() => {
    function heard() {
      setOffline(false);
      company.refresh();
    }
    heard();
    return follow(game, heard, () => setOffline(true), heard);
  }, [company]);
  if (!room?.terms) return <Pending error={undefined} />;

  const { invitation } = game;
  const maySit = invitation && !company.held.length;
  const sit = (token: string, seat: number) =>
    run(async () => {
      keepName(name);
      await roomRoutes(game.id, token).sit(seat, name);
      reload();
    });
  return (
    <Page title={`Waiting room · ${title.name}`}>
      <div class="wt-room">
        <header>
          <h1>
            {title.name}: {room.terms.scenario}
          </h1>
          <p class="wt-quiet">Waiting room. Play begins when every seat is taken and ready.</p>
          {offline && <Problem refusal={{ message: "Offline. Reconnecting…" }} />}
        </header>
        <div class="wt-stack">
          {maySit && room.chairs.some(({ taken }) => !taken) && (
            <NameField name={name} onInput={setName} />
          )}
          <Problem refusal={error} />
          {room.chairs.map((chair, seat) => {
            const own = company.held.includes(seat);
            const seated = chair.taken && chair.player === "human";
            return (
              <Person key={seat} chair={chair} seat={seat} own={own} game={title.id}>
                {seated && (
                  <span class="wt-tag">
                    {chair.ready && <Icon name="check" />} {chair.ready ? "Ready" : "Not ready"}
                  </span>
                )}
                {maySit && !chair.taken && (
                  <Button primary onClick={() => sit(invitation, seat)}>
                    Take this seat
                  </Button>
                )}
                {seated && (own || game.hosting) && (
                  <IconButton
                    icon="close"
                    label={own ? "Give up this seat" : `Free seat ${seat + 1}`}
                    onClick={() => run(() => routesOf(game, seat).free(seat))}
                  />
                )}
                {own && <Muster game={game} title={title} seat={seat} ready={chair.ready} />}
              </Person>
            );
          })}
          <TermsCard title={title} room={room} terms={room.terms} />
          {company.held.length > 0 && <NotifyButton />}
        </div>
        <aside class="wt-stack" data-first={game.hosting && room.chairs.some((it) => !it.taken)}>
          <Links
            game={maySit && !game.hosting ? { ...game, invitation: null } : game}
            room={room}
          />
          <Chat company={company} room={room} />
        </aside>
      </div>
    </Page>
  );
}

function spelled(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (Array.isArray(value)) return value.map(spelled).join(", ") || "none";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

function TermsCard({ title, room, terms }: { title: TitleInfo; room: Room; terms: Terms }) {
  const changes = Object.entries(terms.changes);
  const limit = room.turn_limit;
  return (
    <section class="wt-terms" aria-label="Terms">
      <h2>Terms</h2>
      {terms.blurb && <p>{terms.blurb}</p>}
      <dl>
        <dt>Dice</dt>
        <dd>{terms.real_dice ? "Real, entered by the players" : "The server’s, checkable"}</dd>
        <dt>Time for each decision</dt>
        <dd>{limit ? `${span(limit)}, then a bot stands in` : "No limit"}</dd>
        {changes.map(([id, value]) => {
          const option = title.options.find((each) => each.id === id);
          return [
            <dt key={id}>
              {option?.label ?? `House rule ${id}`}
              {option && <RuleLink rule={option.rule} about={option.label} />}
            </dt>,
            <dd key={`${id} value`}>{spelled(value)}</dd>,
          ];
        })}
      </dl>
      <p class="wt-quiet">
        {terms.drawn
          ? "The battle and the other options are drawn when play begins."
          : "Every other option has its usual value."}
      </p>
    </section>
  );
}
