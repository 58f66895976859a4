import { useState } from "preact/hooks";
import { Chip } from "../answer/Chip";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import type { Card, Track } from "./api";
import type { Referee } from "./referee";

/** A wider range is typed. */
const MOST_CHIPS = 12;

interface Props {
  referee: Referee;
  card: Card;
  onClose: () => void;
}

/** Every number on a card. Each change is an entry of its own, which Undo takes back. */
export function Correction({ referee, card, onClose }: Props) {
  const { sheet, waiting, offline, problem } = referee.state;
  const set = ({ key, value: now }: Track, value: number) =>
    value === now || referee.rule({ action: "correct", card: card.id, track: key, value });
  return (
    <Dialog title={`Correct ${card.name}`} onClose={onClose}>
      <Problem refusal={problem} />
      {waiting && offline && <output>No signal. Your entry is waiting to be sent.</output>}
      {!!sheet?.corrections_due && <output>It takes effect when this action is finished.</output>}
      {card.tracks?.map((track) => (
        <fieldset key={track.key} class="wt-param" disabled={!!waiting || sheet?.over}>
          <legend>{track.label}</legend>
          <Values key={track.value} track={track} onSet={(value) => set(track, value)} />
        </fieldset>
      ))}
    </Dialog>
  );
}

function Values({ track, onSet }: { track: Track; onSet: (value: number) => void }) {
  const { label, value, least = 0, most } = track;
  const names = track.look === "flag" ? ["No", "Yes"] : (track.names ?? []);
  const [typed, setTyped] = useState(String(value));
  if (names.length || most - least <= MOST_CHIPS) {
    return Array.from({ length: most - least + 1 }, (_, step) => (
      <Chip key={step} chosen={least + step === value} onClick={() => onSet(least + step)}>
        {names[step] ?? least + step}
      </Chip>
    ));
  }
  return (
    <form
      class="wt-buttons"
      onSubmit={(event) => {
        event.preventDefault();
        onSet(Number(typed));
      }}
    >
      <input
        type="number"
        aria-label={label}
        required
        min={least}
        max={most}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="wt-button">
        Set
      </button>
    </form>
  );
}
