import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib/text";
import { IconButton } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  large?: boolean;
  children: ComponentChildren;
}

/** A modal dialog for as long as it is rendered. Closing it returns the focus. */
export function Dialog({ title, onClose, large, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does.
    <dialog
      ref={ref}
      class={classes("wt-dialog", large && "wt-large")}
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === ref.current && event.detail < 2 && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="wt-dialog-body">{children}</div>
    </dialog>
  );
}

interface AreYouSureProps extends Props {
  verb: string;
  onSure: () => void;
}

export function AreYouSure({ verb, onSure, children, ...dialog }: AreYouSureProps) {
  return (
    <Dialog {...dialog}>
      {children}
      <div class="wt-buttons">
        <button type="button" class="wt-button" onClick={dialog.onClose}>
          Cancel
        </button>
        <button type="button" class="wt-button wt-danger" onClick={onSure}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
