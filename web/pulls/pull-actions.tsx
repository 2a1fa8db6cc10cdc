import Check from "lucide-solid/icons/check";
import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequestClosed from "lucide-solid/icons/git-pull-request-closed";
import ListEnd from "lucide-solid/icons/list-end";
import MessageSquare from "lucide-solid/icons/message-square";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { PullActionsFragment } from "../generated/graphql.ts";
import { IntegrationCard } from "../landing/integration-card.tsx";
import { QueueStatus } from "../landing/merge-queue.tsx";
import { offerInPalette } from "../palette/offers.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText, Loading } from "../ui/feedback.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { createPullCommands } from "./pull-commands.ts";
import styles from "./pulls.module.css";
import { RequestChangesDialog } from "./request-changes-dialog.tsx";
import { createTargetBlockers } from "./target-blockers.ts";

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
  const { commands, consented, setConsented } = createPullCommands(() => props.pull);
  const { merge, enqueue, integrate, accept, keep, close } = commands;
  const [requesting, setRequesting] = createSignal(false);

  const actions = () => props.pull.actions;
  const merging = () => actions().acceptAndMerge;
  const entry = () => props.pull.queueEntry;
  const unverified = () => props.pull.delivery.verification === "UNVERIFIED";
  const lacksConsent = () => unverified() && !consented();

  // The queue and the conflicts each have their own card, with their own buttons.
  const isUsersMove = () => props.pull.nextMove !== "AWAIT_QUEUE" && props.pull.nextMove !== "RESOLVE_CONFLICT";
  const blockers = createTargetBlockers(() => (isUsersMove() && actions().integrate.open ? props.pull : undefined));
  // Until Git first answers, the buttons are a guess, and would change under the pointer.
  const isOpening = createMemo((was: boolean) => was && blockers.isUnknown(), true);
  // Merging, queueing and integrating all wait until an edited candidate is frozen again.
  const isEdited = () => blockers.has("CANDIDATE_CHANGED");
  const hasMoved = () => blockers.has("TARGET_MOVED") && !isEdited();
  const canEnqueue = () => actions().mergeWhenReady.open && !isEdited();
  const canKeep = () => props.pull.nextMove === "KEEP_DELIVERY";
  const offersMerge = () => isUsersMove() && !canKeep() && !isEdited();
  const mergesNow = () => props.pull.nextMove === "MERGE" && !hasMoved() && !isEdited();
  const leftQueue = () =>
    entry()?.state === "TAKEN_OUT" && entry()?.delivery.id === props.pull.delivery.id && actions().mergeWhenReady.open;

  async function land(): Promise<void> {
    if (!(await merge.run())) blockers.refetch();
  }

  const mergeLabel = () => (props.pull.accepted ? "Merge" : "Accept and merge");

  offerInPalette(() => [
    { icon: GitMerge, label: mergeLabel(), open: mergesNow() && !lacksConsent(), target: land },
    {
      icon: ListEnd,
      label: "Merge when ready",
      open: canEnqueue() && !lacksConsent(),
      target: enqueue.run,
    },
    { icon: Check, label: "Keep this delivery", open: canKeep(), target: keep.run },
    { icon: GitMerge, label: "Integrate", open: hasMoved(), target: integrate.run },
    {
      icon: MessageSquare,
      label: "Request changes",
      open: actions().requestChanges.open,
      target: () => setRequesting(true),
    },
  ]);

  return (
    <>
      <Show when={props.pull.integration}>
        {(integration) => (
          <IntegrationCard
            integration={integration()}
            projectId={props.pull.project.id}
            targetBranch={props.pull.targetBranch}
            edits={blockers.list().find(({ kind }) => kind === "CANDIDATE_CHANGED")?.message}
          />
        )}
      </Show>
      <Show when={props.pull.nextMove === "AWAIT_QUEUE" && entry()}>
        {(queued) => <QueueStatus entry={queued()} />}
      </Show>
      <Show when={leftQueue()}>
        <Muted>It left the merge queue, with this note at the time: {entry()?.reason}</Muted>
      </Show>
      <Show when={unverified() && canEnqueue()}>
        <Checkbox
          label="Merge without checks"
          hint="None of your checks ran on this commit, so nothing shows that it works."
          checked={consented()}
          onChange={setConsented}
        />
      </Show>
      {/* A target moves with every merge, so that alone is no fault. */}
      <For each={isEdited() ? [] : blockers.list()}>
        {({ kind, message }) => (kind === "TARGET_MOVED" ? <Muted>{message}</Muted> : <ErrorText message={message} />)}
      </For>
      <div class={styles.actions} data-opening={isOpening() || undefined}>
        <Show when={isOpening()}>
          <Loading />
        </Show>
        <Row wrap>
          <Show when={canKeep()}>
            <Button look="accent" icon={Check} busy={keep.pending()} onClick={keep.run}>
              Keep this delivery
            </Button>
          </Show>
          <Show when={offersMerge() && !hasMoved()}>
            <Button
              look={mergesNow() ? "accent" : "plain"}
              icon={GitMerge}
              disabled={!merging().open || lacksConsent() || blockers.isUnknown()}
              title={merging().reason ?? undefined}
              busy={merge.pending()}
              onClick={land}
            >
              {mergeLabel()}
            </Button>
          </Show>
          <Show when={canEnqueue() && !mergesNow()}>
            <Button
              look={hasMoved() || props.pull.nextMove === "MERGE_WHEN_READY" ? "accent" : "plain"}
              disabled={lacksConsent()}
              title="Lands this delivery in its turn, integrating it first if the target has moved"
              busy={enqueue.pending()}
              onClick={enqueue.run}
            >
              Merge when ready
            </Button>
          </Show>
          <Show when={hasMoved()}>
            <Button busy={integrate.pending()} onClick={integrate.run}>
              Integrate
            </Button>
          </Show>
          <Button
            look={props.pull.nextMove === "REQUEST_CHANGES" ? "accent" : "plain"}
            disabled={!actions().requestChanges.open}
            title={actions().requestChanges.reason ?? undefined}
            onClick={() => setRequesting(true)}
          >
            Request changes
          </Button>
          <Fill />
          <Menu label="More pull request actions">
            <Show when={canEnqueue() && mergesNow()}>
              <MenuItem
                icon={ListEnd}
                label="Merge when ready"
                refusal={lacksConsent() ? "It has no checks." : null}
                onSelect={enqueue.run}
              />
            </Show>
            <Show when={actions().accept.open && isUsersMove() && !hasMoved() && !isEdited()}>
              <MenuItem icon={Check} label="Accept without merging" onSelect={accept.run} />
            </Show>
            <MenuItem
              icon={GitPullRequestClosed}
              label="Close pull request"
              refusal={actions().close.reason}
              onSelect={close.run}
            />
          </Menu>
        </Row>
      </div>
      <Show when={canKeep()}>
        <Muted>If you keep it, it is checked and reviewed once more.</Muted>
      </Show>
      <Show when={offersMerge() && merging().reason && !props.explained?.includes(merging().reason ?? "")}>
        <Muted>
          {!props.isMerging && "Cannot merge. "}
          {merging().reason}
        </Muted>
      </Show>
      <ErrorText
        message={Object.values(commands)
          .map((one) => one.error())
          .find((error) => error && !blockers.list().some(({ message }) => message === error))}
      />
      <Show when={requesting()}>
        <RequestChangesDialog pull={props.pull} onClose={() => setRequesting(false)} />
      </Show>
    </>
  );
}
