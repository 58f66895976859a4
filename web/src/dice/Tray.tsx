import type { Playback } from "../board/playback";
import { useStore } from "../lib/store";
import { classes, seatClass } from "../lib/text";
import { Dice } from "./Dice";

/** Where dice land while a move is shown. The caption says the same in words. */
export function Tray({ playback }: { playback: Playback }) {
  const { roll } = useStore(playback);
  return (
    <div class={classes("wt-tray", seatClass(roll?.seat))} aria-hidden="true">
      {roll && <Dice key={roll.key} dice={roll.dice} tumbling={!roll.brief} />}
    </div>
  );
}
