import { createElementSize } from "@solid-primitives/resize-observer";
import Columns from "lucide-solid/icons/columns-2";
import Rows from "lucide-solid/icons/rows-2";
import { type Accessor, createMemo, createSignal, type JSX, Show } from "solid-js";
import type { ChangedFileFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { Muted } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
import { FileLine } from "./file-line.tsx";
import styles from "./pulls.module.css";

interface PatchSectionProps {
  path: string;
  /** Null for a file that did not change. */
  file: ChangedFileFragment | null | undefined;
  /** Sits at the far end of its header. */
  link?: JSX.Element;
  children: (isSplit: Accessor<boolean>) => JSX.Element;
}

/** Below this, each side would have room for only a word or two. */
const MIN_SPLIT_PIXELS = 520;

const [prefersSplit, setPrefersSplit] = createStored("split-diff", false);

/** One file's diff, under a header that names it and chooses the layout of every diff. */
export function PatchSection(props: PatchSectionProps): JSX.Element {
  const [section, setSection] = createSignal<HTMLElement>();
  const size = createElementSize(section);
  const canSplit = () => (size.width ?? 0) >= MIN_SPLIT_PIXELS && !props.file?.binary;
  const isSplit = createMemo(() => prefersSplit() && canSplit());

  return (
    <section ref={setSection} class={styles.patch} aria-label={`Changes to ${props.path}`}>
      <header class={styles.fileHeader}>
        <FileLine path={props.path} file={props.file}>
          <Show when={props.file === null}>
            <Muted>Unchanged</Muted>
          </Show>
        </FileLine>
        <Show when={canSplit()}>
          <Button look="quiet" icon={isSplit() ? Rows : Columns} onClick={() => setPrefersSplit(!isSplit())}>
            {isSplit() ? "Unified" : "Split"}
          </Button>
        </Show>
        {props.link}
      </header>
      {props.children(isSplit)}
    </section>
  );
}
