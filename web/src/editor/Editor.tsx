/** The battlefield editor. It knows no game: the palette says what there is, and the server judges. */

import { useState } from "preact/hooks";
import { editorRoutes, titleRoutes } from "../api/routes";
import type { EditorInfo, TitleInfo } from "../api/types";
import { download, useUndoKeys } from "../lib/browser";
import { go, links, usePageTitle } from "../lib/router";
import { startGame } from "../lib/starting";
import { useStore } from "../lib/store";
import { useLoaded, useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { RuleLink } from "../rules/RuleLink";
import { keepPlan, keptPlan, newGame, planFor } from "../setup/plan";
import { Button } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { Canvas } from "./Canvas";
import { KeysDialog, OpenDialog, OptionsDialog } from "./dialogs";
import { Easel } from "./easel";
import { Hand } from "./hand";
import { SelectionSettings, TableSettings } from "./Inspector";
import { useReview } from "./review";
import { Toolbox } from "./Toolbox";

export function Editor({ title }: { title: TitleInfo }) {
  const { value: info, error } = useLoaded(title.id, editorRoutes(title).info);
  return info ? <Studio {...{ title, info }} /> : <Pending error={error} />;
}

function Studio({ title, info }: { title: TitleInfo; info: EditorInfo }) {
  const routes = editorRoutes(title);
  const [easel] = useState(() => new Easel(title.id, info));
  const [hand] = useState(() => new Hand(easel));
  const { drawing, past, future, trail } = useStore(easel);
  const { review, error, lookOf, busy } = useReview(title, info.palette, drawing);
  const [dialog, setDialog] = useState<"open" | "options" | "keys">();
  const task = useTask();
  usePageTitle(`${title.name} battlefield editor`);
  useUndoKeys(easel);

  const { selection } = easel;
  const flaws = review?.flaws ?? [];
  const close = () => setDialog(undefined);
  async function file() {
    const stem = drawing.base.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-");
    return { name: `${stem ?? "battlefield"}.toml`, text: await routes.toml(drawing) };
  }
  async function scenario() {
    const written = await file();
    return { ...(await titleRoutes(title).readScenario(written, {})), file: written };
  }
  const save = async () => {
    const { name, text } = await file();
    download(name, text, "application/toml");
  };
  const setUp = async () => {
    keepPlan(title, planFor(title, await scenario(), keptPlan(title)));
    go(links.setup(title.id));
  };
  const play = async () => startGame(newGame(title, planFor(title, await scenario())));
  const generate = async () => easel.open(await routes.random(drawing));

  return (
    <div class="wt-editor" aria-busy={busy}>
      <header class="wt-bar">
        <a class="wt-icon-button" href={links.home} aria-label="All games" title="All games">
          <Icon name="back" />
        </a>
        <div class="wt-bar-title">
          <h1>{title.name} editor</h1>
          <span>{drawing.base.name}</span>
        </div>
        <IconButton icon="keys" label="Keys" onClick={() => setDialog("keys")} />
        <IconButton
          icon="undo"
          label="Undo"
          off={!past.length && !trail.length}
          onClick={() => easel.undo()}
        />
        <IconButton icon="redo" label="Redo" off={!future.length} onClick={() => easel.redo()} />
      </header>
      <main>
        <Toolbox easel={easel} />
        <Canvas {...{ easel, hand, review, lookOf }} />
        <div class="wt-editor-hint">
          <output id="wt-editor-hint">{hintFor(easel)}</output>
          {trail.length > 0 && (
            <Button icon="check" primary off={!easel.canFinish} onClick={() => easel.finish()}>
              Finish
            </Button>
          )}
        </div>
        <aside aria-label="Settings">
          <Problem refusal={task.error ?? error} />
          {flaws.length > 0 && (
            <ul aria-label={counted(flaws.length, "problem")} aria-live="polite">
              {flaws.map(({ message, rule, figures: [first] = [] }, place) => (
                <li key={place} class="wt-problem">
                  <Icon name="warning" />
                  <span>{message}</span>
                  {rule && <RuleLink rule={rule} about="this problem" />}
                  {first !== undefined && first !== selection?.id && (
                    <button type="button" class="wt-link" onClick={() => hand.seek(first)}>
                      Show
                    </button>
                  )}
                </li>
              ))}
            </ul>
          )}
          {easel.chosen.length ? (
            <SelectionSettings {...{ easel, lookOf }} />
          ) : (
            <TableSettings
              {...{ title, easel, hand, lookOf }}
              onOptions={() => setDialog("options")}
            />
          )}
        </aside>
        <footer class="wt-toolbar">
          <Button icon="folder" onClick={() => setDialog("open")}>
            Open
          </Button>
          <Button icon="die" onClick={() => task.run(generate)}>
            Random
          </Button>
          <Button icon="download" onClick={() => task.run(save)}>
            Download
          </Button>
          <Button icon="flag" off={flaws.length > 0} onClick={() => task.run(setUp)}>
            Set up
          </Button>
          <Button icon="play" primary off={flaws.length > 0} onClick={() => task.run(play)}>
            Play
          </Button>
        </footer>
      </main>
      {dialog === "options" && (
        <OptionsDialog {...{ title, easel }} sizing={info.sizing} onClose={close} />
      )}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "open" && (
        <OpenDialog
          title={title}
          blank={info.blank}
          onOpen={(opened) => {
            easel.open(opened);
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}

function hintFor(easel: Easel): string {
  const { tool, selection } = easel;
  const { trail, drawing } = easel.state;
  if (trail.length) return `Tap the next point${easel.canFinish ? ", or finish" : ""}.`;
  if (tool && easel.tracing)
    return `${tool.look.name}: drag to draw it, or tap its corners in turn.`;
  if (tool) return `${tool.look.name}: tap where it goes.`;
  if (selection?.points.length === 1) return "Drag it to move it.";
  if (selection) return "Drag it, or a corner. A small dot pulls out a new corner.";
  if (easel.chosen.length) return "Drag one to move them all.";
  if (drawing.figures.length) return "Tap a figure, drag a box round several, or pick a tool.";
  return "Pick a tool, or press Random for a whole battlefield.";
}
