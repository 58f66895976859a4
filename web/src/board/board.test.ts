import { expect, test } from "vitest";
import type { Frame, GameEvent } from "../api/types";
import { WAVE_MS } from "../dice/waves";
import { beatsOf, script } from "./beats";
import { keyframes, nearestTurn } from "./placement";

const frame = (...events: Partial<GameEvent>[]): Frame => ({
  move: 1,
  seat: 0,
  status: "",
  scene: { width: 1, height: 1, nodes: [] },
  events: events.map((event) => ({ rule: "rule", text: "", ...event })),
});
const kinds = (moved: Frame) =>
  beatsOf(moved).map((beat) =>
    beat.frame ? "scene" : beat.roll ? "dice" : (beat.cue?.kind ?? "line"),
  );

test("a piece turns the short way round", () => {
  expect(nearestTurn(270, 0)).toBe(-90);
  expect(nearestTurn(0, 270)).toBe(360);
  expect(nearestTurn(90, 180)).toBe(90);
});

test("a piece follows its path at an even pace, unless it stood somewhere else", () => {
  const at = (x: number, y: number) => ({ x, y, angle: 0, scale: 1 });
  const path: [number, number][] = [
    [0, 0],
    [0, 3],
    [1, 3],
  ];
  const frames = keyframes(at(0, 0), at(1, 3), path);
  expect(frames.map(({ offset }) => offset)).toEqual([0, 0.75, 1]);
  expect(frames[1]?.transform).toContain("translate(0px, 3px)");
  expect(keyframes(at(0.5, 3), at(1, 3), path)).toHaveLength(2);
  expect(kinds(frame({ cue: { kind: "walk", target: "A1", path } }))).toEqual(["scene", "line"]);
});

test("the scene does not give away a roll before it lands", () => {
  const shot = { dice: [{ sides: 6, face: 4 }], cue: { kind: "shot" as const, target: "ship" } };
  expect(kinds(frame({}, shot, {}))).toEqual(["line", "dice", "shot", "scene", "line"]);
  expect(kinds(frame({ cue: { kind: "pulse", target: "ship" } }))).toEqual(["scene", "pulse"]);
});

test("each wave of a cascade gets its own time", () => {
  const time = (wave: number) =>
    beatsOf(
      frame({
        dice: [
          { sides: 8, face: 1 },
          { sides: 8, face: 5, wave },
        ],
      }),
    )[0]?.ms ?? 0;
  expect(time(1) - time(0)).toBe(WAVE_MS);
});

test("a quiet last move keeps nobody waiting, and one before it is shown", () => {
  const waits = script([frame({}), frame({})]).map((beat) => beat.ms > 0);
  expect(waits).toEqual([true, false, false, false]);
});

test("a fleet's many moves are sped up to four seconds, and one move is not", () => {
  const moved = frame({ cue: { kind: "shot", target: "ship" } });
  moved.scene.measured = { frame: [0, 0, 1, 1] };
  const time = (count: number) =>
    script(Array(count).fill(moved)).reduce((sum, beat) => sum + beat.ms, 0);
  expect(time(1)).toBe(520);
  expect(time(18)).toBeGreaterThan(3500);
  expect(time(18)).toBeLessThanOrEqual(4000);
});
