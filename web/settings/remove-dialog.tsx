import type { JSX, ParentProps } from "solid-js";
import type { Document } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { ConfirmDialog } from "../ui/confirm-dialog.tsx";

interface RemoveDialogProps {
  subject: { id: string; revision: number; name: string };
  mutation: Document<{ result: { __typename: string } }, { input: { id: string; expectedRevision?: number | null } }>;
  onClose: () => void;
  onRemoved?: () => void;
}

/** Asks before something saved is removed. Its children say what follows from that. */
export function RemoveDialog(props: ParentProps<RemoveDialogProps>): JSX.Element {
  const remove = createMutation(props.mutation);

  async function confirm(): Promise<void> {
    // The removal's event may unmount this dialog before the answer comes.
    const { subject, onClose, onRemoved = onClose } = props;

    if (await remove.run({ id: subject.id, expectedRevision: subject.revision })) onRemoved();
  }

  return (
    <ConfirmDialog
      title={`Remove ${props.subject.name}?`}
      action="Remove"
      mutation={remove}
      onConfirm={confirm}
      onClose={props.onClose}
    >
      {props.children}
    </ConfirmDialog>
  );
}
