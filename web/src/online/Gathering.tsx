import { useEffect, useState } from "preact/hooks";
import { follow } from "../api/live";
import { useStore } from "../lib/store";
import type { GameProps } from "../pages/frames";
import { Dialog } from "../ui/Dialog";
import { Company } from "./company";
import { People } from "./People";
import { Presence } from "./Presence";

/** Players, links and chat for a real table, where no bot can stand in. */
export function Gathering({ game, reload }: GameProps) {
  const [company] = useState(() => new Company(game, reload));
  const { room } = useStore(company);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const ignore = () => {};
    return follow(game, ignore, ignore, company.refresh);
  }, [company]);
  if (!room) return null;
  return (
    <>
      <Presence company={company} room={room} onOpen={() => setOpen(true)} />
      {open && (
        <Dialog title="Players and chat" large onClose={() => setOpen(false)}>
          <People company={company} room={room} playing={false} />
        </Dialog>
      )}
    </>
  );
}
