import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { AgreementCardFragment } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Time } from "../ui/format.tsx";
import { Disclosure, Muted, OnwardLink, Row, Stack } from "../ui/layout.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import styles from "./agreements.module.css";
import { History, RestoreAgreement } from "./history.tsx";
import { Notices } from "./notices.tsx";
import { NotifyDialog } from "./notify-dialog.tsx";
import { Wording } from "./wording.tsx";

graphql(`
  fragment AgreementCard on Agreement {
    id
    createdAt
    revision
    number
    enabled
    room { id }
    sourceMessage { id }
    latest { ...AgreementVersion }
    notices(last: 10) { edges { node { ...AgreementNotice } } }
  }
`);

const EditAgreement = graphql(`
  mutation EditAgreement($input: EditAgreementInput!) {
    result: editAgreement(input: $input) { __typename ...Refusal }
  }
`);

const DisableAgreement = graphql(`
  mutation DisableAgreement($input: DisableAgreementInput!) {
    result: disableAgreement(input: $input) { __typename ...Refusal }
  }
`);

export function AgreementCard(props: { agreement: AgreementCardFragment }): JSX.Element {
  const disable = createMutation(DisableAgreement);
  const restore = createMutation(RestoreAgreement);
  const [editing, setEditing] = createSignal(false);
  const [notifying, setNotifying] = createSignal(false);
  const seen = () => ({ id: props.agreement.id, expectedRevision: props.agreement.revision });

  return (
    <article
      class={styles.agreement}
      aria-label={`Agreement ${props.agreement.number}`}
      data-enabled={props.agreement.enabled}
    >
      <Row wrap>
        <strong>Agreement {props.agreement.number}</strong>
        <Muted>
          {!props.agreement.enabled && "Disabled · "}Version {props.agreement.latest.number} ·{" "}
          <Time at={props.agreement.latest.createdAt} />
        </Muted>
        <Show when={props.agreement.sourceMessage}>
          {(source) => (
            <OnwardLink href={messageAddress(props.agreement.room.id, source().id)}>From a message</OnwardLink>
          )}
        </Show>
      </Row>
      <Show when={!editing()} fallback={<EditForm agreement={props.agreement} onClose={() => setEditing(false)} />}>
        <Wording text={props.agreement.latest.body} />
        <Row wrap>
          <Show
            when={props.agreement.enabled}
            fallback={
              <Button busy={restore.pending()} onClick={() => restore.run(seen())}>
                Restore
              </Button>
            }
          >
            <Button onClick={() => setEditing(true)}>Edit</Button>
            <Button busy={disable.pending()} onClick={() => disable.run(seen())}>
              Disable
            </Button>
          </Show>
          <Button onClick={() => setNotifying(true)}>Notify tasks</Button>
        </Row>
      </Show>
      <ErrorText message={props.agreement.enabled ? disable.error() : restore.error()} />
      <Notices notices={nodesOf(props.agreement.notices)} version={props.agreement.revision} />
      <Show when={props.agreement.revision > 1}>
        <Disclosure summary="History">
          <History agreement={props.agreement} />
        </Disclosure>
      </Show>
      <Show when={notifying()}>
        <NotifyDialog agreement={props.agreement} onClose={() => setNotifying(false)} />
      </Show>
    </article>
  );
}

function EditForm(props: { agreement: AgreementCardFragment; onClose: () => void }): JSX.Element {
  const edit = createMutation(EditAgreement);
  const [body, setBody] = createSignal(props.agreement.latest.body);
  const [seenRevision, setSeenRevision] = createSignal(props.agreement.revision);
  const [rival, setRival] = createSignal<string>();

  async function submit(): Promise<void> {
    setRival(undefined);
    if (await edit.run({ id: props.agreement.id, expectedRevision: seenRevision(), body: body() }))
      return props.onClose();
    if (seenRevision() === props.agreement.revision) return;

    // Once the user has been shown the other edit, saving again replaces it.
    if (props.agreement.enabled) setRival(props.agreement.latest.body);
    setSeenRevision(props.agreement.revision);
  }

  return (
    <Form label="Edit agreement" onSubmit={submit}>
      <TextField label="Rule" rows={3} required autofocus value={body()} onInput={setBody} />
      <Show when={rival()}>
        {(text) => (
          <Stack gap={2}>
            <ErrorText message="Not saved, because this agreement was changed meanwhile. Saving again replaces its new text:" />
            <Wording text={text()} />
          </Stack>
        )}
      </Show>
      <SubmitRow label="Save" busy={edit.pending()} error={rival() ? undefined : edit.error()}>
        <Button look="quiet" onClick={props.onClose}>
          Cancel
        </Button>
      </SubmitRow>
    </Form>
  );
}
