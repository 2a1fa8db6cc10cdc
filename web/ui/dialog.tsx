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
  onClose: () => void;
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  returnFocusAfterwards();

  return (
    <Modal open onOpenChange={() => props.onClose()}>
      <Modal.Portal>
        <Modal.Overlay class={styles.scrim} />
        <Modal.Content class={styles.dialog} data-bare={props.bare}>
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
