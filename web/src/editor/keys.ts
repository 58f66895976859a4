/** What the keys do while the canvas has the focus. */

import type { Easel } from "./easel";
import { GRID, type Spot } from "./figures";
import type { Hand } from "./hand";

export const TURN = 15;

const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function onKey(easel: Easel, hand: Hand, event: KeyboardEvent) {
  const { key, shiftKey } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { trail, tool } = easel.state;
  const [arrow, step] = [ARROWS[key], shiftKey ? 8 * GRID : GRID];
  const acts: Record<string, () => void> = {
    " ": () => easel.tap(hand.cursor),
    enter: () => (easel.canFinish ? easel.finish() : easel.tap(hand.cursor)),
    escape: () => easel.take(trail.length ? tool : undefined),
    delete: () => (trail.length ? easel.undo() : easel.remove()),
    n: () => hand.seek(nextFigure(easel, shiftKey ? -1 : 1)),
    c: () => selectCorner(easel),
    r: () => easel.turn(shiftKey ? -TURN : TURN),
    d: () => easel.duplicate(),
    m: () => easel.mirror(),
    "+": () => hand.zoom(1.4),
    "-": () => hand.zoom(1 / 1.4),
    f: () => hand.fit(),
  };
  const act = acts[{ Backspace: "delete", "=": "+" }[key] ?? key.toLowerCase()];
  if (arrow) hand.steer([arrow[0] * step, arrow[1] * step]);
  act?.();
  if (arrow || act) event.preventDefault();
}

function nextFigure(easel: Easel, step: number): number | undefined {
  const { drawing, selected } = easel.state;
  const place = drawing.figures.findIndex(({ id }) => id === selected[0]);
  return drawing.figures.at(place < 0 && step < 0 ? -1 : (place + step) % drawing.figures.length)
    ?.id;
}

/** The next one, and after the last the whole figure again. */
function selectCorner(easel: Easel) {
  const { selected, corner = -1 } = easel.state;
  const count = easel.selection?.points.length ?? 0;
  if (count > 1) easel.select(selected, corner + 1 < count ? corner + 1 : undefined);
}
