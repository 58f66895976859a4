import { useEffect, useState } from "preact/hooks";
import { editorRoutes } from "../api/routes";
import type { Drawing, Figure, Look, Palette, TitleInfo } from "../api/types";
import { useLoaded } from "../lib/tasks";

/** So that typing, or holding a key down, asks once. */
const PAUSE_MS = 120;
const UNKNOWN: Look = { name: "Figure", radius: 0.5 };

const kindOf = ({ layer, values }: Pick<Figure, "layer" | "values">) =>
  JSON.stringify([layer, values]);

/** The server's latest word on a drawing. A new figure looks like its tool until that comes. */
export function useReview(title: TitleInfo, palette: Palette, drawing: Drawing) {
  const now = JSON.stringify(drawing);
  const [asked, setAsked] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(now), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [now]);
  const { value, error } = useLoaded(asked, async () => {
    const judged: Drawing = JSON.parse(asked);
    const review = await editorRoutes(title).check(judged);
    const looks = new Map(judged.figures.map((each) => [kindOf(each), review.looks[each.id ?? 0]]));
    return { asked, review, looks };
  });
  const lookOf = (figure: Figure): Look =>
    value?.looks.get(kindOf(figure)) ??
    palette.tools.find((tool) => kindOf(tool) === kindOf(figure))?.look ??
    value?.review.looks[figure.id ?? 0] ??
    palette.tools.find((tool) => tool.layer === figure.layer)?.look ??
    UNKNOWN;
  return { review: value?.review, error, lookOf, busy: !error && value?.asked !== now };
}
