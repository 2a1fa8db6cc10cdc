import ArrowUpToLine from "lucide-solid/icons/arrow-up-to-line";
import UserPlus from "lucide-solid/icons/user-plus";
import { type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskWaitFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row, Stack } from "../ui/layout.tsx";

graphql(`
  fragment TaskWait on Task {
    id
    waitingFor
    remedies
  }
`);

const AddDeveloper = graphql(`
  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {
    result: addDeveloperForTask(input: $input) { __typename ...Refusal }
  }
`);

const RaiseLimits = graphql(`
  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {
    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }
  }
`);

/** What a task waits for, and what would shorten the wait. */
export function TaskWait(props: { task: TaskWaitFragment }): JSX.Element {
  const add = createMutation(AddDeveloper);
  const raise = createMutation(RaiseLimits);

  return (
    <Show when={props.task.waitingFor}>
      <Stack gap={2}>
        <p>{props.task.waitingFor}</p>
        <Show when={props.task.remedies.length > 0}>
          <Row wrap>
            <Show when={props.task.remedies.includes("ADD_DEVELOPER")}>
              <Button icon={UserPlus} busy={add.pending()} onClick={() => add.run({ id: props.task.id })}>
                Add a developer
              </Button>
            </Show>
            <Show when={props.task.remedies.includes("RAISE_LIMIT")}>
              <Button icon={ArrowUpToLine} busy={raise.pending()} onClick={() => raise.run({ id: props.task.id })}>
                Raise the limit
              </Button>
            </Show>
          </Row>
        </Show>
        <ErrorText message={latestError(add, raise)} />
      </Stack>
    </Show>
  );
}
