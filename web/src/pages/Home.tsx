import { useState } from "preact/hooks";
import * as api from "../api/routes";
import type { GameSummary, ScenarioInfo, TitleInfo } from "../api/types";
import { setUpRealTable } from "../companion/setting";
import { remember } from "../lib/memory";
import { go, links } from "../lib/router";
import { startGame } from "../lib/starting";
import { useLoaded, useTask } from "../lib/tasks";
import { ago, namesOf, verdict } from "../lib/text";
import { newGame, planFor, REAL_TABLE } from "../setup/plan";
import { AreYouSure } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Icon, IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";

export function Home() {
  const [deletions, setDeletions] = useState(0);
  const { value, error } = useLoaded(`${deletions}`, () =>
    Promise.all([api.titles(), api.games()]),
  );
  const task = useTask();
  const [doomed, setDoomed] = useState<GameSummary>();
  if (!value) return <Pending error={error} />;
  const [titles, games] = value;

  const importRecord = (file: File) =>
    task.run(async () => go(linkTo(await api.game((await api.importGame(file)).id))));
  const remove = (game: GameSummary) =>
    task.run(async () => {
      setDoomed(undefined);
      await api.seatRoutes(game, api.heldSeats(game)[0] ?? null).remove();
      remember(game.id, null);
      setDeletions(deletions + 1);
    });

  return (
    <Page title="">
      <h1 class="wt-hero">
        Tabletop wargames, <em>with every rule enforced.</em>
      </h1>
      <div class="wt-titles">
        {titles.map((title) => (
          <TitleCard key={title.id} title={title} />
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
              <IconButton icon="trash" label="Delete this game" onClick={() => setDoomed(game)} />
            </li>
          ))}
        </ul>
      </section>
      {doomed && (
        <AreYouSure
          title="Delete this game?"
          verb="Delete"
          onSure={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            {doomed.scenario}, with {namesOf(doomed.seats, [...doomed.seats.keys()])}, will be gone
            for good.
          </p>
        </AreYouSure>
      )}
    </Page>
  );
}

const linkTo = (game: GameSummary) =>
  game.over && game.mode !== REAL_TABLE ? links.replay(game.id) : links.table(game.id);

function TitleCard({ title }: { title: TitleInfo }) {
  const { run, error } = useTask();
  const play = (scenario?: ScenarioInfo) =>
    run(() => startGame(newGame(title, planFor(title, scenario))));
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
          <button type="button" class="wt-button wt-primary" onClick={() => play()}>
            <Icon name="play" /> Play now
          </button>
          {guided && (
            <button type="button" class="wt-button" onClick={() => play(guided)}>
              Learn
            </button>
          )}
          <a class="wt-button" href={links.setup(title.id)}>
            Set up
          </a>
          {title.real_table && (
            <button type="button" class="wt-button" onClick={() => setUpRealTable(title)}>
              Real table
            </button>
          )}
          {title.takes_forces && (
            <a class="wt-button" href={links.builder(title.id)}>
              Build a force
            </a>
          )}
          {title.has_editor && (
            <a class="wt-button" href={links.editor(title.id)}>
              Draw a battlefield
            </a>
          )}
          <a class="wt-button" href={links.rules(title.id)}>
            Rules
          </a>
        </div>
      </div>
    </article>
  );
}

function SavedGame({ game, title }: { game: GameSummary; title: TitleInfo | undefined }) {
  const { seats, waiting } = game;
  const ours = waiting.some((seat) => game.tokens[seat]);
  return (
    <a href={linkTo(game)}>
      {title && <img src={api.artUrl(title.id, "cover.svg")} alt="" />}
      <span>
        <b>
          {title?.name ?? game.game}: {game.scenario}
        </b>
        <small>
          {game.status} · {ago(Date.now() / 1000 - game.updated)}
        </small>
      </span>
      {game.over ? (
        <span class="wt-tag">{verdict(seats, game.winners)} · replay</span>
      ) : (
        <span class={ours ? "wt-seat" : "wt-tag"}>
          {waiting.length ? `${namesOf(seats, waiting)} to play` : "Watch"}
        </span>
      )}
    </a>
  );
}
