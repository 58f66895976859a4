import type { SceneNode } from "../api/types";
import { Nodes } from "../board/Nodes";

export const viewBoxOf = ([left = 0, top = 0, right = 1, bottom = 1]: number[]) =>
  `${left} ${top} ${right - left} ${bottom - top}`;

export function Picture({ frame, nodes }: { frame: number[]; nodes: SceneNode[] }) {
  return (
    <svg class="wt-scene" viewBox={viewBoxOf(frame)} aria-hidden="true">
      <Nodes nodes={nodes} />
    </svg>
  );
}
