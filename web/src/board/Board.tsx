import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Scene, Shape } from "../api/types";

import { type Size, useSize } from "../lib/browser";
import { useStore } from "../lib/store";

import { beginDrag } from "./drag";
import { Effect } from "./Effect";
import { Placements, useGlide } from "./glide";
import { Nodes, type Pointing, PointingContext } from "./Nodes";
import { fitted, type Placement, shapeOf, transformOf } from "./placement";
import type { Playback } from "./playback";

interface Props {
  /** Shown whenever the playback has no scene of its own. */
  scene: Scene | undefined;
  playback: Playback;
  pointing?: Pointing;
  onShape: (shape: Shape) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board({ scene: still, playback, pointing, onShape, children }: Props) {
  const { scene = still, cues, playing } = useStore(playback);
  const [ref, size] = useSize();
  const [placements] = useState(() => new Map<string, Placement>());
  const shape = size && shapeOf(size);
  useEffect(() => {
    if (shape) onShape(shape);
  }, [shape, onShape]);
  return (
    <div class="wt-board" ref={ref} onPointerDown={() => playback.skip()}>
      {scene && size && (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold a drawing.
        <svg
          class="wt-scene"
          role="group"
          aria-label="Board"
          onPointerDown={(event) => beginDrag(event, event.currentTarget)}
        >
          <Placements.Provider value={placements}>
            <PointingContext.Provider value={playing ? undefined : pointing}>
              <Camera scene={scene} board={size} />
            </PointingContext.Provider>
          </Placements.Provider>
          {cues.map(({ key, cue }) => (
            <Effect key={key} cue={cue} />
          ))}
        </svg>
      )}
      {children}
    </div>
  );
}

/** Maps the scene's units to the board's pixels. */
function Camera({ scene, board }: { scene: Scene; board: Size }) {
  const placement = fitted(scene, board);
  // The board's size is part of the id, so that resizing the window does not glide.
  const ref = useGlide(`camera ${board.width} ${board.height}`, placement);
  return (
    <g ref={ref} style={{ transform: transformOf(placement) }}>
      <Nodes nodes={scene.nodes} />
    </g>
  );
}
