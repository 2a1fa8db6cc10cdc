import { makeEventListener } from "@solid-primitives/event-listener";
import { Key } from "@solid-primitives/keyed";
import { useLocation, useNavigate } from "@solidjs/router";
import { type Accessor, createEffect, createSignal, type JSX, onCleanup } from "solid-js";
import { connectionStatus } from "../api/connection.ts";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { PendingNotificationFragment } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { permission } from "./permission.ts";

graphql(`
  fragment PendingNotification on Notification {
    id
    revision
    title
    body
    dueAt
    room { id }
    request { id message { id } }
  }
`);

const NotificationsQuery = graphql(`
  query Notifications {
    notifications(first: 50) { edges { node { ...PendingNotification } } }
  }
`);

const ClaimNotification = graphql(`
  mutation ClaimNotification($input: ClaimNotificationInput!) {
    result: claimNotification(input: $input) { __typename ...Refusal ... on Notification { state } }
  }
`);

const SettleNotification = graphql(`
  mutation SettleNotification($input: SettleNotificationInput!) {
    result: settleNotification(input: $input) { __typename ...Refusal }
  }
`);

/** After a refusal, as when this clock is ahead of the server's. */
const refusedRetryMs = 2000;

/** Works through the server's queue of notifications. Every tab does, and the server lets one claim each. */
export default function Notifier(): JSX.Element {
  const query = createQuery(NotificationsQuery, () => ({}));
  const [hasFocus, setHasFocus] = createSignal(document.hasFocus());

  makeEventListener(window, "focus", () => setHasFocus(true));
  makeEventListener(window, "blur", () => setHasFocus(false));

  return (
    <Key each={nodesOf(query.data()?.notifications)} by="id">
      {(notification) => void deliver(notification, hasFocus)}
    </Key>
  );
}

function deliver(notification: Accessor<PendingNotificationFragment>, hasFocus: Accessor<boolean>): void {
  const { id, title, body, room, request } = notification();
  const location = useLocation();
  const navigate = useNavigate();
  const claim = createMutation(ClaimNotification);
  const settle = createMutation(SettleNotification);
  const [notBefore, setNotBefore] = createSignal(0);
  const isInSight = () => hasFocus() && ["/inbox", `/rooms/${room.id}`].includes(location.pathname);

  async function show(): Promise<void> {
    const claimed = await claim.run({ id, expectedRevision: notification().revision });
    if (!claimed) setNotBefore(Date.now() + refusedRetryMs);
    if (claimed?.state !== "PENDING") return;

    // One that fails to show is never settled, so it falls due again.
    const shown = new Notification(withoutBackticks(title), { body, tag: id, icon: "/icon.svg" });
    shown.addEventListener("show", () => void settle.run({ id, state: "SHOWN" }));
    shown.addEventListener("click", () => {
      window.focus();
      navigate(messageAddress(room.id, request.message.id));
      shown.close();
    });
  }

  createEffect(() => {
    if (connectionStatus() === "lost") return;

    if (isInSight()) {
      void settle.run({ id, state: "SEEN" });
    } else if (permission() === "granted") {
      const timer = setTimeout(show, Math.max(Date.parse(notification().dueAt), notBefore()) - Date.now());
      onCleanup(() => clearTimeout(timer));
    }
  });
}
