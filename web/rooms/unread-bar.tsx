import ArrowUp from "lucide-solid/icons/arrow-up";
import CheckCheck from "lucide-solid/icons/check-check";
import { createSignal, type JSX } from "solid-js";
import { describeFailure, directClient } from "../api/clients.ts";
import { nodesOf, parsed } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { MarkRead } from "./read-cursor.ts";
import styles from "./timeline.module.css";

const NewestMessage = graphql(`
  query NewestMessage($id: ID!) {
    room(id: $id) { id messages(last: 1) { edges { node { id } } } }
  }
`);

/** The server stops counting at 100. */
export function shownUnread(count: number): string {
  return count > 99 ? "99+" : String(count);
}

/** Leads back to unread messages that lie above the view. */
export function UnreadBar(props: { roomId: string; count: number; onJump: () => void }): JSX.Element {
  const markRead = createMutation(MarkRead);
  const [lookError, setLookError] = createSignal<string>();

  async function markAll(): Promise<void> {
    const { data, error } = await directClient.query(parsed(NewestMessage), { id: props.roomId });
    setLookError(error && describeFailure(error));

    const [newest] = nodesOf(data?.room?.messages);
    if (newest) await markRead.run({ messageId: newest.id });
  }

  return (
    <div class={styles.unread}>
      <Button look="quiet" icon={ArrowUp} onClick={props.onJump}>
        {shownUnread(props.count)} unread
      </Button>
      <IconButton icon={CheckCheck} label="Mark all as read" busy={markRead.pending()} onClick={markAll} />
      <ErrorText message={lookError() ?? markRead.error()} />
    </div>
  );
}
