import { Dialog as Modal } from "@kobalte/core/dialog";
import X from "lucide-solid/icons/x";
import type { JSX, ParentProps } from "solid-js";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";
import { returnFocusAfterwards } from "./focus.ts";

interface DialogProps extends ParentProps {
  title: string;
  /** Its content goes from edge to edge, and its title is left to screen readers. */
  bare?: boolean;
  /** One of its fields takes the focus, which would otherwise go to its first control. */
  placesFocus?: boolean;
  onClose: () => void;
}

/**
 * When the focused control goes, the dialog itself takes the focus. Left alone, the focus trap would
 * give it back to that control, and no key would reach the page any more, not even Escape.
 */
function keepFocus(event: FocusEvent & { currentTarget: HTMLElement }): void {
  const { currentTarget: dialog, relatedTarget } = event;
  if (relatedTarget) return;

  event.stopPropagation();
  queueMicrotask(() => document.activeElement === document.body && dialog.focus({ preventScroll: true }));
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  returnFocusAfterwards();

  return (
    <Modal open onOpenChange={() => props.onClose()}>
      <Modal.Portal>
        <Modal.Overlay class={styles.scrim} />
        <Modal.Content
          class={styles.dialog}
          data-bare={props.bare}
          on:focusout={keepFocus}
          onOpenAutoFocus={(event) => props.placesFocus && event.preventDefault()}
        >
          <Modal.Title>{props.title}</Modal.Title>
          {props.children}
          <div class={styles.close}>
            <IconButton icon={X} label="Close" onClick={() => props.onClose()} />
          </div>
        </Modal.Content>
      </Modal.Portal>
    </Modal>
  );
}
