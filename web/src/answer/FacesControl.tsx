import type { Faces } from "../api/types";
import { DieFace } from "../dice/Dice";
import { rollDie } from "../dice/roll";
import { useKeys } from "../lib/browser";
import { Icon, IconButton } from "../ui/Icon";
import type { ControlProps } from "./control";
import { listOf } from "./draft";

/** The dice to enter, and a keypad with the faces of the next one. Digits work too. */
export function FacesControl({ param, value, onChange }: ControlProps<Faces>) {
  const faces = listOf<number>(value);
  const full = faces.length === param.dice.length;
  const sides = param.dice[faces.length] ?? param.dice.at(-1) ?? 0;
  const enter = (face: number) => full || onChange([...faces, face]);
  const erase = () => onChange(faces.slice(0, -1));
  const rollTheRest = () => onChange([...faces, ...param.dice.slice(faces.length).map(rollDie)]);
  useKeys(({ key, repeat }) => {
    if (key === "Backspace") erase();
    else if (!repeat && Number(key) >= 1 && Number(key) <= sides) enter(Number(key));
  });
  return (
    <>
      <div class="wt-entered">
        {param.dice.map((each, place) => (
          <span key={place} aria-current={place === faces.length}>
            <DieFace sides={each} face={faces[place] ?? 0} />
          </span>
        ))}
        <IconButton icon="undo" label="Erase the last die" off={!faces.length} onClick={erase} />
        {!full && (
          <button type="button" class="wt-chip" onClick={rollTheRest}>
            <Icon name="die" /> {faces.length ? "Roll the rest" : "Roll for me"}
          </button>
        )}
      </div>
      <div class="wt-keypad">
        {Array.from({ length: sides }, (_, below) => below + 1).map((face) => (
          <button key={face} type="button" aria-disabled={full} onClick={() => enter(face)}>
            <DieFace sides={sides} face={face} />
          </button>
        ))}
      </div>
    </>
  );
}
