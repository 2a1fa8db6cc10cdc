import { type Accessor, createComputed, createSignal, on, type Setter } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createUploads, type Uploads } from "../attachments/uploads.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment, SendMessageInput } from "../generated/graphql.ts";
import { createStored } from "../ui/stored.ts";

const SendMessage = graphql(`
  mutation SendMessage($input: SendMessageInput!) {
    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }
  }
`);

export interface Unsent {
  key: string;
  body: string;
  /** Messages that were there before, so that one with the same words is not taken for this one. */
  earlier: Set<string>;
}

export interface Outbox {
  draft: Accessor<string>;
  setDraft: Setter<string>;
  uploads: Uploads;
  /** Shown in the timeline until the server's own copy arrives. */
  unsent: Accessor<Unsent[]>;
  send: (options: Pick<SendMessageInput, "intent" | "projectId" | "targetBranch" | "dependsOn">) => Promise<void>;
  error: Accessor<string | undefined>;
}

/** A room's draft, and its way to the server. Text that could not be sent returns to the draft. */
export function createOutbox(roomId: string, messages: Accessor<MessageRowFragment[]>): Outbox {
  const [draft, setDraft] = createStored(`draft.${roomId}`, "");
  const [unsent, setUnsent] = createSignal<Unsent[]>([]);
  const mutation = createMutation(SendMessage);
  const uploads = createUploads();
  let sentCount = 0;

  const copiesOf = (body: string) => messages().filter((one) => one.authorKind === "USER" && one.body === body);
  const arrived = (entry: Unsent) => copiesOf(entry.body).some((copy) => !entry.earlier.has(copy.id));
  const drop = (entry: Unsent) => setUnsent((entries) => entries.filter((other) => other !== entry));

  // The event can come before the mutation's answer, when the id is not known yet.
  createComputed(on(messages, () => unsent().filter(arrived).forEach(drop)));

  const send: Outbox["send"] = async (options) => {
    const typed = draft();
    const body = typed.trim();
    if (!body || uploads.pending()) return;

    const entry = { key: `unsent-${sentCount++}`, body, earlier: new Set(copiesOf(body).map((copy) => copy.id)) };
    setUnsent((entries) => [...entries, entry]);
    setDraft("");

    const attachmentIds = uploads.ids();
    const message = await mutation.run({ roomId, body, attachmentIds, ...options });
    if (message) uploads.remove(...attachmentIds);
    if (!message) setDraft((since) => (since ? `${typed}\n\n${since}` : typed));

    // A repeated attempt is answered with the message that the first one made, and no event follows.
    if (!message || entry.earlier.has(message.id)) drop(entry);
  };

  return { draft, setDraft, uploads, unsent, send, error: mutation.error };
}
