import Layers from "lucide-solid/icons/layers";
import type { JSX } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { DialogItem } from "../rooms/message-dialog.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { SnapshotView } from "./snapshot-view.tsx";

const ContextQuery = graphql(`
  query MessageContext($id: ID!) {
    node(id: $id) {
      id
      ... on Message { context { id } }
    }
  }
`);

/** An item of a message's menu. */
export function ContextItem(props: { messageId: string }): JSX.Element {
  return (
    <DialogItem icon={Layers} label="Show context">
      {(close) => <ContextDialog messageId={props.messageId} onClose={close} />}
    </DialogItem>
  );
}

function ContextDialog(props: { messageId: string; onClose: () => void }): JSX.Element {
  const id = props.messageId;
  const query = createQuery(ContextQuery, () => ({ id }));

  return (
    <Dialog title="What the team was told" onClose={props.onClose}>
      <Loaded
        query={query}
        pick={({ node }) => node && "context" in node && node.context}
        missing="This message has no context of its own"
      >
        {(snapshot) => <SnapshotView id={snapshot().id} onLeave={props.onClose} />}
      </Loaded>
    </Dialog>
  );
}
