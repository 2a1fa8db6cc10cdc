import { makeEventListener } from "@solid-primitives/event-listener";
import { type Accessor, createComputed, createSignal, on, type Setter } from "solid-js";
import { resume } from "../api/connection.ts";
import { createMutation } from "../api/mutation.ts";
import { createUploads, type Uploaded, type Uploads } from "../attachments/uploads.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageRowFragment, QuotedFragment, SendMessageInput } from "../generated/graphql.ts";
import { createStored } from "../ui/stored.ts";
import { quoteOf } from "./quote.tsx";
import { idsByField, type Reference, referencesIn } from "./references.ts";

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

/** What a draft replies to, with the task that Execute would amend. */
export type Original = QuotedFragment & { task?: { number: number } | null };

export interface Outbox {
  draft: Accessor<string>;
  setDraft: Setter<string>;
  repliedTo: Accessor<Original | null>;
  replyTo: (message: Original | null) => void;
  /** Binds a label in the draft to what the user chose for it. */
  refer: (reference: Reference) => void;
  uploads: Uploads;
  /** Shown in the timeline until the server's own copy arrives. */
  unsent: Accessor<Unsent[]>;
  /** `implied` are the labels that count although they were typed out and not chosen. */
  send: (
    options: Pick<SendMessageInput, "intent" | "projectId" | "targetBranch" | "dependsOn">,
    implied: Reference[],
  ) => Promise<void>;
  error: Accessor<string | undefined>;
}

/** A room's draft, and its way to the server. What could not be sent returns to the draft, all of which outlasts a reload. */
export function createOutbox(roomId: string, messages: Accessor<MessageRowFragment[]>, onSend: () => void): Outbox {
  const [draft, setDraft] = createStored(`draft.${roomId}`, "");
  const [repliedTo, setRepliedTo] = createStored<Original | null>(`reply.${roomId}`, null);
  const [chosen, setChosen] = createStored<Reference[]>(`references.${roomId}`, []);
  const [unsent, setUnsent] = createSignal<Unsent[]>([]);
  const mutation = createMutation(SendMessage, `send.${roomId}`);
  const uploads = createUploads(createStored<Uploaded[]>(`files.${roomId}`, []));
  let sentCount = 0;

  const copiesOf = (body: string) => messages().filter((one) => one.authorKind === "USER" && one.body === body);
  const arrived = (entry: Unsent) => copiesOf(entry.body).some((copy) => !entry.earlier.has(copy.id));
  const drop = (entry: Unsent) => setUnsent((entries) => entries.filter((other) => other !== entry));

  // The event can come before the mutation's answer, when the id is not known yet.
  createComputed(on(messages, () => unsent().filter(arrived).forEach(drop)));

  // Until then only this page holds the text.
  makeEventListener(window, "beforeunload", (event) => unsent().length > 0 && event.preventDefault());

  const send: Outbox["send"] = async (options, implied) => {
    const typed = draft();
    const body = typed.trim();
    if (!body || uploads.pending()) return;

    const original = repliedTo();
    const attachmentIds = uploads.ids();
    const named = idsByField(referencesIn(body, [...chosen(), ...implied]));

    const entry = { key: `unsent-${sentCount++}`, body, earlier: new Set(copiesOf(body).map((copy) => copy.id)) };
    setUnsent((entries) => [...entries, entry]);
    setDraft("");
    setRepliedTo(null);
    resume();
    onSend();

    const message = await mutation.run({ roomId, body, attachmentIds, replyToId: original?.id, ...named, ...options });
    if (message) {
      uploads.remove(...attachmentIds);
      setChosen(referencesIn(draft(), chosen()));
    } else {
      setDraft((since) => (since ? `${typed}\n\n${since}` : typed));
      setRepliedTo((since) => since ?? original);
    }

    // A repeated attempt is answered with the message that the first one made, and no event follows.
    if (!message || entry.earlier.has(message.id)) drop(entry);
  };

  return {
    draft,
    setDraft,
    repliedTo,
    replyTo: (message) => setRepliedTo(message && { ...quoteOf(message), task: message.task }),
    refer: (reference) => setChosen([reference, ...referencesIn(draft(), chosen())]),
    uploads,
    unsent,
    send,
    error: mutation.error,
  };
}
