import { createMemo, For, type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { PullActionsFragment } from "../generated/graphql.ts";
import { IntegrationCard } from "../landing/integration-card.tsx";
import { QueueStatus } from "../landing/merge-queue.tsx";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Muted, Row } from "../ui/layout.tsx";
import { MoveButtons } from "./move-buttons.tsx";
import { movesOf } from "./moves.ts";
import { createPullCommands } from "./pull-commands.ts";
import type { TargetBlockers } from "./target-blockers.ts";

graphql(`
  fragment PullActions on PullRequest {
    id
    revision
    state
    accepted
    nextMove
    targetBranch
    delivery { id commit baseCommit verification }
    project { id latestVersion { id } }
    integration { ...IntegrationCard }
    queueEntry { ...QueueStatus }
    actions {
      mergeWhenReady { open reason }
      integrate { open reason }
      accept { open reason }
      acceptAndMerge { open reason }
      requestChanges { open reason }
      close { open reason }
      reopen { open reason }
    }
  }
`);

const ReopenPullRequest = graphql(`
  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {
    result: reopenPullRequest(input: $input) { __typename ...Refusal }
  }
`);

interface ActionsProps {
  pull: PullActionsFragment;
  blockers: TargetBlockers;
  /** What already stands above the buttons, and need not be said again. */
  explained: string | null;
  isMerging: boolean;
}

export function PullActions(props: ActionsProps): JSX.Element {
  const reopen = createMutation(ReopenPullRequest);

  return (
    <Show when={props.pull.state === "CLOSED"} fallback={<OpenActions {...props} />}>
      <Row>
        <Button
          disabled={!props.pull.actions.reopen.open}
          busy={reopen.pending()}
          onClick={() => reopen.run({ id: props.pull.id, expectedRevision: props.pull.revision })}
        >
          Reopen
        </Button>
        <Muted>{props.pull.actions.reopen.reason ?? "Nothing of it was merged."}</Muted>
      </Row>
      <ErrorText message={reopen.error()} />
    </Show>
  );
}

function OpenActions(props: ActionsProps): JSX.Element {
  const { commands, consented, setConsented } = createPullCommands(() => props.pull, props.blockers);
  const moves = createMemo(() => movesOf(props.pull, props.blockers));

  const entry = () => props.pull.queueEntry;
  const unverified = () => props.pull.delivery.verification === "UNVERIFIED";
  const edits = () => props.blockers.list().find(({ kind }) => kind === "CANDIDATE_CHANGED")?.message;
  const leftQueue = () =>
    entry()?.state === "TAKEN_OUT" &&
    entry()?.delivery.id === props.pull.delivery.id &&
    props.pull.actions.mergeWhenReady.open;

  function unsaidRefusal(): string | undefined {
    const { reason } = props.pull.actions.acceptAndMerge;
    if (!moves().merge || !reason || props.explained?.includes(reason)) return undefined;

    return props.isMerging ? reason : `Cannot merge. ${reason}`;
  }

  return (
    <>
      <Show when={props.pull.integration}>
        {(integration) => (
          <IntegrationCard
            integration={integration()}
            projectId={props.pull.project.id}
            targetBranch={props.pull.targetBranch}
            edits={edits()}
          />
        )}
      </Show>
      <Show when={props.pull.nextMove === "AWAIT_QUEUE" && entry()}>
        {(queued) => <QueueStatus entry={queued()} />}
      </Show>
      <Show when={leftQueue()}>
        <Muted>
          It left the merge queue, with this note at the time: <CodeSpans text={entry()?.reason} />
        </Muted>
      </Show>
      <Show when={unverified() && moves().enqueue}>
        <Checkbox
          label="Merge without checks"
          hint="None of your checks ran on this commit, so nothing shows that it works."
          checked={consented()}
          onChange={setConsented}
        />
      </Show>
      {/* A target moves with every merge, so that alone is no fault. */}
      <For each={edits() ? [] : props.blockers.list()}>
        {({ kind, message }) => (kind === "TARGET_MOVED" ? <Muted>{message}</Muted> : <ErrorText message={message} />)}
      </For>
      <MoveButtons
        pull={props.pull}
        moves={moves()}
        blockers={props.blockers}
        commands={commands}
        lacksConsent={unverified() && !consented()}
      />
      <Show when={moves().keep}>
        <Muted>If you keep it, it is checked and reviewed once more.</Muted>
      </Show>
      <Show when={unsaidRefusal()}>{(refusal) => <Muted>{refusal()}</Muted>}</Show>
      <ErrorText message={latestError(...Object.values(commands))} />
    </>
  );
}
