/** The keyboard at the table. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isWhole } from "../answer/draft";
import type { Decision } from "../api/types";
import { useKeys } from "../lib/browser";
import type { Session } from "./session";

/** Handles the prompt's keys, and returns a ref for where the focus starts at each decision. */
export function usePromptKeys(session: Session, decision: Decision, revision: number) {
  const start = useRef<HTMLHeadingElement>(null);
  /** The focus got to where it is by the Tab key, and not by a click or a shortcut. */
  const tabbed = useRef(false);

  useEffect(() => {
    const pointed = () => {
      tabbed.current = false;
    };
    addEventListener("pointerdown", pointed);
    return () => removeEventListener("pointerdown", pointed);
  }, []);

  useLayoutEffect(() => {
    if (!document.activeElement?.closest("dialog, .wt-log")) start.current?.focus();
  }, [revision]);

  // A hotspot that is redrawn away takes the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body) start.current?.focus({ preventScroll: true });
  });

  useKeys((event) => {
    const { draft } = session.state;
    const target = event.target as Element;
    const action = decision.actions.length > 1 && decision.actions[Number(event.key) - 1];
    if (event.key === "Tab") {
      tabbed.current = true;
    } else if (event.key === "Escape") {
      session.compose(null, null);
    } else if (action && !target.matches("select")) {
      session.compose({ action: action.name });
      start.current?.focus();
    } else if (event.key === "Enter") {
      const whole = isWhole(decision, draft);
      const pressable =
        target.matches("a, summary, button, [role=button]") &&
        !target.matches("[aria-pressed=true], [data-handle]:not(.hotspot)");
      // What was only clicked keeps the focus, but is not what the player means by Enter.
      const clicked = !tabbed.current && target.closest(".wt-prompt, .wt-board");
      if (pressable && !(clicked && whole)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (whole) session.confirm();
      else
        document
          .querySelector<HTMLElement>(
            draft ? ".wt-prompt [data-open=true] :is(button, select)" : ".wt-action",
          )
          ?.focus();
    }
  });
  return start;
}
