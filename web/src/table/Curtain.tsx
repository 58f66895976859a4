import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  /** Of the player who is next. */
  name: string;
  onLift: () => void;
}

/** Takes the whole table's place while a shared device changes hands. */
export function Curtain({ name, onLift }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not the button, so that a key that is still held down lifts nothing.
  useLayoutEffect(() => heading.current?.focus(), [name]);
  return (
    <main class="wt-curtain">
      <h1 ref={heading} tabIndex={-1}>
        Pass the device to {name}
      </h1>
      <p>This game has secrets. Everyone else should look away.</p>
      <button
        type="button"
        class="wt-button wt-primary"
        onClick={(event) => event.detail < 2 && onLift()}
      >
        I am {name}
      </button>
    </main>
  );
}
