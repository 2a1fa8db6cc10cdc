import { type JSX, type ParentProps, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskToolsFragment } from "../generated/graphql.ts";
import { Dialog } from "../ui/dialog.tsx";
import { createDraft } from "../ui/draft.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

const AmendTask = graphql(`
  mutation AmendTask($input: AmendTaskInput!) {
    result: amendTask(input: $input) { __typename ...Refusal }
  }
`);

const DeliverEdits = graphql(`
  mutation DeliverEdits($input: DeliverEditsInput!) {
    result: deliverEdits(input: $input) { __typename ...Refusal }
  }
`);

const UseCurrentSettings = graphql(`
  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {
    result: useCurrentSettings(input: $input) { __typename ...Refusal }
  }
`);

interface TaskDialogProps {
  task: TaskToolsFragment;
  onClose: () => void;
}

export function AmendDialog(props: TaskDialogProps): JSX.Element {
  const amend = createMutation(AmendTask, `amend.${props.task.id}`);
  const [amendment, setAmendment, sendDraft] = createDraft(`amendment.${props.task.id}`);
  const submit = () => sendDraft((text) => amend.run({ id: props.task.id, amendment: text.trim() }));

  return (
    <ActionDialog title="Amend the task" action="Amend" mutation={amend} submit={submit} onClose={props.onClose}>
      <TextField
        label="Amendment"
        hint="What is running stops, and the developer carries on from the files as they are. The reviewer reads this too."
        placeholder="What should be different?"
        rows={4}
        required
        autofocus
        value={amendment()}
        onInput={setAmendment}
      />
    </ActionDialog>
  );
}

export function DeliverEditsDialog(props: TaskDialogProps): JSX.Element {
  const deliver = createMutation(DeliverEdits);
  const [summary, setSummary, sendDraft] = createDraft(`summary.${props.task.id}`);
  const submit = () => sendDraft((text) => deliver.run({ id: props.task.id, summary: text }));

  return (
    <ActionDialog title="Deliver my edits" action="Deliver" mutation={deliver} submit={submit} onClose={props.onClose}>
      <p>The worktree becomes a new delivery as you have saved it, and is checked and reviewed like any other.</p>
      <TextField
        label="Commit message"
        hint="For the whole change. Left empty, the developer's is kept."
        rows={3}
        value={summary()}
        onInput={setSummary}
      />
    </ActionDialog>
  );
}

export function CurrentSettingsDialog(props: TaskDialogProps): JSX.Element {
  const refresh = createMutation(UseCurrentSettings);
  const ownChecks = props.task.configuration.ownCheckCommands;
  const edits = createKeptEdits(`checks.${props.task.id}`, () => ({ checks: ownChecks.join("\n") }));

  return (
    <EditDialog
      title="Use current settings"
      label="Use current settings"
      action="Use them"
      edits={edits}
      mutation={refresh}
      save={() => refresh.run({ id: props.task.id, checkCommands: edits.changes().checks?.split("\n") })}
      onClose={props.onClose}
    >
      <p>
        The task takes the project's set-up, checks and copied files, and its members' models and instructions, as they
        are now. Its work is kept. Checks and review run again.
      </p>
      <Show when={ownChecks.length > 0}>
        <TextField
          label="This task's own checks"
          hint="One a line. They run besides the project's."
          rows={2}
          mono
          value={edits.values().checks}
          onInput={edits.set("checks")}
        />
      </Show>
    </EditDialog>
  );
}

interface ActionDialogProps {
  title: string;
  action: string;
  mutation: { pending: () => boolean; error: () => string | undefined };
  /** Gives nothing when it was refused, and the dialog then stays. */
  submit: () => Promise<unknown>;
  onClose: () => void;
}

function ActionDialog(props: ParentProps<ActionDialogProps>): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form label={props.title} onSubmit={async () => (await props.submit()) && props.onClose()}>
        {props.children}
        <SubmitRow label={props.action} busy={props.mutation.pending()} error={props.mutation.error()} />
      </Form>
    </Dialog>
  );
}
