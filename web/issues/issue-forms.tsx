import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { IssueViewFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Page } from "../shell/screen.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
import { SubmitRow } from "../ui/submit-row.tsx";

const CreateIssue = graphql(`
  mutation CreateIssue($input: CreateIssueInput!) {
    result: createIssue(input: $input) { __typename ...Refusal ... on Issue { id } }
  }
`);

const UpdateIssue = graphql(`
  mutation UpdateIssue($input: UpdateIssueInput!) {
    result: updateIssue(input: $input) { __typename ...Refusal }
  }
`);

interface Words {
  title: string;
  body: string;
}

const blank: Words = { title: "", body: "" };

export function NewIssue(props: { projectId: string }): JSX.Element {
  const address = useAddress();
  const navigateLater = useNavigateLater();
  const create = createMutation(CreateIssue, `issue.${props.projectId}`);
  const [words, setWords] = createStored(`issue.${props.projectId}`, blank);

  async function submit(): Promise<void> {
    const navigate = navigateLater();
    const { title, body } = words();
    const issue = await create.run({ projectId: props.projectId, title, body });
    if (!issue) return;

    if (words().title === title && words().body === body) setWords(blank);
    navigate(address.with({ issue: issue.id }), { replace: true });
  }

  return (
    <Page>
      <Section title="New issue">
        <Form label="New issue" onSubmit={submit}>
          <Fields words={words()} set={(name) => (value) => setWords({ ...words(), [name]: value })} />
          <SubmitRow label="Open issue" busy={create.pending()} error={create.error()}>
            <LinkButton look="quiet" href={address.with({ issue: undefined })}>
              Cancel
            </LinkButton>
          </SubmitRow>
        </Form>
      </Section>
    </Page>
  );
}

export function EditIssue(props: { issue: IssueViewFragment; onClose: () => void }): JSX.Element {
  const update = createMutation(UpdateIssue);
  const edits = createKeptEdits<Words>(`issue.${props.issue.id}`, () => ({
    title: props.issue.title,
    body: props.issue.body,
  }));

  function close(): void {
    edits.discard();
    props.onClose();
  }

  async function submit(): Promise<void> {
    const input = { id: props.issue.id, expectedRevision: props.issue.revision, ...edits.changes() };

    if ((await edits.submit(() => update.run(input))) && !edits.changed()) props.onClose();
  }

  return (
    <Form label="Edit issue" onSubmit={submit}>
      <Fields words={edits.values()} set={edits.set} />
      <SubmitRow label="Save" disabled={!edits.changed()} busy={update.pending()} error={update.error()}>
        <Button look="quiet" onClick={close}>
          Cancel
        </Button>
      </SubmitRow>
    </Form>
  );
}

function Fields(props: { words: Words; set: (name: keyof Words) => (value: string) => void }): JSX.Element {
  return (
    <>
      <TextField label="Title" required autofocus value={props.words.title} onInput={props.set("title")} />
      <TextField label="Description" hint="Markdown." rows={8} value={props.words.body} onInput={props.set("body")} />
    </>
  );
}
