import type { LucideIcon } from "lucide-solid";
import Columns from "lucide-solid/icons/columns-2";
import FileDiff from "lucide-solid/icons/file-diff";
import FileInput from "lucide-solid/icons/file-input";
import FileMinus from "lucide-solid/icons/file-minus";
import FilePlus from "lucide-solid/icons/file-plus";
import MessageSquare from "lucide-solid/icons/message-square";
import Rows from "lucide-solid/icons/rows-2";
import { createMemo, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type {
  ChangedFileFragment,
  DeliveryEvidenceFragment,
  FileStatus,
  FindingFragment,
} from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Fill } from "../ui/layout.tsx";
import { LineCounts, Status } from "../ui/status.tsx";
import { createStored } from "../ui/stored.ts";
import { VirtualRows } from "../ui/virtual-rows.tsx";
import { Diff } from "./diff.tsx";
import styles from "./pulls.module.css";

graphql(`
  fragment ChangedFile on ChangedFile {
    path
    previousPath
    status
    additions
    deletions
    binary
  }
`);

const FilesQuery = graphql(`
  query DeliveryFiles($id: ID!, $after: String) {
    node(id: $id) {
      __typename
      id
      ... on Delivery {
        files(first: 200, after: $after) {
          edges { node { ...ChangedFile } }
          pageInfo { ...LaterPages }
        }
      }
    }
  }
`);

const PatchQuery = graphql(`
  query DeliveryPatch($id: ID!, $path: String!) {
    node(id: $id) {
      __typename
      id
      ... on Delivery { patch(path: $path) { text truncated } }
    }
  }
`);

const fileLooks: Record<FileStatus, { label: string; icon: LucideIcon }> = {
  ADDED: { label: "Added", icon: FilePlus },
  MODIFIED: { label: "Modified", icon: FileDiff },
  DELETED: { label: "Deleted", icon: FileMinus },
  RENAMED: { label: "Renamed", icon: FileInput },
};

const [split, setSplit] = createStored("split-diff", false);

export default function ChangesTab(props: { delivery: DeliveryEvidenceFragment }): JSX.Element {
  const address = useAddress();
  const query = createWholeListQuery(
    FilesQuery,
    () => ({ id: props.delivery.id }),
    ({ node }) => (node?.__typename === "Delivery" ? node.files.pageInfo : undefined),
  );

  const isAt = (file: ChangedFileFragment, path: string | undefined) =>
    file.path === path || file.previousPath === path;
  const findingsIn = (file: ChangedFileFragment) =>
    props.delivery.review?.findings.filter(({ path }) => isAt(file, path)) ?? [];

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "Delivery" && nodesOf(node.files)}>
      {(files) => {
        const shown = createMemo(() => files().find((file) => isAt(file, address.get("file"))) ?? files()[0]);

        return (
          <>
            <Show when={files().length > 1}>
              <div class={styles.files}>
                <VirtualRows label="Changed files" items={files()} by={(file) => file.path} rowHeight={28}>
                  {(file) => (
                    <a href={address.with({ file: file().path })} aria-current={file() === shown() || undefined}>
                      <FileLine file={file()} findingCount={findingsIn(file()).length} />
                    </a>
                  )}
                </VirtualRows>
              </div>
            </Show>
            <Show when={shown()} keyed>
              {(file) => <FilePatch deliveryId={props.delivery.id} file={file} findings={findingsIn(file)} />}
            </Show>
          </>
        );
      }}
    </Loaded>
  );
}

function FileLine(props: { file: ChangedFileFragment; findingCount?: number }): JSX.Element {
  return (
    <>
      <Status iconOnly look={{ ...fileLooks[props.file.status], tone: "neutral" }} />
      <Fill>
        <code>
          {props.file.previousPath && `${props.file.previousPath} → `}
          {props.file.path}
        </code>
      </Fill>
      <Show when={props.findingCount}>
        {(count) => <Status look={{ label: counted(count(), "finding"), tone: "bad", icon: MessageSquare }} />}
      </Show>
      <LineCounts additions={props.file.additions} deletions={props.file.deletions} />
    </>
  );
}

function FilePatch(props: { deliveryId: string; file: ChangedFileFragment; findings: FindingFragment[] }): JSX.Element {
  const query = createQuery(PatchQuery, () => ({ id: props.deliveryId, path: props.file.path }));

  return (
    <section aria-label={`Changes to ${props.file.path}`}>
      <header class={styles.fileHeader}>
        <FileLine file={props.file} />
        <Button look="quiet" icon={split() ? Rows : Columns} onClick={() => setSplit(!split())}>
          {split() ? "Unified" : "Split"}
        </Button>
      </header>
      <Loaded
        query={query}
        pick={({ node }) => node?.__typename === "Delivery" && node.patch}
        missing="Git has no diff for this file"
      >
        {(patch) => (
          <Show
            when={!props.file.binary}
            fallback={<p class={styles.note}>This is a binary file, so it has no lines to show.</p>}
          >
            <Diff patch={patch().text} split={split()} findings={props.findings} />
            <Show when={patch().truncated}>
              <p class={styles.note}>The diff is too large to show whole. Git has the rest.</p>
            </Show>
          </Show>
        )}
      </Loaded>
    </section>
  );
}
