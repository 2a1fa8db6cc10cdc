import { For, type JSX, Show } from "solid-js";
import { TaskContext } from "../context/task-context.tsx";
import { graphql } from "../generated/gql.ts";
import type { ProfileFragment, TaskDetailsFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Disclosure, Fact, Facts, Muted, Padded, Section, Stack } from "../ui/layout.tsx";
import { TaskChanges } from "./task-changes.tsx";

graphql(`
  fragment Profile on FrozenProfile {
    name
    modelName
    providerName
    instructions
  }
`);

graphql(`
  fragment TaskDetails on Task {
    id
    createdAt
    state
    goal
    summary
    responseCount
    targetBranch
    baseCommit
    worktreePath
    project { id name }
    room { id name }
    sourceMessage { id }
    configuration {
      developer { ...Profile }
      reviewer { ...Profile }
      setupCommand
      copiedFiles
      checkCommands
      allowCommands
    }
  }
`);

export function TaskDetails(props: { task: TaskDetailsFragment }): JSX.Element {
  const configuration = () => props.task.configuration;
  const isOver = () => ["COMPLETED", "ABANDONED"].includes(props.task.state);
  const absence = () => (props.task.baseCommit && isOver() ? "Cleaned up" : "Not made yet");
  const source = () => (props.task.sourceMessage ? `&message=${props.task.sourceMessage.id}` : "");

  return (
    <Padded>
      <Section title="Request">
        <Markdown text={props.task.goal} />
        <Facts>
          <Fact name="Asked in">
            <a href={`/rooms/${props.task.room.id}?task=${props.task.id}&tab=details${source()}`}>
              {props.task.room.name}, <Time at={props.task.createdAt} /> ›
            </a>
          </Fact>
          <Fact name="Target">
            <code>{props.task.targetBranch}</code>
          </Fact>
          <Show when={props.task.baseCommit}>
            {(commit) => (
              <Fact name="Started from">
                <Commit id={commit()} />
              </Fact>
            )}
          </Show>
          <Fact name="Worktree">{props.task.worktreePath ? <code>{props.task.worktreePath}</code> : absence()}</Fact>
          <Fact name="Responses">{props.task.responseCount}</Fact>
          <Show when={props.task.summary}>
            {(summary) => (
              <Fact name="Summary">
                <Markdown text={summary()} />
              </Fact>
            )}
          </Show>
        </Facts>
      </Section>
      <Section
        title="Configuration"
        hint={isOver() ? "What it ran with." : "Frozen, until you choose “Use current settings”."}
      >
        <Facts>
          <Fact name="Developer">
            <Profile profile={configuration().developer} />
          </Fact>
          <Fact name="Reviewer">
            <Show when={configuration().reviewer} fallback="Review is off">
              {(reviewer) => <Profile profile={reviewer()} />}
            </Show>
          </Fact>
          <Fact name="Set-up">
            {configuration().setupCommand ? <code>{configuration().setupCommand}</code> : "None"}
          </Fact>
          <Show when={configuration().copiedFiles.length > 0}>
            <Fact name="Copied files">
              <code>{configuration().copiedFiles.join(", ")}</code>
            </Fact>
          </Show>
          <Fact name="Checks">
            <Stack gap={2}>
              <For each={configuration().checkCommands} fallback="None">
                {(command) => <code>{command}</code>}
              </For>
            </Stack>
          </Fact>
          <Fact name="Commands">
            {configuration().allowCommands ? "Run without asking" : "Run in the sandbox, or ask first where none works"}
          </Fact>
        </Facts>
      </Section>
      <TaskContext taskId={props.task.id} />
      <TaskChanges taskId={props.task.id} />
    </Padded>
  );
}

function Profile(props: { profile: ProfileFragment }): JSX.Element {
  return (
    <>
      {props.profile.name}{" "}
      <Muted>
        on {props.profile.modelName}
        {props.profile.providerName && ` (${props.profile.providerName})`}
      </Muted>
      <Show when={props.profile.instructions}>
        <Disclosure summary="Instructions">
          <Markdown text={props.profile.instructions} />
        </Disclosure>
      </Show>
    </>
  );
}
