import { createSignal, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { MemberSettingsFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Form } from "../ui/form.tsx";
import { Fill, Muted, Row, Stack } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

const MemberDuties = graphql(`
  query MemberDuties($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on Member {
        unfinishedTasks(first: 8) { edges { node { ...ReferredTask } } pageInfo { hasNextPage } }
      }
    }
  }
`);

const RemoveMember = graphql(`
  mutation RemoveMember($input: RemoveMemberInput!) {
    result: removeMember(input: $input) { __typename ...Refusal }
  }
`);

interface RemovalProps {
  member: MemberSettingsFragment;
  members: MemberSettingsFragment[];
  onClose: () => void;
}

export function RemoveMemberDialog(props: RemovalProps): JSX.Element {
  const duties = createQuery(MemberDuties, () => ({ id: props.member.id }), "network-only");
  const remove = createMutation(RemoveMember);

  const others = () => props.members.filter((member) => member.id !== props.member.id && member.active);
  const [successorId, setSuccessorId] = createSignal<string>();

  async function submit(): Promise<void> {
    const input = { id: props.member.id, expectedRevision: props.member.revision, successorId: successorId() };

    if (await remove.run(input)) props.onClose();
    else duties.refetch();
  }

  return (
    <Dialog title={`Remove ${props.member.name}?`} onClose={props.onClose}>
      <Loaded query={duties} pick={({ node }) => node?.__typename === "Member" && node.unfinishedTasks}>
        {(tasks) => (
          <Form label="Remove the member" onSubmit={submit}>
            <p>Its messages and finished tasks stay, and so does its saved agent.</p>
            <Show when={tasks().edges.length > 0}>
              <Stack gap={1}>
                <strong>Unfinished tasks that it develops or reviews</strong>
                <For each={nodesOf(tasks())}>
                  {(task) => (
                    <Row>
                      <Fill>
                        <CodeSpans text={task.title} />
                      </Fill>
                      <Muted>
                        Task {task.number} · {task.project.name}
                      </Muted>
                    </Row>
                  )}
                </For>
                <Show when={tasks().pageInfo.hasNextPage}>
                  <Muted>And more.</Muted>
                </Show>
              </Stack>
              <Picker
                label="Successor"
                choices={others().map(({ id, name }) => ({ value: id, label: name }))}
                value={successorId()}
                onChange={setSuccessorId}
              />
              <Muted>The successor takes them over with its own model and instructions. Their work is kept.</Muted>
            </Show>
            <SubmitRow label="Remove" busy={remove.pending()} error={remove.error()}>
              <Button look="quiet" disabled={remove.pending()} onClick={props.onClose}>
                Keep it
              </Button>
            </SubmitRow>
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}
