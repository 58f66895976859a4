import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/http";
import * as api from "../api/routes";
import type { GameSummary, TitleInfo } from "../api/types";
import { PrintDialog } from "../builder/PrintDialog";
import { setUpRealTable } from "../companion/setting";
import { remember } from "../lib/memory";
import { go, links } from "../lib/router";
import { startGame } from "../lib/starting";
import { useLoaded, useTask } from "../lib/tasks";
import { ago, namesOf, verdict } from "../lib/text";
import { routesOf } from "../online/api";
import { InviteButton } from "../online/InviteButton";
import { useHouse } from "../setup/HouseRules";
import { lessonFor, newGame, type Plan, planFor, REAL_TABLE } from "../setup/plan";
import { AreYouSure } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";

const RELOAD_MS = 20_000;

const awaited = (game: GameSummary) => (game.consenting.length ? game.consenting : game.waiting);
const waitsForUs = (game: GameSummary) => awaited(game).some((seat) => game.tokens[seat]);
const isWithOthers = ({ seats, tokens }: GameSummary) =>
  seats.some(({ player }, seat) => player === "human" && !tokens[seat]);

export function Home() {
  const [loads, setLoads] = useState(0);
  const reload = () => setLoads((count) => count + 1);
  const { value, error } = useLoaded(`${loads}`, () =>
    Promise.all([api.titles(), api.games(), api.limits()]),
  );
  const task = useTask();
  const [doomed, setDoomed] = useState<GameSummary>();
  useEffect(() => {
    if (!value?.[1].some((game) => !game.over && isWithOthers(game))) return;
    // A failure would replace the page, so the list is first asked for aside.
    const timer = setInterval(() => api.games().then(reload, asApiError), RELOAD_MS);
    return () => clearInterval(timer);
  }, [value]);
  if (!value) return <Pending error={error} />;
  const [titles, listed, limits] = value;
  const waiting = listed.filter(waitsForUs);
  const games = [...waiting, ...listed.filter((game) => !waitsForUs(game))];
  const friends = waiting.filter(isWithOthers);

  const importRecord = (file: File) =>
    task.run(async () => go(linkTo(await api.game((await api.importGame(file)).id))));
  const remove = (game: GameSummary) =>
    task.run(async () => {
      setDoomed(undefined);
      if (game.deletable) await api.seatRoutes(game, api.heldSeats(game)[0] ?? null).remove();
      else await routesOf(game).leave();
      remember(game.id, null);
      reload();
    });

  return (
    <Page title={friends.length ? `(${friends.length}) Your turn` : ""}>
      <h1 class="wt-hero">
        Tabletop wargames, <em>with every rule enforced.</em>
      </h1>
      {friends.length > 0 && (
        <section class="wt-saved" aria-label="Waiting for you">
          <h2>Friends are waiting for you</h2>
          <ul>
            {friends.map((game) => (
              <li key={game.id}>
                <SavedGame game={game} title={titles.find((title) => title.id === game.game)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="wt-titles">
        {titles.map((title) => (
          <TitleCard key={title.id} title={title} hasLab={Boolean(limits.lab_jobs)} />
        ))}
      </div>
      <section class="wt-saved">
        <header>
          <h2>Your games</h2>
          <FileButton label="Import a record" accept=".json" onFile={importRecord} />
        </header>
        <Problem refusal={task.error} />
        {!games.length && (
          <p class="wt-quiet">Every move is saved. Games that you start will wait for you here.</p>
        )}
        <ul>
          {games.map((game) => (
            <li key={game.id}>
              <SavedGame game={game} title={titles.find((title) => title.id === game.game)} />
              <IconButton
                icon="trash"
                label={game.deletable ? "Delete this game" : "Leave this game"}
                onClick={() => setDoomed(game)}
              />
            </li>
          ))}
        </ul>
      </section>
      {doomed && (
        <AreYouSure
          title={doomed.deletable ? "Delete this game?" : "Leave this game?"}
          verb={doomed.deletable ? "Delete" : "Leave"}
          onSure={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            {doomed.scenario}, with {namesOf(doomed.seats, [...doomed.seats.keys()])}, will be gone{" "}
            {doomed.deletable ? "for good" : "from this browser. The others keep it"}.
          </p>
        </AreYouSure>
      )}
    </Page>
  );
}

const linkTo = (game: GameSummary) =>
  game.over && game.mode !== REAL_TABLE ? links.replay(game.id) : links.table(game.id);

function TitleCard({ title, hasLab }: { title: TitleInfo; hasLab: boolean }) {
  const { run, error } = useTask();
  const play = (plan: Plan) => run(() => startGame(newGame(title, plan)));
  const [printing, setPrinting] = useState(false);
  const [house, onHouse] = useHouse(title);
  const guided = title.scenarios.find((scenario) => scenario.guided);
  const { least_seats: least, most_seats: most } = title;
  return (
    <article class="wt-title" aria-label={title.name}>
      <img src={api.artUrl(title.id, "cover.svg")} alt="" />
      <div>
        <h2>
          {title.name}{" "}
          <span class="wt-tag">{least === most ? least : `${least}–${most}`} players</span>
        </h2>
        <p>
          {title.blurb} <small>{title.credit}</small>
        </p>
        <Problem refusal={error} />
        <div class="wt-buttons">
          <button type="button" class="wt-button wt-primary" onClick={() => play(planFor(title))}>
            <Icon name="play" /> Play now
          </button>
          {guided && (
            <button type="button" class="wt-button" onClick={() => play(lessonFor(title, guided))}>
              Learn
            </button>
          )}
          <InviteButton label="Invite" title={title} plan={planFor(title)} />
          <a class="wt-button" href={links.setup(title.id)}>
            Set up
          </a>
        </div>
        <nav aria-label={`More of ${title.name}`}>
          <a href={links.rules(title.id)}>Rules</a>
          <a href={links.odds(title.id)}>Odds</a>
          {hasLab && <a href={links.lab(title.id)}>Lab</a>}
          {title.takes_forces && <a href={links.builder(title.id)}>Build a force</a>}
          {title.has_editor && <a href={links.editor(title.id)}>Draw a battlefield</a>}
          {title.real_table && (
            <button type="button" onClick={() => setUpRealTable(title)}>
              Real table
            </button>
          )}
          {title.has_cards && !title.takes_forces && (
            <button type="button" onClick={() => setPrinting(true)}>
              Print cards
            </button>
          )}
        </nav>
      </div>
      {printing && (
        <PrintDialog {...{ title, house, onHouse }} onClose={() => setPrinting(false)} />
      )}
    </article>
  );
}

function SavedGame({ game, title }: { game: GameSummary; title: TitleInfo | undefined }) {
  const seats = game.seats.map((seat, at) => ({ ...seat, name: game.names[at] || seat.name }));
  const [waiting, ours] = [awaited(game), waitsForUs(game)];
  return (
    <a href={linkTo(game)}>
      {title && <img src={api.artUrl(title.id, "cover.svg")} alt="" />}
      <span>
        <b>
          {title?.name ?? game.game}: {game.scenario}
        </b>
        <small>
          {isWithOthers(game) && `${namesOf(seats, [...seats.keys()])} · `}
          {game.status} · {ago(Date.now() / 1000 - game.updated)}
        </small>
      </span>
      {game.over ? (
        <span class="wt-tag">{verdict(seats, game.winners)} · replay</span>
      ) : (
        <span class={ours ? "wt-seat" : "wt-tag"}>
          {waiting.length
            ? `${namesOf(seats, waiting)} to ${game.begun ? "play" : "get ready"}`
            : "Watch"}
        </span>
      )}
    </a>
  );
}
