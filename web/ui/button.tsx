import type { LucideIcon } from "lucide-solid";
import { createComputed, type JSX, onCleanup, type ParentProps, Show, splitProps } from "solid-js";
import { Dynamic } from "solid-js/web";
import styles from "./button.module.css";
import { Elapsed } from "./elapsed.tsx";
import { handFocusOn } from "./focus.ts";
import { Spinner } from "./status.tsx";

/** "accent" is for the one action that the user is being waited for. */
type Look = "plain" | "quiet" | "primary" | "accent";

interface ButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  look?: Look;
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ["look", "icon", "busy", "children", "disabled"]);
  const isDisabled = () => own.disabled || own.busy;
  let element: HTMLButtonElement | undefined;

  createComputed(() => isDisabled() && handFocusOn(element));
  onCleanup(() => handFocusOn(element));

  return (
    <button
      type="button"
      class={styles.button}
      data-look={own.look}
      data-busy={own.busy || undefined}
      disabled={isDisabled()}
      onFocusIn={({ currentTarget }) => (element = currentTarget)}
      {...rest}
    >
      <Show when={own.busy} fallback={<Dynamic component={own.icon} />}>
        <Spinner />
      </Show>
      {own.children}
      <Show when={own.busy && "children" in props}>
        <span class={styles.elapsed} aria-hidden="true">
          <Elapsed />
        </span>
      </Show>
    </button>
  );
}

export function IconButton(props: ButtonProps & { icon: LucideIcon; label: string }): JSX.Element {
  const [own, rest] = splitProps(props, ["label"]);

  return <Button look="quiet" data-square aria-label={own.label} title={own.label} {...rest} />;
}

export function LinkButton(props: {
  href: string;
  look?: Look;
  icon?: LucideIcon;
  children: JSX.Element;
}): JSX.Element {
  return (
    <a class={styles.button} data-look={props.look} href={props.href}>
      <Dynamic component={props.icon} />
      {props.children}
    </a>
  );
}

export function IconLink(props: { href: string; icon: LucideIcon; label: string }): JSX.Element {
  return (
    <a
      class={styles.button}
      data-look="quiet"
      data-square
      href={props.href}
      aria-label={props.label}
      title={props.label}
    >
      <Dynamic component={props.icon} />
    </a>
  );
}

/** Holds buttons whose labels are somebody's own words, and may be whole sentences. */
export function Choices(props: ParentProps): JSX.Element {
  return <div class={styles.choices}>{props.children}</div>;
}
