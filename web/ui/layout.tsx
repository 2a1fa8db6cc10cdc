import ChevronRight from "lucide-solid/icons/chevron-right";
import { createSignal, type JSX, type ParentProps, Show } from "solid-js";
import styles from "./layout.module.css";

type Gap = 1 | 2 | 3 | 4 | 5;

export function Stack(props: ParentProps<{ gap?: Gap }>): JSX.Element {
  return (
    <div class={styles.stack} style={{ gap: `var(--space-${props.gap ?? 3})` }}>
      {props.children}
    </div>
  );
}

export function Row(props: ParentProps<{ gap?: Gap; wrap?: boolean }>): JSX.Element {
  return (
    <div class={styles.row} data-wrap={props.wrap} style={{ "column-gap": `var(--space-${props.gap ?? 2})` }}>
      {props.children}
    </div>
  );
}

/** Takes a row's spare width, and cuts its text short when there is none. */
export function Fill(props: ParentProps): JSX.Element {
  return <span class={styles.fill}>{props.children}</span>;
}

export function Muted(props: ParentProps): JSX.Element {
  return <span class={styles.muted}>{props.children}</span>;
}

/** A lesser part of a row, which a narrow pane leaves out. */
export function WideOnly(props: ParentProps): JSX.Element {
  return <span class={styles.wideOnly}>{props.children}</span>;
}

export function Section(props: ParentProps<{ title: string; hint?: string }>): JSX.Element {
  return (
    <section class={styles.section} aria-label={props.title}>
      <header>
        <h2>{props.title}</h2>
        <Show when={props.hint}>
          <Muted>{props.hint}</Muted>
        </Show>
      </header>
      {props.children}
    </section>
  );
}

export function Facts(props: ParentProps): JSX.Element {
  return <dl class={styles.facts}>{props.children}</dl>;
}

export function Fact(props: ParentProps<{ name: string }>): JSX.Element {
  return (
    <>
      <dt>{props.name}</dt>
      <dd>{props.children}</dd>
    </>
  );
}

/** One line that expands. Its content is made, and so loaded, only while it is open. */
export function Disclosure(props: ParentProps<{ summary: JSX.Element; open?: boolean }>): JSX.Element {
  const [open, setOpen] = createSignal(props.open ?? false);

  return (
    <details class={styles.disclosure} open={props.open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight />
        {props.summary}
      </summary>
      <Show when={open()}>
        <div>{props.children}</div>
      </Show>
    </details>
  );
}

export const linkRowHeight = 44;

/** A row of a list that leads somewhere. */
export function LinkRow(props: ParentProps<{ href: string; current?: boolean }>): JSX.Element {
  return (
    <a class={styles.linkRow} href={props.href} aria-current={props.current || undefined}>
      {props.children}
    </a>
  );
}

/** Output or source, exactly as it is. */
export function Verbatim(props: ParentProps): JSX.Element {
  // A reversed column starts scrolled to its end, and stays there as text arrives.
  return (
    <div class={styles.verbatim}>
      <pre>{props.children}</pre>
    </div>
  );
}

/** A strip across a pane, which says something of what is shown there. */
export function Note(props: ParentProps): JSX.Element {
  return <p class={styles.note}>{props.children}</p>;
}

/** The content of a pane's tab. */
export function Padded(props: ParentProps): JSX.Element {
  return <div class={styles.padded}>{props.children}</div>;
}

/** A `Fill` for a file's path, which loses its first folders rather than the file's name. */
export function PathFill(props: { path: string }): JSX.Element {
  return (
    <code class={styles.path} title={props.path}>
      <bdi dir="ltr">{props.path}</bdi>
    </code>
  );
}

/** A quiet link to something that the text around it names. */
export function OnwardLink(props: ParentProps<{ href: string; onClick?: () => void }>): JSX.Element {
  return (
    <a class={styles.onward} href={props.href} onClick={() => props.onClick?.()}>
      {props.children} ›
    </a>
  );
}
