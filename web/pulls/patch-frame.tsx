import { createEffect, createMemo, type JSX, on, type ParentProps, Show } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { ShownPatchFragment } from "../generated/graphql.ts";
import { LinkButton } from "../ui/button.tsx";
import { byteSize } from "../ui/byte-size.ts";
import { Fill, Muted, Note } from "../ui/layout.tsx";
import styles from "./pulls.module.css";

graphql(`
  fragment ShownPatch on Patch {
    file { ...ChangedFile }
    sizes { beforeBytes afterBytes tooLarge }
    text
    truncated
    slice
    sliceCount
    gaps { from to }
  }
`);

interface PatchFrameProps extends ParentProps {
  patch: ShownPatchFragment;
  /** The address of a big file's part, counted from 1. */
  partHref: (part: number) => string;
  /** Links to what may lie in another part. */
  elsewhere?: JSX.Element;
  /** Takes the diff's place in a file that has no lines to show. */
  withoutLines?: JSX.Element;
}

/** Surrounds a file's diff with whatever it leaves out: other parts, the ends of long lines, or all of it. */
export function PatchFrame(props: PatchFrameProps): JSX.Element {
  const slice = createMemo(() => props.patch.slice);
  let top: HTMLDivElement | undefined;

  // Another part begins at its top, though its link may lie at the foot of this one.
  createEffect(on(slice, () => top?.scrollIntoView({ block: "nearest" }), { defer: true }));

  return (
    <Show
      when={props.patch.text !== "" || props.patch.gaps.length > 0}
      fallback={
        <>
          <Note>{props.patch.sizes ? describeSizes(props.patch.sizes) : "It is empty."}</Note>
          {props.withoutLines}
        </>
      }
    >
      <div ref={top} class={styles.top} />
      <Parts patch={props.patch} partHref={props.partHref}>
        {props.elsewhere}
      </Parts>
      <Show when={props.patch.truncated}>
        <Note>Very long lines are cut short, and end in “…”.</Note>
      </Show>
      {props.children}
      <Parts patch={props.patch} partHref={props.partHref} />
    </Show>
  );
}

function describeSizes({ beforeBytes, afterBytes, tooLarge }: NonNullable<ShownPatchFragment["sizes"]>): string {
  const sizes = new Set([beforeBytes, afterBytes].flatMap((bytes) => (bytes === null ? [] : byteSize(bytes))));

  return [tooLarge ? "Too large to compare" : "A binary file", [...sizes].join(" → ")].filter(Boolean).join(" · ");
}

function Parts(props: Pick<PatchFrameProps, "patch" | "partHref" | "children">): JSX.Element {
  const part = () => props.patch.slice + 1;

  return (
    <Show when={props.patch.sliceCount > 1}>
      <nav class={styles.fileHeader} aria-label="Parts of the file">
        <Fill>
          <Muted>
            Part {part()} of {props.patch.sliceCount}
            {props.children}
          </Muted>
        </Fill>
        <Show when={part() > 1}>
          <LinkButton look="quiet" href={props.partHref(part() - 1)}>
            Previous part
          </LinkButton>
        </Show>
        <Show when={part() < props.patch.sliceCount}>
          <LinkButton look="quiet" href={props.partHref(part() + 1)}>
            Next part
          </LinkButton>
        </Show>
      </nav>
    </Show>
  );
}
