import type { JSX, ParentProps } from "solid-js";
import type { Document } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row, Stack } from "../ui/layout.tsx";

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
    <Dialog title={`Remove ${props.subject.name}?`} onClose={props.onClose}>
      <Stack>
        <p>{props.children}</p>
        <ErrorText message={remove.error()} />
        <Row>
          <Button look="primary" busy={remove.pending()} onClick={confirm}>
            Remove
          </Button>
          <Button onClick={props.onClose}>Keep it</Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
