import Reply from "lucide-solid/icons/reply";
import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { QuotedFragment } from "../generated/graphql.ts";
import { plainText } from "../markdown/plain-text.ts";
import { Fill } from "../ui/layout.tsx";
import { useConversation } from "./conversation-context.ts";
import styles from "./message.module.css";

graphql(`
  fragment Quoted on Message {
    id
    authorKind
    body
    member { id name }
  }
`);

const maxQuotedChars = 200;

export function authorName({ member, authorKind }: QuotedFragment): string {
  return member?.name ?? (authorKind === "USER" ? "You" : "Wardroom");
}

/** No more of a message than a quote shows. */
export function quoteOf({ id, authorKind, body, member }: QuotedFragment): QuotedFragment {
  return { id, authorKind, member, body: body.slice(0, maxQuotedChars).toWellFormed() };
}

/** One line of the message that is replied to. It leads to the original, wherever in the room that is. */
export function Quote(props: { message: QuotedFragment }): JSX.Element {
  const conversation = useConversation();

  return (
    <button
      type="button"
      class={styles.quote}
      title="Show the original"
      onClick={() => conversation.seek(props.message.id)}
    >
      <Reply />
      <strong>{authorName(props.message)}</strong>
      <Fill>{plainText(quoteOf(props.message).body)}</Fill>
    </button>
  );
}
