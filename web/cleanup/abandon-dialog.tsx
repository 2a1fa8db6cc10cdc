import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row, Stack } from "../ui/layout.tsx";

const AbandonTask = graphql(`
  mutation AbandonTask($input: AbandonTaskInput!) {
    result: abandonTask(input: $input) { __typename ...Refusal }
  }
`);

interface AbandonDialogProps {
  task: { id: string; revision: number; number: number };
  onClose: () => void;
}

export function AbandonDialog(props: AbandonDialogProps): JSX.Element {
  const abandon = createMutation(AbandonTask);

  async function confirm(): Promise<void> {
    if (await abandon.run({ id: props.task.id, expectedRevision: props.task.revision })) props.onClose();
  }

  return (
    <Dialog title={`Abandon task ${props.task.number}?`} onClose={props.onClose}>
      <Stack>
        <p>
          It cannot be taken up again, and its pull request closes. Work that was never delivered is pinned under a Git
          ref first. The worktree stays until you clean it up.
        </p>
        <ErrorText message={abandon.error()} />
        <Row>
          <Button look="primary" busy={abandon.pending()} onClick={confirm}>
            Abandon task
          </Button>
          <Button onClick={props.onClose}>Keep it</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
