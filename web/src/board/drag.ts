/** Dragging a piece onto a hotspot, by mouse, pen or touch. */

/** A press that moves fewer pixels than this is a tap. */
const SLOP = 8;

export function under(
  event: PointerEvent,
  selector: string,
  except?: Element,
): SVGGElement | undefined {
  return document
    .elementsFromPoint(event.clientX, event.clientY)
    .map((element) => element.closest<SVGGElement>(selector))
    .find((element): element is SVGGElement => element !== null && !except?.contains(element));
}

/** If the press is on a draggable group, follows it until it is dropped, and is true. */
export function beginDrag(press: PointerEvent, board: SVGSVGElement) {
  const piece = press.button === 0 && press.isPrimary && under(press, ".draggable");
  const toScreen = piece && (piece.parentNode as SVGGElement).getScreenCTM();
  if (!piece || !toScreen) return false;
  const local = ({ clientX, clientY }: PointerEvent) =>
    new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  const start = local(press);
  const listening = new AbortController();
  let target: SVGGElement | undefined;

  const move = (event: PointerEvent) => {
    if (!board.hasAttribute("data-dragging")) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLOP) return;
      // Capture also keeps the click that ends the drag away from the piece's own hotspot.
      board.setPointerCapture(event.pointerId);
      board.toggleAttribute("data-dragging", true);
    }
    const { x, y } = local(event);
    piece.style.translate = `${x - start.x}px ${y - start.y}px`;
    target?.removeAttribute("data-over");
    target = under(event, "[data-drop]", piece);
    target?.toggleAttribute("data-over", true);
  };

  const end = (event: PointerEvent) => {
    listening.abort();
    piece.style.translate = "";
    board.removeAttribute("data-dragging");
    target?.removeAttribute("data-over");
    if (event.type === "pointerup") target?.dispatchEvent(new MouseEvent("click"));
  };

  // Otherwise a quick drag ends in a fling, and Chromium spends the next tap on stopping it.
  board.addEventListener("touchmove", (event) => event.preventDefault(), listening);
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", end, listening);
  addEventListener("pointercancel", end, listening);
  return true;
}
