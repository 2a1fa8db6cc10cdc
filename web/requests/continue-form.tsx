import { For, type JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { AttachmentPicker } from "../attachments/attachment-picker.tsx";
import { createUploads, type Uploaded } from "../attachments/uploads.ts";
import { graphql } from "../generated/gql.ts";
import type { RequestCardFragment } from "../generated/graphql.ts";
import { Button, Choices } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { createDraft } from "../ui/draft.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { isSendKey } from "../ui/keys.ts";
import { Fill, Row } from "../ui/layout.tsx";
import { createStored } from "../ui/stored.ts";
import styles from "./request.module.css";

const ContinueRequest = graphql(`
  mutation ContinueRequest($input: ContinueRequestInput!) {
    result: continueRequest(input: $input) { __typename ...Refusal }
  }
`);

export function ContinueForm(props: { request: RequestCardFragment }): JSX.Element {
  const { id } = props.request;
  const proceed = createMutation(ContinueRequest);
  // The timeline drops a card that scrolls out of sight, so its draft lives outside it.
  const [body, setBody, sendDraft] = createDraft(`addition.${id}`, sessionStorage);
  const uploads = createUploads(createStored<Uploaded[]>(`files.addition.${id}`, [], sessionStorage));
  const isAsked = () => props.request.state === "NEEDS_CLARIFICATION";

  async function send(event: Event, choice?: string): Promise<void> {
    event.preventDefault();
    if (proceed.pending() || uploads.pending()) return;

    const input = { id, expectedRevision: props.request.revision, choice, attachmentIds: uploads.ids() };
    if (await sendDraft((text) => proceed.run({ ...input, body: text }))) uploads.remove(...input.attachmentIds);
  }

  return (
    <form class={styles.answer} onSubmit={send}>
      <Choices>
        <For each={props.request.choices}>
          {(choice) => (
            <Button disabled={proceed.pending()} onClick={(event) => send(event, choice)}>
              <span>
                <CodeSpans text={choice} />
              </span>
            </Button>
          )}
        </For>
      </Choices>
      <textarea
        aria-label={isAsked() ? "Your answer" : "Add to the request"}
        placeholder={isAsked() ? "Your answer" : "Add to the request"}
        rows={1}
        value={body()}
        onInput={(event) => setBody(event.currentTarget.value)}
        onKeyDown={(event) => isSendKey(event) && body().trim() !== "" && send(event)}
      />
      <Row>
        <AttachmentPicker uploads={uploads} />
        <Fill />
        <Button
          type="submit"
          look={isAsked() ? "accent" : "plain"}
          busy={proceed.pending()}
          disabled={uploads.pending()}
        >
          Continue
        </Button>
      </Row>
      <ErrorText message={proceed.error()} />
    </form>
  );
}
