import Pin from "lucide-solid/icons/pin";
import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageAgreementFragment } from "../generated/graphql.ts";
import { DialogItem } from "../rooms/message-dialog.tsx";
import { createDraft } from "../ui/draft.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { OnwardLink } from "../ui/layout.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";

graphql(`
  fragment MessageAgreement on Message {
    id
    body
    citable
    room { id }
    agreement { id number }
  }
`);

const PinAgreement = graphql(`
  mutation PinAgreement($input: PinAgreementInput!) {
    result: pinAgreement(input: $input) { __typename ...Refusal }
  }
`);

export function PinItem(props: { message: MessageAgreementFragment }): JSX.Element {
  return (
    <Show when={props.message.citable}>
      <DialogItem icon={Pin} label="Pin as agreement">
        {(close) => <PinDialog message={props.message} onClose={close} />}
      </DialogItem>
    </Show>
  );
}

export function PinnedMark(props: { message: MessageAgreementFragment }): JSX.Element {
  return (
    <Show when={props.message.agreement}>
      {(agreement) => (
        <OnwardLink href={`/rooms/${props.message.room.id}/agreements`}>Agreement {agreement().number}</OnwardLink>
      )}
    </Show>
  );
}

function PinDialog(props: { message: MessageAgreementFragment; onClose: () => void }): JSX.Element {
  const { id, room, body } = props.message;
  const pin = createMutation(PinAgreement);
  const edits = createKeptEdits(`pin.${id}`, () => ({ body }));

  return (
    <EditDialog
      title="Pin as agreement"
      label="New agreement"
      action="Pin"
      edits={edits}
      mutation={pin}
      save={() => pin.run({ roomId: room.id, messageId: id, ...edits.values() })}
      onClose={props.onClose}
    >
      <RuleField value={edits.values().body} onInput={edits.set("body")} />
    </EditDialog>
  );
}

export function NewAgreementForm(props: { roomId: string }): JSX.Element {
  const pin = createMutation(PinAgreement, `pin.${props.roomId}`);
  const [text, setText, sendDraft] = createDraft(`draft.agreement.${props.roomId}`);
  const submit = () => sendDraft((body) => pin.run({ roomId: props.roomId, body }));

  return (
    <Form label="New agreement" onSubmit={submit}>
      <RuleField value={text()} onInput={setText} />
      <SubmitRow label="Pin" icon={Pin} busy={pin.pending()} error={pin.error()} />
    </Form>
  );
}

function RuleField(props: { value: string; onInput: (text: string) => void }): JSX.Element {
  return (
    <TextField
      label="Rule"
      hint="Every new request and task in this room gets it. Running tasks do not, until you notify them."
      placeholder="Add no dependency without asking."
      rows={3}
      required
      value={props.value}
      onInput={props.onInput}
    />
  );
}
