/** Short names for the types generated from the server's schema (`npm run types`). */

import type { components } from "./schema";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type CheckedForce = Schemas["CheckedForce"];
export type Choice = Schemas["Choice"];
export type Created = Schemas["Created"];
export type Cue = Schemas["Cue"];
export type Decision = Schemas["Decision"];
export type Die = Schemas["Die"];
export type Faces = Schemas["Faces"];
export type Fact = Schemas["Fact"];
export type Frame = Schemas["Frame"];
export type Frames = Schemas["Frames"];
export type GameEvent = Schemas["Event"];
export type GameSummary = Schemas["GameSummary"];
export type Group = Schemas["Group"];
export type Hotspot = Schemas["Hotspot"];
export type LogLine = Schemas["LogLine"];
export type NewGame = Schemas["NewGame"];
export type NumberParam = Schemas["Number"];
export type OptionInfo = Schemas["OptionInfo"];
export type Panel = Schemas["Panel"];
export type Records = Schemas["Records"];
export type Refusal = Schemas["Refusal"];
export type Rule = Schemas["Rule"];
export type ScenarioInfo = Schemas["ScenarioInfo"];
export type Scene = Schemas["Scene"];
export type Screen = Schemas["Screen"];
export type ScreenRequest = Schemas["ScreenRequest"];
export type SeatInfo = Schemas["SeatInfo"];
export type Subset = Schemas["Subset"];
export type TextNode = Schemas["Text"];
export type TitleInfo = Schemas["TitleInfo"];

export type Answer = Record<string, unknown>;
export type Param = NonNullable<Action["params"]>[number];
export type SceneNode = Scene["nodes"][number];
export type Shape = NonNullable<ScreenRequest["shape"]>;
