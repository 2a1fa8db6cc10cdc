import { For, type JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { CopiedFilesFragment } from "../generated/graphql.ts";
import { Commit } from "../ui/format.tsx";
import { Note } from "../ui/layout.tsx";
import styles from "./pulls.module.css";

const SHORT_HASH_CHARS = 12;

graphql(`
  fragment CopiedFiles on PullRequest {
    id
    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }
  }
`);

export function CopiedFiles(props: { pull: CopiedFilesFragment }): JSX.Element {
  return (
    <div class={styles.copies}>
      <For each={nodesOf(props.pull.copies)}>
        {(copy) => (
          <Note>
            <code>{copy.path}</code> was copied from <code>{copy.sourcePath}</code> in{" "}
            <a href={codeAddress(copy.sourceProject.id, copy.sourceCommit, copy.sourcePath)}>
              {copy.sourceProject.name}
            </a>{" "}
            at <Commit id={copy.sourceCommit} />, with SHA-256{" "}
            <code title={copy.sha256}>{copy.sha256.slice(0, SHORT_HASH_CHARS)}…</code>
          </Note>
        )}
      </For>
    </div>
  );
}
