import Layers from "lucide-solid/icons/layers";
import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { DialogItem } from "../rooms/message-dialog.tsx";
import { useAddress } from "../shell/address.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { OnwardLink } from "../ui/layout.tsx";
import { SnapshotView } from "./snapshot-view.tsx";

const ContextQuery = graphql(`
  query MessageContext($id: ID!) {
    node(id: $id) {
      id
      ... on Message { context { id } }
    }
  }
`);

interface ContextProps {
  messageId: string;
  /** The task that it started or spoke to. */
  taskId: string | undefined;
}

/** An item of a message's menu. */
export function ContextItem(props: ContextProps): JSX.Element {
  return (
    <DialogItem icon={Layers} label="Show context">
      {(close) => <ContextDialog {...props} onClose={close} />}
    </DialogItem>
  );
}

function ContextDialog(props: ContextProps & { onClose: () => void }): JSX.Element {
  const { messageId: id, taskId } = props;
  const address = useAddress();
  const query = createQuery(ContextQuery, () => ({ id }));

  return (
    <Dialog title="What the team was told" onClose={props.onClose}>
      <Loaded
        query={query}
        pick={({ node }) => node && "context" in node && node.context}
        missing="This message has no context of its own"
        instead={
          <Show when={taskId}>
            <OnwardLink href={address.withTask(taskId, { tab: "details" })} onClick={props.onClose}>
              See what its task was told
            </OnwardLink>
          </Show>
        }
      >
        {(snapshot) => <SnapshotView id={snapshot().id} onLeave={props.onClose} />}
      </Loaded>
    </Dialog>
  );
}
