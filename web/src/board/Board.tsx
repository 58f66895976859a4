import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene, Shape } from "../api/types";
import { type Size, useKeys, useSize } from "../lib/browser";
import { useStore } from "../lib/store";
import { type Camera, useTransform } from "./camera";
import { useCostume } from "./costume";
import { beginDrag } from "./drag";
import { Effect } from "./Effect";
import { Hand } from "./hand";
import { FloorContext, Nodes, PIXEL, type Pointing, PointingContext } from "./Nodes";
import { shapeOf } from "./placement";
import type { Playback } from "./playback";
import { shortcutFor } from "./shortcuts";
import { Stage, StageContext } from "./stage";
import { Carried, Floors, Ruler, SelectionBox, Tools } from "./Tools";
import { Views } from "./Views";

interface Props {
  /** Shown whenever the playback has no scene of its own. */
  scene: Scene | undefined;
  /** Changes when `scene` is of another position, and not when it only shows another draft. */
  position: unknown;
  playback: Playback;
  pointing?: Pointing;
  onShape: (shape: Shape) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function Board({ scene: still, onShape, children, ...rest }: Props) {
  const { scene = still } = useStore(rest.playback);
  const [ref, size] = useSize();
  const shape = size && shapeOf(size);
  const dressed = useCostume(scene?.guest);
  useEffect(() => {
    if (shape) onShape(shape);
  }, [shape, onShape]);
  const colors = scene?.colors ?? [];
  useLayoutEffect(() => {
    const { style } = ref.current?.closest<HTMLElement>('[class^="game-"]') ?? {};
    for (const [seat, color] of colors.entries()) style?.setProperty(`--seat-${seat}`, color);
    return () => {
      for (const seat of colors.keys()) style?.removeProperty(`--seat-${seat}`);
    };
  }, [colors.join()]);
  return (
    <div class="wt-board" ref={ref} data-shape={shape}>
      {scene && size && dressed && (
        <Drawing key={tableOf(scene)} scene={scene} size={size} {...rest} />
      )}
      {scene?.views && rest.pointing && <Views views={scene.views} pointing={rest.pointing} />}
      {children}
    </div>
  );
}

/** Each table has a camera of its own, and no piece glides from one to another. */
const tableOf = ({ views, guest }: Scene) => guest && views?.find(({ shown }) => shown)?.label;

type DrawingProps = Pick<Props, "position" | "playback" | "pointing"> & {
  scene: Scene;
  size: Size;
};

function Drawing({ scene, size, position, playback, pointing }: DrawingProps) {
  const { scene: played, cues, playing, walks = [] } = playback.state;
  const { measured } = scene;
  const ref = useRef<SVGSVGElement>(null);
  const [stage] = useState(() => new Stage());
  const [hand] = useState(() => new Hand(stage));
  const { camera } = stage;
  const cue = cues.at(-1)?.cue;
  stage.walks = walks;
  hand.pointing = playing ? undefined : pointing;
  hand.boxHandle = pointing && measured?.box;
  const [wanted, setWanted] = useState(Infinity);
  const floors = measured?.floors ?? [];
  hand.floor = (floors.findLast(({ level }) => level <= wanted) ?? floors[0])?.level;
  useLayoutEffect(() => {
    if (typeof measured?.floor === "number") setWanted(measured.floor);
  }, [measured?.floor]);

  useLayoutEffect(() => {
    camera.watch(scene, size);
    if (ref.current) hand.refocus(ref.current);
  }, [scene, size]);
  useLayoutEffect(() => {
    hand.release();
    stage.advance(scene, played !== undefined);
  }, [played ?? position, scene.width, scene.height]);
  useLayoutEffect(() => {
    camera.reveal((measured?.spotlight ?? []).map(([x = 0, y = 0]) => ({ x, y })));
  }, [String(measured?.spotlight)]);

  useLayoutEffect(() => {
    if (measured && cue) stage.attend(cue);
  }, [cue]);
  useKeys(({ key, repeat, target }) => {
    const board = ref.current;
    if (!board || !hand.pointing || repeat || target instanceof HTMLSelectElement) return;
    const hotspot = shortcutFor(scene, key);
    if (!hotspot) return;
    const group = board.querySelector<SVGGElement>(`[data-key="${CSS.escape(hotspot.key ?? "")}"]`);
    if (measured && group) hand.reveal(group, board);
    hand.pointing.point(hotspot);
  });

  return (
    <StageContext.Provider value={stage}>
      {measured && <Tools camera={camera} hand={hand} selectable={!!hand.boxHandle} />}
      {floors.length > 0 && <Floors floors={floors} shown={hand.floor} onShow={setWanted} />}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold a drawing. */}
      <svg
        ref={ref}
        class="wt-scene"
        role="group"
        aria-label="Board"
        onPointerDown={(event) => {
          if (!measured) playback.skip();
          if (!beginDrag(event, event.currentTarget) && measured)
            hand.press(event, event.currentTarget);
        }}
        {...(measured && asTable(hand, playback, measured.tap))}
      >
        <PointingContext.Provider value={hand.pointing}>
          <Viewed camera={camera}>
            <FloorContext.Provider value={hand.floor ?? 0}>
              <Nodes nodes={scene.nodes} />
            </FloorContext.Provider>
          </Viewed>
          {measured && <Ruler camera={camera} hand={hand} />}
          {measured?.dock && (
            <g class="wt-dock" transform={`translate(${size.width / 2} ${size.height})`}>
              <Nodes nodes={measured.dock} unit={PIXEL} />
            </g>
          )}
        </PointingContext.Provider>
        {cues.map(({ key, cue }) => (
          <Effect key={key} cue={cue} />
        ))}
      </svg>
      {measured && <Carried camera={camera} hand={hand} />}
      {measured && <SelectionBox camera={camera} hand={hand} />}
    </StageContext.Provider>
  );
}

type On<E extends Event> = E & { currentTarget: SVGSVGElement };

function asTable(hand: Hand, playback: Playback, tap: string | undefined) {
  return {
    tabindex: 0,
    "data-measured": true,
    onWheel: (event: On<WheelEvent>) => hand.wheel(event, event.currentTarget),
    onKeyDown: (event: On<KeyboardEvent>) => hand.key(event, event.currentTarget),
    onFocusCapture: (event: On<FocusEvent>) =>
      hand.focus(event.target as SVGGElement, event.currentTarget),
    onClickCapture: (event: On<MouseEvent>) => {
      if (!hand.isTap(event)) event.stopPropagation();
      else if (playback.state.playing) playback.skip();
      else if (tap && event.detail && !(event.target as Element).closest("[role=button], .wt-dock"))
        hand.tap(event, event.currentTarget, tap);
    },
  };
}

/** Maps the scene's units to the board's pixels. */
function Viewed({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  const placed = useTransform(camera, ({ x, y, scale }) => `translate(${x} ${y}) scale(${scale})`);
  return (
    <g class="wt-view" {...placed}>
      {children}
    </g>
  );
}
