/** What a page about one title or one game needs before it can be drawn. */

import type { ComponentChildren, ComponentType } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as api from "../api/routes";
import type { GameSummary, TitleInfo } from "../api/types";
import { loadArt } from "../board/art";
import { Costume } from "../board/costume";
import { useLoaded } from "../lib/tasks";
import { WaitingRoom } from "../online/WaitingRoom";
import { WithRules } from "../rules/Reference";
import { Pending } from "../ui/Page";

export interface TitleProps {
  title: TitleInfo;
}

export interface GameProps extends TitleProps {
  game: GameSummary;
  /** Asks again what this browser holds. If that has changed, the page starts afresh. */
  reload: () => void;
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
  const [loads, setLoads] = useState(0);
  const { value, error } = useLoaded(`${id} ${loads}`, async () => {
    const game = await api.game(id);
    return { game, title: await loadTitle(game.game) };
  });
  if (!value) return <Pending error={error} />;
  const { begun, tokens } = value.game;
  const Shown = begun ? View : WaitingRoom;
  return (
    <Dressed title={value.title}>
      <Shown key={tokens.join()} {...value} reload={() => setLoads((count) => count + 1)} />
    </Dressed>
  );
}
