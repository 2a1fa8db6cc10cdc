import { Key } from "@solid-primitives/keyed";
import ArrowLeft from "lucide-solid/icons/arrow-left";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Play from "lucide-solid/icons/play";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../../api/document.ts";
import { createMutation } from "../../api/mutation.ts";
import { createQuery } from "../../api/query.ts";
import { AttachmentPicker } from "../../attachments/attachment-picker.tsx";
import { graphql } from "../../generated/gql.ts";
import type { TaskComposerQuery } from "../../generated/graphql.ts";
import { Readiness } from "../../models/readiness.tsx";
import { createRoomModels } from "../../models/room-models.ts";
import { BranchPicker } from "../../projects/branch-picker.tsx";
import { showLatestIn } from "../../rooms/show-latest.ts";
import { useAddress } from "../../shell/address.ts";
import { useNavigateLater } from "../../shell/navigate-later.ts";
import styles from "../../shell/screen.module.css";
import { Page } from "../../shell/screen.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Empty, Loaded } from "../../ui/feedback.tsx";
import { Form, TextField } from "../../ui/form.tsx";
import { Fill, Muted, Row } from "../../ui/layout.tsx";
import { Picker } from "../../ui/picker.tsx";
import { SubmitRow } from "../../ui/submit-row.tsx";
import { DependencyPicker } from "../dependency-picker.tsx";
import { changeDraft, discardDraft, discardSent, draftOf, linkIssue, uploadsOf } from "./draft.ts";
import { DraftSources } from "./draft-sources.tsx";
import { EarlyGoal } from "./early-goal.tsx";

const ComposerQuery = graphql(`
  query TaskComposer($id: ID!) {
    room(id: $id) {
      id
      name
      kind
      projects(first: 200) { edges { node { ...ProjectChoice } } }
    }
  }
`);

const StartTask = graphql(`
  mutation StartComposedTask($input: StartTaskInput!) {
    result: startTask(input: $input) { __typename ...Refusal ... on Task { id } }
  }
`);

type Room = NonNullable<TaskComposerQuery["room"]>;

/** It covers the screen from which it was opened, so going back finds that as it was. */
export default function TaskComposer(props: { roomId: string }): JSX.Element {
  const address = useAddress();
  const query = createQuery(ComposerQuery, () => ({ id: props.roomId }), "cache-and-network");
  const project = () => {
    const room = query.data()?.room;
    return room && projectOf(room);
  };

  return (
    <>
      <header class={styles.header}>
        <LinkButton look="quiet" icon={ArrowLeft} href={address.with({ compose: undefined })}>
          Back
        </LinkButton>
        <h1>New task{project() && ` in ${project()?.name}`}</h1>
      </header>
      <Show when={query.fetching() && !query.data()}>
        <EarlyGoal roomId={props.roomId} />
      </Show>
      <Loaded query={query} pick={(result) => result.room} missing="This room does not exist">
        {(room) => (
          <Show when={usableProjects(room()).length > 0} fallback={<NoProject room={room()} />}>
            <Page>
              <DraftForm room={room()} />
            </Page>
          </Show>
        )}
      </Loaded>
    </>
  );
}

function usableProjects(room: Room) {
  return nodesOf(room.projects).filter(({ actions }) => actions.startTask.open);
}

/** General belongs to no project, so there the user chooses even among one. */
function mustChoose(room: Room): boolean {
  return room.kind === "GENERAL" || usableProjects(room).length > 1;
}

function projectOf(room: Room) {
  return usableProjects(room).find(({ id }) => !mustChoose(room) || id === draftOf(room.id).projectId);
}

function DraftForm(props: { room: Room }): JSX.Element {
  const address = useAddress();
  const navigateLater = useNavigateLater();
  const start = createMutation(StartTask, `start.${props.room.id}`);

  const roomId = props.room.id;
  const uploads = uploadsOf(roomId);
  const draft = () => draftOf(roomId);
  const project = () => projectOf(props.room);
  const models = createRoomModels(() => ({ roomId, intent: project() ? "EXECUTE" : "NOTE", projectId: project()?.id }));

  function obstacle(): string | undefined {
    if (!project()) return "Choose a project first.";
    if (models().some(({ readiness }) => readiness.state === "UNAVAILABLE")) return "A model is unavailable.";
    if (uploads.pending()) return "A file is still being sent.";

    return draft().goal.trim() === "" ? "Say what to do first." : undefined;
  }

  function chooseProject(projectId: string): void {
    linkIssue(roomId, undefined);
    changeDraft(roomId, { projectId, revisesId: undefined, branch: undefined });
  }

  async function submit(): Promise<void> {
    const sent = draft();
    const { goal, messageId, issueId, revisesId, branch, dependsOn } = sent;
    const attachmentIds = uploads.ids();
    const projectId = project()?.id;
    if (obstacle() || start.pending() || !projectId) return;

    const navigate = navigateLater();
    const task = await start.run({
      ...{ roomId, projectId, goal, issueId, attachedMessageId: messageId, attachmentIds },
      ...(revisesId ? { revises: revisesId } : { targetBranch: branch, dependsOn }),
    });
    if (!task) return;

    discardSent(roomId, sent, attachmentIds);
    showLatestIn(roomId);
    navigate(address.withTask(task.id, { compose: undefined }), { replace: true });
  }

  return (
    <Form label="New task" onSubmit={submit}>
      <Show when={mustChoose(props.room)}>
        <Picker
          label="Project"
          icon={FolderGit}
          choices={usableProjects(props.room).map(({ id, name }) => ({ value: id, label: name }))}
          value={project()?.id}
          onChange={chooseProject}
        />
      </Show>
      <TextField
        label="Instruction"
        placeholder={draft().revisesId ? "Say what the revision should change…" : "Describe the change…"}
        hint={`It is posted in ${props.room.name}, whose developer takes it on. Nothing merges until you say so.`}
        rows={6}
        autofocus
        value={draft().goal}
        onInput={(goal) => changeDraft(roomId, { goal })}
      />
      <Row wrap gap={1}>
        <Show when={!draft().revisesId && project()}>
          {(target) => (
            <>
              <BranchPicker
                compact
                label="Branch"
                projectId={target().id}
                value={draft().branch ?? target().defaultBranch}
                onChange={(branch) => changeDraft(roomId, { branch })}
              />
              <DependencyPicker
                value={draft().dependsOn ?? []}
                onChange={(dependsOn) => changeDraft(roomId, { dependsOn })}
              />
            </>
          )}
        </Show>
        <AttachmentPicker uploads={uploads} />
      </Row>
      <DraftSources roomId={roomId} projectId={project()?.id} />
      <Row wrap gap={4}>
        <Key each={models()} by="id">
          {(model) => <Readiness model={model()} checksAtOnce />}
        </Key>
      </Row>
      <SubmitRow
        label="Start task"
        icon={Play}
        disabled={Boolean(obstacle())}
        busy={start.pending()}
        error={start.error()}
      >
        <Fill>
          <Muted>{obstacle()}</Muted>
        </Fill>
        <Button look="quiet" onClick={() => discardDraft(roomId)}>
          Discard draft
        </Button>
      </SubmitRow>
    </Form>
  );
}

function NoProject(props: { room: Room }): JSX.Element {
  return (
    <Empty icon={FolderGit} title={`${props.room.name} has no project that takes work`} hint="Add one, or restore one.">
      <LinkButton href={props.room.kind === "CUSTOM" ? `/rooms/${props.room.id}/settings` : "/projects"}>
        {props.room.kind === "CUSTOM" ? "Room settings" : "Projects"}
      </LinkButton>
    </Empty>
  );
}
