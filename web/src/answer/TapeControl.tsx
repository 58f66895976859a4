import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tape } from "../api/types";
import { store, stored } from "../lib/memory";
import { Chip } from "./Chip";
import type { ControlProps } from "./control";

/** It ends in a figure, and so names no unit. */
const BARE = /\d[\s.,]*$/;

/** What a tape measure shows, as text: only the server reads it. A phone's keypad has no letters. */
export function TapeControl({ param, value, onChange }: ControlProps<Tape>) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!document.activeElement?.matches("input")) input.current?.focus();
  }, []);
  const [metric, setMetric] = useState(() => stored<boolean>("metric") ?? false);
  const [typed, setTyped] = useState(String(value ?? ""));
  function read(text: string, inMetric: boolean) {
    setTyped(text);
    setMetric(inMetric);
    store("metric", inMetric || null);
    onChange(inMetric && BARE.test(text) ? `${text} cm` : text);
  }
  return (
    <>
      <input
        ref={input}
        class="wt-phrase wt-tape"
        aria-label={param.label}
        placeholder={metric ? "centimetres" : "inches"}
        inputMode="decimal"
        enterKeyHint="go"
        autocomplete="off"
        maxLength={40}
        value={value === undefined ? "" : typed}
        onInput={(event) => read(event.currentTarget.value, metric)}
      />
      <Chip chosen={metric} onClick={() => read(typed, !metric)}>
        cm
      </Chip>
    </>
  );
}
