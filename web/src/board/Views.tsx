import type { TableView } from "../api/types";
import type { Pointing } from "./Nodes";

/** Buttons that move the board between the tables of one game. */
export function Views({ views, pointing }: { views: TableView[]; pointing: Pointing }) {
  if (!views.length) return null;
  return (
    <nav class="wt-tools wt-views" aria-label="Tables">
      {views.map(({ label, focus, shown = false, in_play }) => (
        <button
          key={focus}
          type="button"
          aria-pressed={shown}
          title={in_play ? "Play is on this table" : "Look at this table"}
          onClick={() => pointing.point({ label, focus })}
        >
          <span aria-hidden="true">{in_play && "▸ "}</span>
          {label}
        </button>
      ))}
    </nav>
  );
}
