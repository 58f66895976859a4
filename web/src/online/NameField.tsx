import { MOST_NAME_LENGTH } from "./company";

interface Props {
  name: string;
  onInput: (name: string) => void;
  /** When the player has finished typing. */
  onChange?: () => void;
}

export function NameField({ name, onInput, onChange }: Props) {
  return (
    <label class="wt-field wt-name">
      <span>Your name</span>
      <input
        value={name}
        maxLength={MOST_NAME_LENGTH}
        autoComplete="nickname"
        onInput={(event) => onInput(event.currentTarget.value)}
        onChange={onChange}
      />
    </label>
  );
}
