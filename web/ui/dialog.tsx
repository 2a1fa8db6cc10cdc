import { Dialog as Modal } from "@kobalte/core/dialog";
import X from "lucide-solid/icons/x";
import { type JSX, onCleanup, type ParentProps } from "solid-js";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";

/** Open for as long as it is rendered. */
export function Dialog(props: ParentProps<{ title: string; onClose: () => void }>): JSX.Element {
  const opener = document.activeElement as HTMLElement | null;
  onCleanup(() => queueMicrotask(() => opener?.focus()));

  return (
    <Modal open onOpenChange={() => props.onClose()}>
      <Modal.Portal>
        <Modal.Overlay class={styles.scrim} />
        <Modal.Content class={styles.dialog}>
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
