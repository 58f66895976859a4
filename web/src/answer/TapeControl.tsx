import { useLayoutEffect, useRef } from "preact/hooks";
import type { Tape } from "../api/types";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";

const CENTIMETRES = /\s*cm\s*$/i;

/** What a tape measure shows, as text: only the server reads it. A phone's keypad has no letters. */
export function TapeControl({ param, value, onChange }: ControlProps<Tape>) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) input.current?.focus();
  }, []);
  const text = String(value ?? "");
  const metric = CENTIMETRES.test(text);
  const figure = text.replace(CENTIMETRES, "");
  return (
    <>
      <input
        ref={input}
        class="wt-phrase wt-tape"
        aria-label={param.label}
        placeholder="inches"
        inputMode="decimal"
        enterKeyHint="go"
        autocomplete="off"
        maxLength={40}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Chip chosen={metric} onClick={() => figure && onChange(metric ? figure : `${figure} cm`)}>
        cm
      </Chip>
    </>
  );
}
