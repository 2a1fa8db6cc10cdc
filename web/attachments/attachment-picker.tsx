import { makeEventListener } from "@solid-primitives/event-listener";
import Paperclip from "lucide-solid/icons/paperclip";
import X from "lucide-solid/icons/x";
import { createEffect, For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill } from "../ui/layout.tsx";
import { PreviewButton } from "./attachment-preview.tsx";
import styles from "./attachments.module.css";
import type { Uploaded, Uploads } from "./uploads.ts";

const UploadedFile = graphql(`
  query UploadedFile($id: ID!) {
    node(id: $id) { __typename id ... on Attachment { ...AttachedFile } }
  }
`);

/** Attaches files to the form around it, and lists them. */
export function AttachmentPicker(props: { uploads: Uploads }): JSX.Element {
  return (
    <span class={styles.list}>
      <AttachButton uploads={props.uploads} />
      <UploadList uploads={props.uploads} />
    </span>
  );
}

/** Takes files by its button, by pasting in its form, or by dropping them on `dropZone` or else the form. */
export function AttachButton(props: { uploads: Uploads; dropZone?: HTMLElement }): JSX.Element {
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

  createEffect(() => {
    const form = input?.form;
    if (!form) return;

    const zone = props.dropZone ?? form;
    const showDropping = (isOver: boolean) => zone.classList.toggle(styles.dropping as string, isOver);

    // A copy from a spreadsheet or document holds a picture of its text, and the text is what is meant.
    makeEventListener(
      form,
      "paste",
      (event) => event.clipboardData?.types.includes("text/plain") || take(event, event.clipboardData?.files),
    );
    makeEventListener(zone, "dragover", (event) => {
      if (showDropping(event.dataTransfer?.types.includes("Files") ?? false)) event.preventDefault();
    });
    makeEventListener(zone, "dragleave", () => showDropping(false));
    makeEventListener(zone, "drop", (event) => {
      showDropping(false);
      take(event, event.dataTransfer?.files);
    });
  });

  return (
    <>
      <input ref={input} type="file" multiple hidden onChange={takeChosen} />
      <IconButton icon={Paperclip} label="Attach files" busy={props.uploads.pending()} onClick={() => input?.click()} />
    </>
  );
}

export function UploadList(props: { uploads: Uploads }): JSX.Element {
  return (
    <span class={styles.list}>
      <For each={props.uploads.files()}>
        {(file) => <Upload file={file} onRemove={() => props.uploads.remove(file.id)} />}
      </For>
      <ErrorText message={props.uploads.error()} />
    </span>
  );
}

function Upload(props: { file: Uploaded; onRemove: () => void }): JSX.Element {
  const query = createQuery(UploadedFile, () => ({ id: props.file.id }));
  const saved = () => {
    const node = query.data()?.node;

    return node?.__typename === "Attachment" && node;
  };

  return (
    <span class={styles.chip}>
      <Show when={saved()} fallback={<Fill>{props.file.name}</Fill>}>
        {(file) => <PreviewButton file={file()} />}
      </Show>
      <IconButton icon={X} label={`Remove ${props.file.name}`} onClick={props.onRemove} />
    </span>
  );
}
