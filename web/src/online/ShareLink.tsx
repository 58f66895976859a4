import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../lib/tasks";
import { Button } from "../ui/Button";
import { Problem } from "../ui/Problem";
import { roomRoutes } from "./api";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface Props {
  id: string;
  token: string;
  label: string;
  note: string;
  /** It was opened by hand, so it scrolls into view. */
  asked: boolean;
}

/** A link that passes on what a token opens, to copy or to scan. */
export function ShareLink({ id, token, label, note, asked }: Props) {
  const { value: link, error } = useLoaded(token, roomRoutes(id, token).link);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => void (asked && card.current?.scrollIntoView({ block: "nearest" })), [link]);
  if (!link) return <Problem refusal={error} />;
  async function copy(address: string) {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("Copied.");
    } catch {
      field.current?.select();
      setOutcome("It is selected for you to copy.");
    }
  }
  return (
    <div ref={card} class="wt-link-card">
      <svg viewBox={`0 0 ${link.size} ${link.size}`} role="img" aria-label={`QR code: ${label}`}>
        <path d={link.path} />
      </svg>
      <div>
        <label class="wt-field">
          <span>{label}</span>
          <input
            ref={field}
            readOnly
            value={link.address}
            onFocus={() => field.current?.select()}
          />
        </label>
        <p class="wt-quiet">{note}</p>
        <div class="wt-buttons">
          <Button icon="copy" onClick={() => copy(link.address)}>
            Copy
          </Button>
          <output class="wt-quiet">{outcome}</output>
        </div>
      </div>
      {LOOPBACK.test(new URL(link.address).hostname) && (
        <p class="wt-quiet">
          This address works only on this computer. For other devices, start the server with{" "}
          <code>wartable serve --lan</code>, or open it by its public address.
        </p>
      )}
    </div>
  );
}
