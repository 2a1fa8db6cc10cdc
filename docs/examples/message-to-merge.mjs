// Asks for a change in a room, prints the room's events, and merges the task once it is ready.
//   WARDROOM_URL=… WARDROOM_TOKEN=… node --experimental-websocket message-to-merge.mjs ROOM_ID "GOAL"
import { createClient } from "graphql-ws";

const [roomId, goal] = process.argv.slice(2);
const endpoint = `${process.env.WARDROOM_URL}/graphql`;
const authorization = `Bearer ${process.env.WARDROOM_TOKEN}`;
const pause = () => new Promise((resolve) => setTimeout(resolve, 500));

const SEND = `mutation ($input: SendMessageInput!) {
  result: sendMessage(input: $input) { __typename ... on Message { id } ... on Error { message } }
}`;

const EVENTS = `subscription ($after: String, $roomId: ID) {
  events(after: $after, roomId: $roomId) {
    cursor
    kind
    task { sourceMessage { id } state reason pullRequest { id delivery { commit baseCommit } } }
  }
}`;

const MERGE = `mutation ($input: MergePullRequestInput!) {
  result: mergePullRequest(input: $input) { __typename ... on PullRequest { version { number } } ... on Error { message } }
}`;

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Asks until the server answers. */
async function request(query, variables) {
  const headers = { authorization, "content-type": "application/json" };

  for (;;) {
    const answer = await fetch(endpoint, { method: "POST", headers, body: JSON.stringify({ query, variables }) })
      .then((response) => response.json())
      .catch(pause);
    if (answer) return answer.errors ? stop(answer.errors[0].message) : answer.data;
  }
}

/** The key makes it safe to ask again when an answer was lost. */
async function mutate(query, input) {
  const { result } = await request(query, { input: { ...input, idempotencyKey: crypto.randomUUID() } });

  return result.__typename.endsWith("Error") ? stop(`${result.__typename}: ${result.message}`) : result;
}

/** Each of the room's events once, resuming after the last one whenever the stream ends. */
async function* eventsAfter(cursor) {
  let after = cursor;

  for (;;) {
    // The client's own retry would subscribe with the first cursor again.
    const url = endpoint.replace("http", "ws");
    const client = createClient({ url, connectionParams: { authorization }, retryAttempts: 0 });

    try {
      for await (const { data, errors } of client.iterate({ query: EVENTS, variables: { after, roomId } })) {
        if (errors?.[0].extensions.code === "SLOW_CONSUMER") break;
        if (errors) stop(errors[0].message);

        after = data.events.cursor;
        yield data.events;
      }
    } catch (failure) {
      if (failure.code === 4403) stop("The token was refused.");
      if (Array.isArray(failure)) stop(failure[0].message);

      console.error("The connection was lost. Resuming…");
      await pause();
    }
  }
}

const { workspace } = await request("{ workspace { eventCursor } }");
const message = await mutate(SEND, { roomId, body: goal, intent: "EXECUTE" });

for await (const { cursor, kind, task } of eventsAfter(workspace.eventCursor)) {
  console.log(cursor, kind);
  if (task?.sourceMessage?.id !== message.id) continue;
  if (["FAILED", "CANCELLED", "ABANDONED"].includes(task.state)) stop(task.reason ?? `The task is ${task.state}.`);

  // `task` is as it stands now, which in a replay is ahead of the event.
  if (kind === "task.awaitingAcceptance" && task.state === "AWAITING_ACCEPTANCE") {
    const { id, delivery } = task.pullRequest;
    const input = { id, commit: delivery.commit, expectedTargetCommit: delivery.baseCommit, accept: true };

    console.error(`Merged as v${(await mutate(MERGE, input)).version.number}.`);
    break;
  }
}
