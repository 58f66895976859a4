/** Short names for the types generated from the server's schema (`npm run types`). */

import type { components } from "./schema";

type Schemas = components["schemas"];

export type Action = Schemas["Action"];
export type CatalogueInfo = Schemas["CatalogueInfo"];
export type CheckedForce = Schemas["CheckedForce"];
export type Choice = Schemas["Choice"];
export type Created = Schemas["Created"];
export type Cue = Schemas["Cue"];
export type Decision = Schemas["Decision"];
export type Deployment = Schemas["Deployment"];
export type Distance = Schemas["Distance"];
export type Die = Schemas["Die"];
export type Faces = Schemas["Faces"];
export type Fact = Schemas["Fact"];
export type FileText = Schemas["FileText"];
export type Force = Schemas["Force"];
export type ForceInfo = Schemas["ForceInfo"];
export type Frame = Schemas["Frame"];
export type Frames = Schemas["Frames"];
export type GameEvent = Schemas["Event"];
export type GameSummary = Schemas["GameSummary"];
export type Gear = Schemas["Gear"];
export type Group = Schemas["Group"];
export type Heading = Schemas["Heading"];
export type Hotspot = Schemas["Hotspot"];
export type LogLine = Schemas["LogLine"];
export type NewGame = Schemas["NewGame"];
export type NumberParam = Schemas["Number"];
export type Offer = Schemas["Offer"];
export type OptionInfo = Schemas["OptionInfo"];
export type Panel = Schemas["Panel"];
export type Place = Schemas["Place"];
export type Pointer = Schemas["Pointer"];
export type Part = Schemas["Part"];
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
export type Unit = Schemas["Unit"];
export type UnitReport = Schemas["UnitReport"];
export type UnitType = Schemas["UnitType"];
export type Verdict = Schemas["Verdict"];

export type Answer = Record<string, unknown>;
/** Values by the id of their option. */
export type Options = Record<string, unknown>;
export type Param = NonNullable<Action["params"]>[number];
export type SceneNode = Scene["nodes"][number];
export type Shape = NonNullable<ScreenRequest["shape"]>;
