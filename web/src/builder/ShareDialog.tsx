import { useRef, useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, TitleInfo } from "../api/types";
import { download } from "../lib/browser";
import { links } from "../lib/router";
import { useLoaded } from "../lib/tasks";
import { fileStem } from "../lib/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { packed } from "./link";

interface Props {
  title: TitleInfo;
  force: Force;
  /** What to call the file. */
  name: string;
  onClose: () => void;
}

export function ShareDialog({ title, force, name, onClose }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState(
    "It holds the whole force. A friend who cannot reach this server can paste it under Open in their own builder.",
  );
  const { value, error } = useLoaded(JSON.stringify(force), async () => ({
    link: new URL(links.sharedForce(title.id, await packed(force)), location.href).href,
    toml: await titleRoutes(title).toml(force),
  }));
  const stem = fileStem(name) ?? `${title.id}-force`;
  async function copy(link: string) {
    try {
      await navigator.clipboard.writeText(link);
      setNote("Copied.");
    } catch {
      field.current?.select();
      setNote("This browser keeps its clipboard shut. The link is selected for you to copy.");
    }
  }
  return (
    <Dialog title="Share or export" onClose={onClose}>
      <Problem refusal={error} />
      {value && (
        <div class="wt-share">
          <label class="wt-field">
            <span>Link</span>
            <input
              ref={field}
              readOnly
              value={value.link}
              onFocus={() => field.current?.select()}
            />
          </label>
          <output class="wt-quiet">{note}</output>
          <Button icon="link" onClick={() => copy(value.link)}>
            Copy the link
          </Button>
          <label class="wt-field">
            <span>Force file</span>
            <textarea readOnly rows={9} wrap="off" value={value.toml} />
          </label>
          <Button
            icon="download"
            onClick={() => download(`${stem}.toml`, value.toml, "application/toml")}
          >
            Export the file
          </Button>
        </div>
      )}
    </Dialog>
  );
}
