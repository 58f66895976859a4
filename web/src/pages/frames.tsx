/** What a page about one title or one game needs before it can be drawn. */

import type { ComponentChildren, ComponentType } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as api from "../api/routes";
import type { GameSummary, TitleInfo } from "../api/types";
import { loadArt } from "../board/art";
import { Costume } from "../board/costume";
import { useLoaded } from "../lib/tasks";
import { WithRules } from "../rules/Reference";
import { Pending } from "../ui/Page";

export interface TitleProps {
  title: TitleInfo;
}

export interface GameProps extends TitleProps {
  game: GameSummary;
}

interface FrameProps<Props> {
  id: string;
  View: ComponentType<Props>;
}

async function loadTitle(id: string) {
  const title = await api.title(id);
  await loadArt(id);
  return title;
}

function Dressed({ title, children }: TitleProps & { children: ComponentChildren }) {
  const [guest, wear] = useState("");
  const costume = useMemo(() => ({ guest, wear }), [guest]);
  return (
    <div class={guest ? `game-${guest} host-${title.id}` : `game-${title.id}`}>
      <Costume.Provider value={costume}>
        <WithRules title={title}>{children}</WithRules>
      </Costume.Provider>
    </div>
  );
}

export function TitleFrame({ id, View }: FrameProps<TitleProps>) {
  const { value: title, error } = useLoaded(id, () => loadTitle(id));
  if (!title) return <Pending error={error} />;
  return (
    <Dressed title={title}>
      <View title={title} />
    </Dressed>
  );
}

export function GameFrame({ id, View }: FrameProps<GameProps>) {
  const { value, error } = useLoaded(id, async () => {
    const game = await api.game(id);
    return { game, title: await loadTitle(game.game) };
  });
  if (!value) return <Pending error={error} />;
  return (
    <Dressed title={value.title}>
      <View {...value} />
    </Dressed>
  );
}
