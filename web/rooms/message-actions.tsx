import Copy from "lucide-solid/icons/copy";
import Link from "lucide-solid/icons/link";
import Reply from "lucide-solid/icons/reply";
import { createSignal, type JSX, type ParentProps, Show } from "solid-js";
import type { MessageRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { IconButton } from "../ui/button.tsx";
import { Time } from "../ui/format.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { useConversation } from "./conversation-context.ts";
import styles from "./message.module.css";

/** What can be done with a message. Its children are further items of the menu. */
export function MessageActions(props: ParentProps<{ message: MessageRowFragment; shown: boolean }>): JSX.Element {
  const conversation = useConversation();
  const address = useAddress();
  const [menuOpen, setMenuOpen] = createSignal(false);
  const link = () => new URL(address.with({ message: props.message.id }), location.href).href;
  let toolbar: HTMLElement | undefined;

  function followMenu(isOpen: boolean): void {
    // The menu would give the focus back to its button, which goes when the menu does.
    if (!isOpen && document.activeElement?.closest("[role=menu]"))
      toolbar?.parentElement?.focus({ preventScroll: true });

    setMenuOpen(isOpen);
  }

  return (
    <Show when={props.shown || menuOpen()}>
      <span ref={toolbar} class={styles.actions} role="toolbar" aria-label="Message actions" aria-live="off">
        <Time at={props.message.createdAt} />
        <Show when={conversation.reply && props.message.citable}>
          <IconButton icon={Reply} label="Reply" onClick={() => conversation.reply?.(props.message)} />
        </Show>
        <Menu label="More actions" onOpenChange={followMenu}>
          {props.children}
          {/* Plain HTTP other than localhost has no clipboard. */}
          <Show when={navigator.clipboard}>
            <MenuItem
              icon={Copy}
              label="Copy text"
              onSelect={() => navigator.clipboard.writeText(props.message.body)}
            />
            <MenuItem icon={Link} label="Copy link" onSelect={() => navigator.clipboard.writeText(link())} />
          </Show>
        </Menu>
      </span>
    </Show>
  );
}
