import { useNavigate } from "@solidjs/router";
import Archive from "lucide-solid/icons/archive";
import Clock from "lucide-solid/icons/clock";
import Eraser from "lucide-solid/icons/eraser";
import FilePen from "lucide-solid/icons/file-pen";
import GitPullRequestCreate from "lucide-solid/icons/git-pull-request-create";
import MessageSquarePlus from "lucide-solid/icons/message-square-plus";
import RefreshCcw from "lucide-solid/icons/refresh-ccw";
import { createSignal, type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { AbandonDialog } from "../cleanup/abandon-dialog.tsx";
import { CleanupDialog } from "../cleanup/cleanup-dialog.tsx";
import { graphql } from "../generated/gql.ts";
import type { TaskToolsFragment } from "../generated/graphql.ts";
import { offerInPalette } from "../palette/offers.ts";
import { timelineHref } from "../timeline/address.ts";
import { Button } from "../ui/button.tsx";
import { Row } from "../ui/layout.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { useOpenComposer } from "./composer/open-composer.tsx";
import { OpenInEditor } from "./editor.tsx";
import { AmendDialog, CurrentSettingsDialog, DeliverEditsDialog } from "./task-dialogs.tsx";

graphql(`
  fragment TaskTools on Task {
    id
    worktreePath
    ...TaskCleanup
    configuration { ownCheckCommands }
    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }
    room { id actions { sendMessage { open } } }
    project { id homeRoom { id } }
    pullRequest { ...Revisable integration { id actions { resolve { open } } } }
  }
`);

graphql(`
  fragment Revisable on PullRequest {
    id
    actions { revise { open reason } }
  }
`);

const dialogs = {
  amend: AmendDialog,
  deliverEdits: DeliverEditsDialog,
  useCurrentSettings: CurrentSettingsDialog,
  abandon: AbandonDialog,
  cleanUp: (props: { task: { id: string }; onClose: () => void }) => (
    <CleanupDialog scope={{ taskId: props.task.id }} onClose={props.onClose} />
  ),
};

/** The ways to change a task's course, and into its worktree. The rarer ones are in a menu. */
export function TaskTools(props: { task: TaskToolsFragment }): JSX.Element {
  const navigate = useNavigate();
  const openComposer = useOpenComposer();
  const [open, setOpen] = createSignal<keyof typeof dialogs>();
  // A conflict is resolved in the integration's worktree, which has a link of its own.
  const isConflicted = () => props.task.pullRequest?.integration?.actions.resolve.open;

  function revise(): void {
    const { room, project, pullRequest } = props.task;

    openComposer(room.actions.sendMessage.open ? room.id : project.homeRoom.id, {
      projectId: project.id,
      revisesId: pullRequest?.id,
    });
  }

  const offer = (name: keyof typeof dialogs) => ({ open: props.task.actions[name].open, target: () => setOpen(name) });

  offerInPalette(() => [
    { icon: MessageSquarePlus, label: "Amend", ...offer("amend") },
    { icon: GitPullRequestCreate, label: "Revise", open: props.task.pullRequest?.actions.revise.open, target: revise },
    { icon: FilePen, label: "Deliver my edits", ...offer("deliverEdits") },
    { icon: RefreshCcw, label: "Use current settings", ...offer("useCurrentSettings") },
    { icon: Archive, label: "Abandon", ...offer("abandon") },
    { icon: Eraser, label: "Clean up", ...offer("cleanUp") },
  ]);

  return (
    <Row wrap gap={1}>
      <Show when={props.task.actions.amend.open}>
        <Button look="quiet" icon={MessageSquarePlus} onClick={() => setOpen("amend")}>
          Amend
        </Button>
      </Show>
      <Show when={props.task.pullRequest?.actions.revise.open}>
        <Button look="quiet" icon={GitPullRequestCreate} title="Start a new task from this work" onClick={revise}>
          Revise
        </Button>
      </Show>
      <Show when={!isConflicted() && props.task.worktreePath}>{(path) => <OpenInEditor path={path()} />}</Show>
      <Menu label="More task actions">
        <Show when={props.task.actions.deliverEdits.open}>
          <MenuItem icon={FilePen} label="Deliver my edits" onSelect={() => setOpen("deliverEdits")} />
        </Show>
        <Show when={props.task.actions.useCurrentSettings.open}>
          <MenuItem icon={RefreshCcw} label="Use current settings" onSelect={() => setOpen("useCurrentSettings")} />
        </Show>
        <MenuItem
          icon={Clock}
          label="Show on the project's timeline"
          onSelect={() => navigate(timelineHref(props.task.project.id, props.task.id))}
        />
        <Show when={props.task.actions.abandon.open}>
          <MenuItem icon={Archive} label="Abandon" onSelect={() => setOpen("abandon")} />
        </Show>
        <Show when={props.task.actions.cleanUp.open}>
          <MenuItem icon={Eraser} label="Clean up" onSelect={() => setOpen("cleanUp")} />
        </Show>
      </Menu>
      <Show when={open()}>
        {(name) => <Dynamic component={dialogs[name()]} task={props.task} onClose={() => setOpen(undefined)} />}
      </Show>
    </Row>
  );
}
