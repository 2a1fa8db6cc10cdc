import FilePen from "lucide-solid/icons/file-pen";
import MessageSquarePlus from "lucide-solid/icons/message-square-plus";
import RefreshCcw from "lucide-solid/icons/refresh-ccw";
import { createSignal, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { CleanupButtons } from "../cleanup/task-cleanup.tsx";
import { graphql } from "../generated/gql.ts";
import type { TaskToolsFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { Row } from "../ui/layout.tsx";
import { OpenInEditor } from "./editor.tsx";
import { AmendDialog, CurrentSettingsDialog, DeliverEditsDialog } from "./task-dialogs.tsx";

graphql(`
  fragment TaskTools on Task {
    id
    worktreePath
    ...TaskCleanup
    pullRequest { id integration { id actions { resolve { open } } } }
    configuration { ownCheckCommands }
    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }
  }
`);

const dialogs = { amend: AmendDialog, deliverEdits: DeliverEditsDialog, useCurrentSettings: CurrentSettingsDialog };

/** The ways to change a task's course, and into its worktree. */
export function TaskTools(props: { task: TaskToolsFragment }): JSX.Element {
  const [open, setOpen] = createSignal<keyof typeof dialogs>();
  // A conflict is resolved in the integration's worktree, which has a link of its own.
  const isConflicted = () => props.task.pullRequest?.integration?.actions.resolve.open;

  return (
    <Row wrap gap={1}>
      <Show when={props.task.actions.amend.open}>
        <Button look="quiet" icon={MessageSquarePlus} onClick={() => setOpen("amend")}>
          Amend
        </Button>
      </Show>
      <Show when={!isConflicted() && props.task.worktreePath}>{(path) => <OpenInEditor path={path()} />}</Show>
      <Show when={props.task.actions.deliverEdits.open}>
        <Button look="quiet" icon={FilePen} onClick={() => setOpen("deliverEdits")}>
          Deliver my edits
        </Button>
      </Show>
      <Show when={props.task.actions.useCurrentSettings.open}>
        <Button look="quiet" icon={RefreshCcw} onClick={() => setOpen("useCurrentSettings")}>
          Use current settings
        </Button>
      </Show>
      <CleanupButtons task={props.task} />
      <Show when={open()}>
        {(name) => <Dynamic component={dialogs[name()]} task={props.task} onClose={() => setOpen(undefined)} />}
      </Show>
    </Row>
  );
}
