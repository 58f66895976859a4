import "@fontsource-variable/exo-2";
import "./styles/index.css";
import { type ComponentType, render } from "preact";
import * as api from "./api/routes";
import type { TitleInfo } from "./api/types";
import { useRoute } from "./lib/router";
import { useLoaded } from "./lib/tasks";
import { Home } from "./pages/Home";
import { Replay } from "./pages/Replay";
import { Rules } from "./pages/Rules";
import { Setup } from "./pages/Setup";
import { Table } from "./pages/Table";
import { GameFrame } from "./table/GameFrame";
import { Pending } from "./ui/Page";

function TitleFrame({ id, View }: { id: string; View: ComponentType<{ title: TitleInfo }> }) {
  const { value, error } = useLoaded(id, () => api.title(id));
  return value ? <View title={value} /> : <Pending error={error} />;
}

function App() {
  const [page, id] = useRoute();
  const key = `${page}/${id}`;
  switch (page) {
    case "":
      return <Home />;
    case "new":
      return <TitleFrame key={key} id={id} View={Setup} />;
    case "rules":
      return <TitleFrame key={key} id={id} View={Rules} />;
    case "play":
      return <GameFrame key={key} id={id} View={Table} />;
    case "replay":
      return <GameFrame key={key} id={id} View={Replay} />;
    default:
      return <Pending error={{ message: "There is no page at this address." }} />;
  }
}

render(<App />, document.getElementById("app") as HTMLElement);
