import { Dialog as Modal } from "@kobalte/core/dialog";
import X from "lucide-solid/icons/x";
import { type JSX, onCleanup, type ParentProps } from "solid-js";
import { IconButton } from "./button.tsx";
import styles from "./dialog.module.css";

interface DialogProps extends ParentProps {
  title: string;
  /** Its content goes from edge to edge, and its title is left to screen readers. */
  bare?: boolean;
  onClose: () => void;
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const origins = focusOrigins();
  onCleanup(() => queueMicrotask(() => origins.find((origin) => origin?.isConnected)?.focus()));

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

/** Where the focus may return to, best first. A menu's item goes with its menu, and a row's button with the pointer. */
function focusOrigins(): (HTMLElement | null | undefined)[] {
  const focused = document.activeElement as HTMLElement | null;
  const triggerId = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
  const opener = triggerId ? document.getElementById(triggerId) : focused;

  return [opener, opener?.parentElement?.closest<HTMLElement>("[tabindex]")];
}
