import GitMerge from "lucide-solid/icons/git-merge";
import { createComputed, createMemo, createSignal, For, type JSX, on, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { PullActionsFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox } from "../ui/form.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { RequestChangesDialog } from "./request-changes-dialog.tsx";
import { createTargetBlockers } from "./target-blockers.ts";

graphql(`
  fragment PullActions on PullRequest {
    id
    revision
    state
    accepted
    targetBranch
    delivery { id commit baseCommit verification }
    actions {
      accept { open reason }
      merge { open reason }
      acceptAndMerge { open reason }
      requestChanges { open reason }
      close { open reason }
      reopen { open reason }
    }
  }
`);

const AcceptDelivery = graphql(`
  mutation AcceptDelivery($input: AcceptDeliveryInput!) {
    result: acceptDelivery(input: $input) { __typename ...Refusal }
  }
`);

const MergePullRequest = graphql(`
  mutation MergePullRequest($input: MergePullRequestInput!) {
    result: mergePullRequest(input: $input) { __typename ...Refusal }
  }
`);

const ClosePullRequest = graphql(`
  mutation ClosePullRequest($input: ClosePullRequestInput!) {
    result: closePullRequest(input: $input) { __typename ...Refusal }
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
        <Muted>{props.pull.actions.reopen.reason ?? "The pull request was closed without merging."}</Muted>
      </Row>
      <ErrorText message={reopen.error()} />
    </Show>
  );
}

function OpenActions(props: ActionsProps): JSX.Element {
  const accept = createMutation(AcceptDelivery);
  const merge = createMutation(MergePullRequest);
  const close = createMutation(ClosePullRequest);
  const [consented, setConsented] = createSignal(false);
  const [requesting, setRequesting] = createSignal(false);

  const actions = () => props.pull.actions;
  const commit = createMemo(() => props.pull.delivery.commit);
  const target = () => ({ id: props.pull.id, expectedRevision: props.pull.revision });
  const merging = () => (props.pull.accepted ? actions().merge : actions().acceptAndMerge);
  const unverified = () => props.pull.delivery.verification === "UNVERIFIED";
  const blockers = createTargetBlockers(() => (merging().open ? props.pull.id : undefined));

  // Consent is given to one commit.
  createComputed(on(commit, () => setConsented(false)));

  function land(): void {
    void merge.run({
      ...target(),
      commit: commit(),
      expectedTargetCommit: props.pull.delivery.baseCommit,
      accept: !props.pull.accepted,
      allowUnverified: consented(),
    });
  }

  return (
    <>
      <Show when={unverified() && merging().open}>
        <Checkbox
          label="Merge without checks"
          hint="None of your checks ran on this commit, so nothing shows that it works."
          checked={consented()}
          onChange={setConsented}
        />
      </Show>
      <For each={blockers()}>{(message) => <ErrorText message={message} />}</For>
      <Row wrap>
        <Button
          look={merging().open ? "accent" : "plain"}
          icon={GitMerge}
          disabled={!merging().open || (unverified() && !consented())}
          title={merging().reason ?? undefined}
          busy={merge.pending()}
          onClick={land}
        >
          {props.pull.accepted ? "Merge" : "Accept and merge"}
        </Button>
        <Show when={actions().accept.open}>
          <Button busy={accept.pending()} onClick={() => accept.run({ ...target(), commit: commit() })}>
            Accept
          </Button>
        </Show>
        <Button
          look={actions().requestChanges.open && !merging().open ? "accent" : "plain"}
          disabled={!actions().requestChanges.open}
          title={actions().requestChanges.reason ?? undefined}
          onClick={() => setRequesting(true)}
        >
          Request changes
        </Button>
        <Fill />
        <Show when={actions().close.open}>
          <Button look="quiet" busy={close.pending()} onClick={() => close.run(target())}>
            Close pull request{" "}
          </Button>
        </Show>
      </Row>
      <Show when={merging().reason && !props.explained?.includes(merging().reason ?? "")}>
        <Muted>Cannot merge. {merging().reason}</Muted>
      </Show>
      <ErrorText
        message={[merge, accept, close].map((one) => one.error()).find((error) => error && !blockers().includes(error))}
      />
      <Show when={requesting()}>
        <RequestChangesDialog pull={props.pull} onClose={() => setRequesting(false)} />
      </Show>
    </>
  );
}
