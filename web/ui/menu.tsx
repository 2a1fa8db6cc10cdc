import { DropdownMenu } from "@kobalte/core/dropdown-menu";
import type { LucideIcon } from "lucide-solid";
import Ellipsis from "lucide-solid/icons/ellipsis";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { IconButton } from "./button.tsx";
import { Muted } from "./layout.tsx";
import styles from "./menu.module.css";

/** A button that opens a list of `MenuItem`s. They exist only while it is open. */
export function Menu(props: ParentProps<{ label: string; onOpenChange?: (open: boolean) => void }>): JSX.Element {
  return (
    <DropdownMenu placement="bottom-end" gutter={4} modal={false} onOpenChange={props.onOpenChange}>
      <DropdownMenu.Trigger as={IconButton} icon={Ellipsis} label={props.label} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content class={styles.menu}>{props.children}</DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  label: string;
  /** Disables it, and says why. */
  refusal?: string | null;
  onSelect: () => void;
}

export function MenuItem(props: MenuItemProps): JSX.Element {
  return (
    <DropdownMenu.Item class={styles.item} disabled={Boolean(props.refusal)} onSelect={props.onSelect}>
      <Dynamic component={props.icon} />
      {props.label}
      <Show when={props.refusal}>
        <Muted>{props.refusal}</Muted>
      </Show>
    </DropdownMenu.Item>
  );
}
