import { createEffect, createMemo, For, type JSX } from "solid-js";
import { reusing } from "../api/reuse.ts";
import { NearView } from "../ui/near-view.tsx";
import { colourBlocks } from "./colour-blocks.ts";
import styles from "./markdown.module.css";
import { reachScrollers } from "./scrollers.ts";
import { type Section, sectionsOf } from "./sections.ts";

interface MarkdownProps {
  text: string;
  streaming?: boolean;
  /** Words to set off, such as “@Developer”. */
  labels?: string[];
}

const MAX_KNOWN_HEIGHTS = 200;

/** By a section's HTML. What comes back into view, or is drawn anew once it is saved, need not be measured again. */
const knownHeights = new Map<string, number>();

/** Text from a user or a model. While it is `streaming`, the code at its end is left uncoloured. */
export function Markdown(props: MarkdownProps): JSX.Element {
  // A section whose words have not changed keeps its elements, and with them the user's selection.
  const sections = createMemo<Section[]>((earlier) => reusing(earlier, sectionsOf(props.text, props.labels)), []);

  return (
    // biome-ignore lint/a11y: the clicks come from the buttons inside
    <div class={styles.prose} onClick={copyCode}>
      <For each={sections().slice(0, -1)}>
        {({ html, source }) => (
          <NearView
            height={knownHeights.get(html)}
            onMeasured={(height) => rememberHeight(html, height)}
            standIn={<div class={styles.source}>{source}</div>}
          >
            <Blocks html={html} />
          </NearView>
        )}
      </For>
      <Blocks html={sections().at(-1)?.html ?? ""} plain={props.streaming} />
    </div>
  );
}

function Blocks(props: { html: string; plain?: boolean }): JSX.Element {
  const html = createMemo(() => props.html);
  const isPlain = createMemo(() => props.plain);
  const element = (<div class={styles.section} innerHTML={html()} />) as HTMLElement;

  createEffect(() => html() && reachScrollers(element));
  createEffect(() => html() && !isPlain() && colourBlocks(element));

  return element;
}

function rememberHeight(html: string, height: number): void {
  knownHeights.set(html, height);

  const [oldest = ""] = knownHeights.keys();
  if (knownHeights.size > MAX_KNOWN_HEIGHTS) knownHeights.delete(oldest);
}

async function copyCode({ target }: MouseEvent): Promise<void> {
  if (!(target instanceof HTMLButtonElement)) return;

  await navigator.clipboard.writeText(target.previousElementSibling?.textContent ?? "");
  target.dataset.copied = "";
  target.addEventListener("blur", () => delete target.dataset.copied, { once: true });
}
