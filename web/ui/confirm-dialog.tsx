import type { JSX, ParentProps } from "solid-js";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Form } from "./form.tsx";
import { SubmitRow } from "./submit-row.tsx";

interface ConfirmDialogProps extends ParentProps {
  title: string;
  action: string;
  mutation: { pending: () => boolean; error: () => string | undefined };
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something that a slip must not do. Its children say what follows from it. */
export function ConfirmDialog(props: ConfirmDialogProps): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form label={props.action} onSubmit={props.onConfirm}>
        <p>{props.children}</p>
        <SubmitRow label={props.action} busy={props.mutation.pending()} error={props.mutation.error()}>
          <Button look="quiet" disabled={props.mutation.pending()} onClick={props.onClose}>
            Keep it
          </Button>
        </SubmitRow>
      </Form>
    </Dialog>
  );
}
