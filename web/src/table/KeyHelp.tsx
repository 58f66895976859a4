import type { Scene } from "../api/types";
import { shortcutsOf } from "../board/shortcuts";
import { Details } from "./dialogs";

type Row = [keys: string, use: string];

const ANYWHERE: Row[] = [
  ["Tab", "Go to the next control or piece"],
  ["1 to 9", "Choose that action"],
  ["Enter", "Confirm, or press what you tabbed to"],
  ["Escape", "Clear the answer, or skip the animation"],
  ["S", "Suggest a move"],
  ["U", "Undo"],
  ["M", "Open the menu"],
  ["?", "Show these keys"],
];
const MEASURED: Row[] = [
  ["Arrows", "Pan the board, or move the piece or ruler end that you tabbed to"],
  ["Shift+arrows", "The same, four times as far"],
  ["+ and −", "Zoom"],
  ["F", "Fit the action, then the whole table"],
  ["R", "Take out the ruler, or put it away"],
];
const BOX: Row = ["Shift+drag", "Select with a box"];

const named = (key: string) => (key === key.toLowerCase() ? key.toUpperCase() : `Shift+${key}`);

export function KeyHelp({ scene }: { scene: Scene }) {
  const { measured } = scene;
  const groups: Record<string, Row[]> = {
    "In this position": [
      ...[...shortcutsOf(scene)].map(([key, { label }]): Row => [named(key), label]),
      ...(measured?.box ? [BOX] : []),
    ],
    "On the board": measured ? MEASURED : [],
    "At any time": ANYWHERE,
  };
  const panels = Object.entries(groups).map(([title, rows]) => ({ title, rows }));
  return <Details panels={panels.filter(({ rows }) => rows.length)} />;
}
