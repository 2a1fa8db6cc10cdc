import Pin from "lucide-solid/icons/pin";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageAgreementFragment } from "../generated/graphql.ts";
import { DialogItem } from "../rooms/message-dialog.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { OnwardLink } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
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
  const [text, setText] = createSignal(body);

  return (
    <Dialog title="Pin as agreement" onClose={props.onClose}>
      <PinForm roomId={room.id} messageId={id} text={text()} onInput={setText} onPinned={props.onClose} />
    </Dialog>
  );
}

export function NewAgreementForm(props: { roomId: string }): JSX.Element {
  const [text, setText] = createStored(`draft.agreement.${props.roomId}`, "");
  const clear = (pinned: string) => text() === pinned && setText("");

  return <PinForm roomId={props.roomId} text={text()} onInput={setText} onPinned={clear} />;
}

function PinForm(props: {
  roomId: string;
  messageId?: string;
  text: string;
  onInput: (text: string) => void;
  onPinned: (text: string) => void;
}): JSX.Element {
  const pin = createMutation(PinAgreement);

  async function submit(): Promise<void> {
    const { roomId, messageId, text: body } = props;
    if (await pin.run({ roomId, messageId, body })) props.onPinned(body);
  }

  return (
    <Form label="New agreement" onSubmit={submit}>
      <TextField
        label="Rule"
        hint="Every new request and task in this room gets it. Running tasks do not, until you notify them."
        placeholder="Add no dependency without asking."
        rows={3}
        required
        value={props.text}
        onInput={props.onInput}
      />
      <SubmitRow label="Pin" icon={Pin} busy={pin.pending()} error={pin.error()} />
    </Form>
  );
}
