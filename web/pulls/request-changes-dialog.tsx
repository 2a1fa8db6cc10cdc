import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { AttachmentPicker } from "../attachments/attachment-picker.tsx";
import { createUploads } from "../attachments/uploads.ts";
import { graphql } from "../generated/gql.ts";
import { Dialog } from "../ui/dialog.tsx";
import { createDraft } from "../ui/draft.ts";
import { Form, TextField } from "../ui/form.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

const RequestChanges = graphql(`
  mutation RequestChanges($input: RequestChangesInput!) {
    result: requestChanges(input: $input) { __typename ...Refusal }
  }
`);

export function RequestChangesDialog(props: {
  pull: { id: string; revision: number };
  onClose: () => void;
}): JSX.Element {
  const request = createMutation(RequestChanges);
  const uploads = createUploads();
  const [instructions, setInstructions, sendDraft] = createDraft(`draft.${props.pull.id}`);

  async function submit(): Promise<void> {
    const input = { id: props.pull.id, expectedRevision: props.pull.revision, attachmentIds: uploads.ids() };

    if (await sendDraft((text) => request.run({ ...input, instructions: text.trim() || undefined }))) props.onClose();
  }

  return (
    <Dialog title="Request changes" onClose={props.onClose}>
      <Form label="Request changes" onSubmit={submit}>
        <TextField
          label="Instructions"
          hint="The developer also gets the goal, your comments, the failed checks and the reviewer's findings."
          placeholder="Anything to add?"
          rows={4}
          value={instructions()}
          onInput={setInstructions}
        />
        <SubmitRow label="Send back" busy={request.pending()} disabled={uploads.pending()} error={request.error()}>
          <AttachmentPicker uploads={uploads} />
        </SubmitRow>
      </Form>
    </Dialog>
  );
}
