import { Key } from "@solid-primitives/keyed";
import FileIcon from "lucide-solid/icons/file";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { AttachedFragment } from "../generated/graphql.ts";
import { Fill, Muted } from "../ui/layout.tsx";
import styles from "./attachments.module.css";

graphql(`
  fragment Attached on AttachmentConnection {
    edges { node { id name mediaType sizeBytes downloadUrl } }
  }
`);

const size = new Intl.NumberFormat(undefined, {
  notation: "compact",
  style: "unit",
  unit: "byte",
  unitDisplay: "narrow",
});

export function AttachmentList(props: { attachments: AttachedFragment }): JSX.Element {
  return (
    <Show when={props.attachments.edges.length > 0}>
      <div class={styles.list}>
        <Key each={nodesOf(props.attachments)} by="id">
          {(file) => (
            <Show
              when={file().mediaType.startsWith("image/")}
              fallback={
                <a class={styles.chip} href={file().downloadUrl} download={file().name}>
                  <FileIcon />
                  <Fill>{file().name}</Fill>
                  <Muted>{size.format(file().sizeBytes)}</Muted>
                </a>
              }
            >
              <a href={file().downloadUrl} download={file().name}>
                <img class={styles.image} src={file().downloadUrl} alt={file().name} />
              </a>
            </Show>
          )}
        </Key>
      </div>
    </Show>
  );
}
