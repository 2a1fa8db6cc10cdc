import { type JSX, type ParentProps, Show } from "solid-js";
import { Dialog } from "./dialog.tsx";
import type { Edits } from "./edits.ts";
import { Form } from "./form.tsx";
import { DiscardButton, SaveRow } from "./save-row.tsx";
import { SubmitRow } from "./submit-row.tsx";

interface EditDialogProps<Values> extends ParentProps {
  title: string;
  /** Names the form. */
  label: string;
  /** Stands in for "Save", where something new is made. */
  action?: string;
  /** Kept edits, so that closing the dialog loses nothing. */
  edits: Edits<Values>;
  mutation: { pending: () => boolean; error: () => string | undefined };
  /** Gives nothing when it was refused, and the dialog then stays. */
  save: () => Promise<unknown>;
  onClose: () => void;
}

/** A form in a dialog, which closes once all of its edits are saved. Its children are the fields. */
export function EditDialog<Values>(props: EditDialogProps<Values>): JSX.Element {
  const row = () => ({ changed: props.edits.changed(), onDiscard: props.edits.discard, mutation: props.mutation });

  async function submit(): Promise<void> {
    const { edits, save, onClose } = props;

    if ((await edits.submit(save)) && !edits.changed()) onClose();
  }

  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form label={props.label} onSubmit={submit}>
        {props.children}
        <Show when={props.action} fallback={<SaveRow {...row()} />}>
          {(action) => (
            <SubmitRow label={action()} busy={props.mutation.pending()} error={props.mutation.error()}>
              <DiscardButton {...row()} />
            </SubmitRow>
          )}
        </Show>
      </Form>
    </Dialog>
  );
}
