import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";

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
    <ConfirmDialog
      title={`Abandon task ${props.task.number}?`}
      action="Abandon task"
      mutation={abandon}
      onConfirm={confirm}
      onClose={props.onClose}
    >
      It cannot be taken up again, and its pull request closes. Work that was never delivered is pinned under a Git ref
      first. The worktree stays until you clean it up.
    </ConfirmDialog>
  );
}
