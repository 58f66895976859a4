import "@fontsource-variable/exo-2";
import "./styles/index.css";
import { render } from "preact";
import { Builder } from "./builder/Builder";
import { Companion } from "./companion/Companion";
import { Editor } from "./editor/Editor";
import { LabPage } from "./lab/LabPage";
import { useRoute } from "./lib/router";
import { OddsPage } from "./odds/OddsPage";
import { Gathering } from "./online/Gathering";
import { Join } from "./online/Join";
import { GameFrame, type GameProps, TitleFrame } from "./pages/frames";
import { Home } from "./pages/Home";
import { Replay } from "./pages/Replay";
import { Rules } from "./pages/Rules";
import { Setup } from "./pages/Setup";
import { Table } from "./pages/Table";
import { ReviewPage } from "./review/ReviewPage";
import { REAL_TABLE } from "./setup/plan";
import { Pending } from "./ui/Page";

function Play(props: GameProps) {
  const { id, mode, tokens, watch_token } = props.game;
  if (mode !== REAL_TABLE) return <Table {...props} />;
  return (
    <Companion
      id={id}
      token={tokens.find(Boolean) ?? watch_token}
      watching={!tokens.some(Boolean)}
      company={<Gathering {...props} />}
    />
  );
}

function App() {
  const [page, id, token = ""] = useRoute();
  const key = `${page}/${id}`;
  switch (page) {
    case "":
      return <Home />;
    case "new":
      return <TitleFrame key={key} id={id} View={Setup} />;
    case "build":
      return <TitleFrame key={key} id={id} View={Builder} />;
    case "edit":
      return <TitleFrame key={key} id={id} View={Editor} />;
    case "odds":
      return <TitleFrame key={key} id={id} View={OddsPage} />;
    case "lab":
      return <TitleFrame key={key} id={id} View={LabPage} />;
    case "rules":
      return <TitleFrame key={key} id={id} View={Rules} />;
    case "play":
      return <GameFrame key={key} id={id} View={Play} />;
    case "table":
      return <Companion key={key} id={id} token={token} />;
    case "join":
      return <Join key={`${key}/${token}`} id={id} token={token} />;
    case "replay":
      return <GameFrame key={key} id={id} View={Replay} />;
    case "review":
      return <GameFrame key={key} id={id} View={ReviewPage} />;
    default:
      return <Pending error={{ message: "There is no page at this address." }} />;
  }
}

render(<App />, document.getElementById("app") as HTMLElement);
