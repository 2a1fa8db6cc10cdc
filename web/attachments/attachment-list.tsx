import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { AttachedFileFragment, AttachedFragment } from "../generated/graphql.ts";
import { DownloadLink, isImage, PreviewButton } from "./attachment-preview.tsx";
import styles from "./attachments.module.css";

graphql(`
  fragment Attached on AttachmentConnection {
    edges { node { ...AttachedFile } }
  }
`);

export function AttachmentList(props: { attachments: AttachedFragment }): JSX.Element {
  return (
    <Show when={props.attachments.edges.length > 0}>
      <div class={styles.list}>
        <Key each={picturesFirst(nodesOf(props.attachments))} by="id">
          {(file) => (
            <Show when={!isImage(file())} fallback={<PreviewButton picture file={file()} />}>
              <span class={styles.chip}>
                <PreviewButton file={file()} />
                <DownloadLink file={file()} />
              </span>
            </Show>
          )}
        </Key>
      </div>
    </Show>
  );
}

/** A tall picture between two names would tear them apart. */
function picturesFirst(files: AttachedFileFragment[]): AttachedFileFragment[] {
  return files.toSorted((a, b) => Number(isImage(b)) - Number(isImage(a)));
}
