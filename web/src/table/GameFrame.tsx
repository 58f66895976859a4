import type { ComponentChildren, ComponentType } from "preact";
import { useContext } from "preact/hooks";
import * as api from "../api/routes";
import type { GameSummary, TitleInfo } from "../api/types";
import { loadArt } from "../board/art";
import { links, usePageTitle } from "../lib/router";
import { useLoaded } from "../lib/tasks";
import { WithRules } from "../rules/Reference";
import { OpenRule } from "../rules/RuleLink";
import { Icon, IconButton } from "../ui/Icon";
import { Pending } from "../ui/Page";

export interface GameProps {
  game: GameSummary;
  title: TitleInfo;
}

/** Loads a game with its art and rules, and shows it in `View`: the table or the replay. */
export function GameFrame({ id, View }: { id: string; View: ComponentType<GameProps> }) {
  const { value, error } = useLoaded(id, async () => {
    const game = await api.game(id);
    const [title] = await Promise.all([api.title(game.game), loadArt(game.game)]);
    return { game, title };
  });
  if (!value) return <Pending error={error} />;
  return (
    <div class={`wt-game game-${value.title.id}`}>
      <WithRules title={value.title}>
        <View {...value} />
      </WithRules>
    </div>
  );
}

interface BarProps {
  heading: string;
  status: string | undefined;
  onLog: () => void;
  children?: ComponentChildren;
}

export function TopBar({ heading, status, onLog, children }: BarProps) {
  const openRule = useContext(OpenRule);
  usePageTitle(heading);
  return (
    <header class="wt-bar">
      <a class="wt-icon-button" href={links.home} aria-label="All games" title="All games">
        <Icon name="back" />
      </a>
      <div class="wt-bar-title">
        <h1>{heading}</h1>
        <p class="wt-status">{status}</p>
      </div>
      <span class="wt-narrow-only">
        <IconButton icon="log" label="Log" onClick={onLog} />
      </span>
      <IconButton icon="book" label="Rules" onClick={() => openRule("")} />
      {children}
    </header>
  );
}
