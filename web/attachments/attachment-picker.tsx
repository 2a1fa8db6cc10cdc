import { makeEventListener } from "@solid-primitives/event-listener";
import Paperclip from "lucide-solid/icons/paperclip";
import X from "lucide-solid/icons/x";
import { For, type JSX, onMount, Show } from "solid-js";
import { IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill } from "../ui/layout.tsx";
import styles from "./attachments.module.css";
import type { Uploads } from "./uploads.ts";

/** Attaches files to the form around it: by its button, by pasting, or by dropping them on the form. */
export function AttachmentPicker(props: { uploads: Uploads }): JSX.Element {
  let input: HTMLInputElement | undefined;

  function take(event: Event, files: FileList | null | undefined): void {
    if (!files?.length) return;

    event.preventDefault();
    props.uploads.add([...files]);
  }

  function takeChosen(event: Event & { currentTarget: HTMLInputElement }): void {
    take(event, event.currentTarget.files);
    event.currentTarget.value = "";
  }

  onMount(() => {
    const form = input?.form;
    if (!form) return;

    // A copy from a spreadsheet or document holds a picture of its text, and the text is what is meant.
    makeEventListener(
      form,
      "paste",
      (event) => event.clipboardData?.types.includes("text/plain") || take(event, event.clipboardData?.files),
    );
    makeEventListener(form, "drop", (event) => take(event, event.dataTransfer?.files));
    makeEventListener(
      form,
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
  });

  return (
    <span class={styles.list}>
      <input ref={input} type="file" multiple hidden onChange={takeChosen} />
      <IconButton icon={Paperclip} label="Attach files" busy={props.uploads.pending()} onClick={() => input?.click()} />
      <For each={props.uploads.files()}>
        {(file) => (
          <span class={styles.chip}>
            <Fill>{file.name}</Fill>
            <IconButton icon={X} label={`Remove ${file.name}`} onClick={() => props.uploads.remove(file.id)} />
          </span>
        )}
      </For>
      <Show when={props.uploads.error()}>
        <ErrorText message={props.uploads.error()} />
      </Show>
    </span>
  );
}
