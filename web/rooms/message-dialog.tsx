import type { LucideIcon } from "lucide-solid";
import { createContext, createSignal, type JSX, type ParentProps, Show, useContext } from "solid-js";
import { MenuItem } from "../ui/menu.tsx";

type DialogView = (close: () => void) => JSX.Element;

const DialogContext = createContext<(view: DialogView) => void>();

/** Holds the dialog that a message opened. It outlives the menu, and the row too, which can scroll away. */
export function MessageDialogs(props: ParentProps): JSX.Element {
  const [open, setOpen] = createSignal<{ view: DialogView }>();

  return (
    <DialogContext.Provider value={(view) => setOpen({ view })}>
      {props.children}
      <Show when={open()} keyed>
        {({ view }) => view(() => setOpen(undefined))}
      </Show>
    </DialogContext.Provider>
  );
}

/** An item of a message's menu that opens a dialog. */
export function DialogItem(props: { icon: LucideIcon; label: string; children: DialogView }): JSX.Element {
  const open = useContext(DialogContext);

  return <MenuItem icon={props.icon} label={props.label} onSelect={() => open?.(props.children)} />;
}
