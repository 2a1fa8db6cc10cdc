import Download from "lucide-solid/icons/download";
import FileIcon from "lucide-solid/icons/file";
import FileText from "lucide-solid/icons/file-text";
import { createSignal, type JSX, Match, onMount, Show, Switch } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { AttachedFileFragment } from "../generated/graphql.ts";
import buttonStyles from "../ui/button.module.css";
import { byteSize } from "../ui/byte-size.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorText, Loading } from "../ui/feedback.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "./attachments.module.css";

graphql(`
  fragment AttachedFile on Attachment {
    id
    name
    mediaType
    sizeBytes
    downloadUrl
  }
`);

interface FileProps {
  file: AttachedFileFragment;
}

const maxPreviewChars = 64_000;

export function isImage(file: AttachedFileFragment): boolean {
  return file.mediaType.startsWith("image/");
}

const isText = (file: AttachedFileFragment) => file.mediaType === "text/plain";

/** A file's name and size, or as a `picture` the image itself. It opens the preview. */
export function PreviewButton(props: FileProps & { picture?: boolean }): JSX.Element {
  const [open, setOpen] = createSignal(false);

  return (
    <>
      <button
        type="button"
        class={props.picture ? styles.picture : styles.name}
        title={`Preview ${props.file.name}`}
        onClick={() => setOpen(true)}
      >
        <Show when={isImage(props.file)} fallback={isText(props.file) ? <FileText /> : <FileIcon />}>
          <img src={props.file.downloadUrl} alt={props.picture ? props.file.name : ""} />
        </Show>
        <Show when={!props.picture}>
          <Fill>{props.file.name}</Fill>
          <Muted>{byteSize(props.file.sizeBytes)}</Muted>
        </Show>
      </button>
      <Show when={open()}>
        <Dialog title={props.file.name} onClose={() => setOpen(false)}>
          <div class={styles.preview} data-wide={isImage(props.file) || isText(props.file)}>
            <Switch fallback={<Muted>Only text and pictures can be shown here.</Muted>}>
              <Match when={isImage(props.file)}>
                <img src={props.file.downloadUrl} alt={props.file.name} />
              </Match>
              <Match when={isText(props.file)}>
                <TextPreview file={props.file} />
              </Match>
            </Switch>
            <a class={buttonStyles.button} href={props.file.downloadUrl} download={props.file.name}>
              <Download />
              Download · {byteSize(props.file.sizeBytes)}
            </a>
          </div>
        </Dialog>
      </Show>
    </>
  );
}

export function DownloadLink(props: FileProps): JSX.Element {
  const label = () => `Download ${props.file.name}`;

  return (
    <a
      class={buttonStyles.button}
      data-look="quiet"
      data-square
      href={props.file.downloadUrl}
      download={props.file.name}
      aria-label={label()}
      title={label()}
    >
      <Download />
    </a>
  );
}

function TextPreview(props: FileProps): JSX.Element {
  const [text, setText] = createSignal<string>();
  const [failed, setFailed] = createSignal(false);

  onMount(async () => {
    const response = await fetch(props.file.downloadUrl).catch(() => undefined);
    const content = response?.ok ? await response.text().catch(() => undefined) : undefined;

    setText(content);
    setFailed(content === undefined);
  });

  return (
    <Switch fallback={<Loading />}>
      <Match when={failed()}>
        <ErrorText message={`${props.file.name} could not be loaded. Check the connection, then open it again.`} />
      </Match>
      <Match when={text() !== undefined}>
        <pre>{text()?.slice(0, maxPreviewChars)}</pre>
        <Show when={(text()?.length ?? 0) > maxPreviewChars}>
          <Muted>These are its first {maxPreviewChars.toLocaleString()} characters. Download it for the rest.</Muted>
        </Show>
      </Match>
    </Switch>
  );
}
