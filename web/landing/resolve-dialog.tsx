import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Dialog } from "../ui/dialog.tsx";
import { createDraft } from "../ui/draft.ts";
import { Form, TextField } from "../ui/form.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

const ResolveIntegration = graphql(`
  mutation ResolveIntegration($input: ResolveIntegrationInput!) {
    result: resolveIntegration(input: $input) { __typename ...Refusal }
  }
`);

interface ResolveDialogProps {
  integration: { id: string; revision: number };
  onClose: () => void;
}

export function ResolveDialog(props: ResolveDialogProps): JSX.Element {
  const resolve = createMutation(ResolveIntegration);
  const [instructions, setInstructions, sendDraft] = createDraft(`resolution.${props.integration.id}`);

  async function ask(): Promise<void> {
    const { id, revision } = props.integration;

    if (await sendDraft((text) => resolve.run({ id, expectedRevision: revision, instructions: text }))) props.onClose();
  }

  return (
    <Dialog title="Ask the developer to resolve the conflicts" onClose={props.onClose}>
      <Form label="Resolve conflicts" onSubmit={ask}>
        <TextField
          label="Instructions"
          hint="Optional, such as which side should win. The result is checked and reviewed, and then waits for you."
          rows={3}
          autofocus
          value={instructions()}
          onInput={setInstructions}
        />
        <SubmitRow label="Resolve" busy={resolve.pending()} error={resolve.error()} />
      </Form>
    </Dialog>
  );
}
