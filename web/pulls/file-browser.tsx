import Search from "lucide-solid/icons/search";
import type { JSX, ParentProps } from "solid-js";
import styles from "./pulls.module.css";

export const fileRowHeight = 28;

/** Narrows a list of changed files. Children sit at the far end of its bar. */
export function FileSearch(props: ParentProps<{ label: string; onSearch: (words: string) => void }>): JSX.Element {
  return (
    <div class={styles.fileHeader}>
      <Search />
      <input
        type="search"
        aria-label={props.label}
        placeholder={props.label}
        spellcheck={false}
        onInput={(event) => props.onSearch(event.currentTarget.value.trim())}
      />
      {props.children}
    </div>
  );
}

/** A list of changed files and the open one, which is its child: side by side where there is room. */
export function FileBrowser(props: ParentProps<{ list: JSX.Element }>): JSX.Element {
  return (
    <div class={styles.browser}>
      <div>
        <div class={styles.files}>{props.list}</div>
        <div class={styles.openFile}>{props.children}</div>
      </div>
    </div>
  );
}
