import { createSignal, type JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { AttachmentPicker } from "../attachments/attachment-picker.tsx";
import { createUploads } from "../attachments/uploads.ts";
import { graphql } from "../generated/gql.ts";
import { Dialog } from "../ui/dialog.tsx";
import { createDraft } from "../ui/draft.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Picker } from "../ui/picker.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

const ReviewersQuery = graphql(`
  query PossibleReviewers($id: ID!) {
    pullRequest(id: $id) {
      id
      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }
    }
  }
`);

const RequestReview = graphql(`
  mutation RequestReview($input: RequestReviewInput!) {
    result: requestReview(input: $input) { __typename ...Refusal }
  }
`);

export function RequestReviewDialog(props: {
  pull: { id: string; revision: number };
  onClose: () => void;
}): JSX.Element {
  const request = createMutation(RequestReview);
  const query = createQuery(ReviewersQuery, () => ({ id: props.pull.id }), "cache-and-network");
  const uploads = createUploads();
  const [instructions, setInstructions, sendDraft] = createDraft(`review-draft.${props.pull.id}`);
  const [chosen, setChosen] = createSignal<string>();

  const members = () => nodesOf(query.data()?.pullRequest?.possibleReviewers);
  const memberId = () => chosen() ?? (members().find(({ agent }) => agent.role === "REVIEWER") ?? members()[0])?.id;

  async function submit(): Promise<void> {
    const { id, revision } = props.pull;
    const input = { id, expectedRevision: revision, memberId: memberId(), attachmentIds: uploads.ids() };

    if (await sendDraft((text) => request.run({ ...input, instructions: text }))) props.onClose();
  }

  return (
    <Dialog title="Ask for a review" onClose={props.onClose}>
      <Form label="Ask for a review" onSubmit={submit}>
        <Picker
          label="Reviewer"
          choices={members().map(({ id, name }) => ({ value: id, label: name }))}
          value={memberId()}
          onChange={setChosen}
        />
        <TextField
          label="Instructions"
          hint="With instructions, the reviewer also sees the previous review. The new one replaces it."
          placeholder="What to look at, or why a finding is mistaken"
          rows={4}
          value={instructions()}
          onInput={setInstructions}
        />
        <SubmitRow
          label="Ask"
          busy={request.pending()}
          disabled={uploads.pending()}
          error={request.error() ?? query.error()}
        >
          <AttachmentPicker uploads={uploads} />
        </SubmitRow>
      </Form>
    </Dialog>
  );
}
