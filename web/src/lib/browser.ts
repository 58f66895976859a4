import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const TYPED_INTO = "[type=number], .wt-phrase";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function download(name: string, content: string | Blob, type = "application/json") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Hears the page's keys, except those meant for a dialog, a text field or the browser. */
export function useKeys(onKey: (event: KeyboardEvent) => void) {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    function heard(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      if (event.key !== "Enter" && (event.target as Element).matches(TYPED_INTO)) return;
      latest.current(event);
    }
    addEventListener("keydown", heard, true);
    return () => removeEventListener("keydown", heard, true);
  }, []);
}

/** Ctrl+Z, and with Shift to redo, except in a field that has an undo of its own. */
export function useUndoKeys(work: { undo: () => void; redo: () => void }) {
  useEffect(() => {
    function heard(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      if ((event.target as Element).matches("input:not([type=checkbox])")) return;
      event.preventDefault();
      if (event.shiftKey) work.redo();
      else work.undo();
    }
    addEventListener("keydown", heard);
    return () => removeEventListener("keydown", heard);
  }, [work]);
}

export interface Size {
  width: number;
  height: number;
}

/** A ref, and the size in pixels of the element that it is put on. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
