import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { AgreementCardFragment } from "../generated/graphql.ts";
import { taskLook } from "../tasks/task-look.ts";
import { Checklist } from "../ui/checklist.tsx";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Form } from "../ui/form.tsx";
import { Muted } from "../ui/layout.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { Wording } from "./wording.tsx";

const BehindQuery = graphql(`
  query TasksBehind($id: ID!) {
    agreement(id: $id) {
      id
      tasksBehind(last: 50) {
        edges { node { id revision number title ...TaskStanding project { id name } } }
        pageInfo { hasPreviousPage }
      }
    }
  }
`);

const NotifyTasks = graphql(`
  mutation NotifyTasks($input: NotifyTasksInput!) {
    result: notifyTasks(input: $input) { __typename ...Refusal }
  }
`);

export function NotifyDialog(props: { agreement: AgreementCardFragment; onClose: () => void }): JSX.Element {
  // The user binds the version that was on screen when they began to choose.
  const { id, number, revision, enabled, latest } = props.agreement;
  const query = createQuery(BehindQuery, () => ({ id }), "network-only");
  const notify = createMutation(NotifyTasks);
  const [chosenIds, setChosenIds] = createSignal<string[]>([]);
  const tasks = () => nodesOf(query.data()?.agreement?.tasksBehind);
  const chosen = () => tasks().filter((task) => chosenIds().includes(task.id));

  async function submit(): Promise<void> {
    const bound = chosen().map((task) => ({ id: task.id, expectedRevision: task.revision }));

    if (await notify.run({ id, expectedRevision: revision, tasks: bound })) props.onClose();
    else query.refetch();
  }

  return (
    <Dialog title={`Notify tasks of agreement ${number}`} onClose={props.onClose}>
      <Loaded query={query} pick={(result) => result.agreement?.tasksBehind}>
        {(behind) => (
          <Show when={tasks().length > 0} fallback={<p>No unfinished task of this room is behind on it.</p>}>
            <Form label="Notify tasks" onSubmit={submit}>
              <Muted>
                Each task that you choose stops, and its developer carries on{" "}
                {enabled ? `under version ${revision}` : "without this rule"}. Its work is then checked and reviewed
                again.
              </Muted>
              <Wording text={latest.body} />
              <Checklist
                label={behind().pageInfo.hasPreviousPage ? "The newest tasks" : "Tasks"}
                choices={tasks().map((task) => ({
                  value: task.id,
                  label: `Task ${task.number}: ${withoutBackticks(task.title)}`,
                  hint: `${task.project.name} · ${taskLook(task).label}`,
                }))}
                value={chosenIds()}
                onChange={setChosenIds}
              />
              <SubmitRow label="Notify" busy={notify.pending()} disabled={chosen().length === 0} error={notify.error()}>
                <Muted>{chosen().length === 0 && "Choose a task first."}</Muted>
              </SubmitRow>
            </Form>
          </Show>
        )}
      </Loaded>
    </Dialog>
  );
}
