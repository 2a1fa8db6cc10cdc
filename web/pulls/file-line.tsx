import type { LucideIcon } from "lucide-solid";
import File from "lucide-solid/icons/file";
import FileDiff from "lucide-solid/icons/file-diff";
import FileInput from "lucide-solid/icons/file-input";
import FileMinus from "lucide-solid/icons/file-minus";
import FilePlus from "lucide-solid/icons/file-plus";
import { type JSX, type ParentProps, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { graphql } from "../generated/gql.ts";
import type { ChangedFileFragment, FileStatus } from "../generated/graphql.ts";
import { Muted, PathFill } from "../ui/layout.tsx";
import { LineCounts } from "../ui/status.tsx";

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

const fileLooks: Record<FileStatus, { label: string; icon: LucideIcon }> = {
  ADDED: { label: "Added", icon: FilePlus },
  MODIFIED: { label: "Modified", icon: FileDiff },
  DELETED: { label: "Deleted", icon: FileMinus },
  RENAMED: { label: "Renamed", icon: FileInput },
};

export function FileLine(props: ParentProps<{ path: string; file?: ChangedFileFragment | null }>): JSX.Element {
  const look = () => (props.file ? fileLooks[props.file.status] : { label: "File", icon: File });

  return (
    <>
      <Dynamic component={look().icon} role="img" aria-label={look().label} />
      <PathFill path={[props.file?.previousPath, props.file?.path ?? props.path].filter(Boolean).join(" → ")} />
      {props.children}
      <Show when={props.file}>
        {(file) => (
          <Show when={!file().binary} fallback={<Muted>No lines</Muted>}>
            <LineCounts additions={file().additions} deletions={file().deletions} />
          </Show>
        )}
      </Show>
    </>
  );
}
