import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { ForceInfo, Offer, TitleInfo } from "../api/types";
import { DOCUMENTS, fileText } from "../lib/files";
import { useTask } from "../lib/tasks";
import { Button } from "../ui/Button";
import { AreYouSure, Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { IconButton } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { typeOf } from "./edits";
import { Portrait } from "./figures";
import { packedIn, unpacked } from "./link";
import type { Workbench } from "./workbench";

interface Props {
  title: TitleInfo;
  bench: Workbench;
  offer: Offer;
  readyMade: ForceInfo[];
  library: ForceInfo[];
  onDeleted: () => void;
  onClose: () => void;
}

const called = (force: ForceInfo) => force.name || "Unnamed force";

export function OpenDialog({ title, bench, offer, readyMade, library, onDeleted, onClose }: Props) {
  const { run, error } = useTask();
  const [doomed, setDoomed] = useState<ForceInfo>();
  const [link, setLink] = useState("");
  const routes = titleRoutes(title);
  const open: Workbench["open"] = (...what) => {
    bench.open(...what);
    onClose();
  };
  const upload = (file: File) =>
    run(async () => {
      const { force } = await routes.readForce(await fileText(file));
      open(force, `Imported ${file.name}.`);
    });
  function follow(event: Event) {
    event.preventDefault();
    run(async () => {
      const { force } = await routes.readForce(await unpacked(packedIn(link)));
      open(force, "Opened the force in the link.");
    });
  }
  const remove = ({ id }: ForceInfo) =>
    run(async () => {
      setDoomed(undefined);
      await routes.remove(id);
      onDeleted();
    });
  const row = (info: ForceInfo, saved?: ForceInfo) => (
    <li key={info.id}>
      <button
        type="button"
        class="wt-identity"
        onClick={() => open(info.force, `Opened ${called(info)}.`, saved)}
      >
        <Portrait type={typeOf(offer, info.force.unit?.[0] ?? { type: "" })} />
        <span>
          <b>
            {called(info)} {!info.legal && <span class="wt-tag">Not legal</span>}
          </b>
          <small>{info.summary}</small>
        </span>
      </button>
      {saved && (
        <IconButton icon="trash" label={`Delete ${called(info)}`} onClick={() => setDoomed(info)} />
      )}
    </li>
  );
  return (
    <>
      <Dialog title="Open a force" large onClose={onClose}>
        <div class="wt-toolbar">
          <Button icon="plus" onClick={() => open({ game: title.id }, "A new force.")}>
            New force
          </Button>
          <FileButton label="Import a file" accept={DOCUMENTS} onFile={upload} />
        </div>
        <form class="wt-paste" onSubmit={follow}>
          <input
            aria-label="A shared link"
            placeholder="Or paste a shared link"
            value={link}
            onInput={(event) => setLink(event.currentTarget.value)}
          />
          <button type="submit" class="wt-button">
            Open link
          </button>
        </form>
        <Problem refusal={error} />
        <section class="wt-forces" aria-label="Your library">
          <h3>Your library</h3>
          {!library.length && <p class="wt-quiet">Forces that you save will wait for you here.</p>}
          <ul>{library.map((info) => row(info, info))}</ul>
        </section>
        <section class="wt-forces" aria-label="Ready-made">
          <h3>Ready-made</h3>
          <ul>{readyMade.map((info) => row(info))}</ul>
        </section>
      </Dialog>
      {doomed && (
        <AreYouSure
          title="Delete this force?"
          verb="Delete"
          onSure={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{called(doomed)} will be gone from your library for good.</p>
        </AreYouSure>
      )}
    </>
  );
}
