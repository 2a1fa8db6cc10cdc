import { expect, test } from "vitest";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { overSocket, request } from "./support.ts";

const EVENTS = "subscription ($after: String) { events(after: $after) { cursor kind node { id } } }";

async function loggedAfter(workspace, after) {
  const { events } = await workspace.query(
    "query ($after: String) { events(first: 200, after: $after) { edges { node { cursor kind node { id } } } pageInfo { hasNextPage endCursor } } }",
    { after },
  );
  const page = events.edges.map(({ node }) => ({ events: node }));

  return events.pageInfo.hasNextPage ? [...page, ...(await loggedAfter(workspace, events.pageInfo.endCursor))] : page;
}

test("a subscription replays from its cursor into live events, with no gap or duplicate", async () => {
  const workspace = await startBuiltWorkspace();
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const createRooms = (count) =>
    Promise.all(Array.from({ length: count }, (_, index) => workspace.mutate("createRoom", { name: `Room ${index}` })));

  await createRooms(60);
  const received = workspace.subscribe(EVENTS, { after });
  await createRooms(20);

  const logged = await loggedAfter(workspace, after);
  expect(logged).toHaveLength(320);
  await expect.poll(() => received).toEqual(logged);
});

test("each event carries its node as it is now, not as an earlier event loaded it", async () => {
  const workspace = await startBuiltWorkspace();
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const received = workspace.subscribe(
    "subscription ($after: String) { events(after: $after) { node { ... on Room { name } } } }",
    { after },
  );

  const { id } = await workspace.mutate("createRoom", { name: "Parser" });
  await expect.poll(() => received.length).toBe(4);
  await workspace.mutate("updateRoom", { id, name: "Lexer" });

  await expect.poll(() => received[4]).toEqual({ events: { node: { name: "Lexer" } } });
});

test("events also stream over SSE", async () => {
  const workspace = await startBuiltWorkspace();
  const { url, token } = workspace.server();
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const response = await fetch(`${url}/graphql`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, accept: "text/event-stream", "content-type": "application/json" },
    body: JSON.stringify({ query: EVENTS, variables: { after } }),
  });
  const { id } = await workspace.mutate("createRoom", { name: "Parser" });

  let text = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("member.created")) break;
  }

  expect(text).toContain(`"kind":"room.created","node":{"id":"${id}"}`);
});

test("a subscription refuses by name a cursor that is not of this workspace's log, on both transports", async () => {
  const [workspace, other] = [await startBuiltWorkspace(), await startBuiltWorkspace()];
  const cursors = {
    "not a cursor": "nonsense",
    "another workspace": (await other.query("{ workspace { eventCursor } }")).workspace.eventCursor,
    "another list": (await workspace.query("{ rooms { pageInfo { endCursor } } }")).rooms.pageInfo.endCursor,
  };

  for (const [words, after] of Object.entries(cursors)) {
    const body = JSON.stringify({ query: EVENTS, variables: { after } });
    const stream = await request(workspace, "/graphql", {
      method: "POST",
      headers: { accept: "text/event-stream" },
      body,
    });

    expect(await stream.text()).toContain(words);
    expect((await overSocket(workspace)(EVENTS, { after })).errors[0].message).toContain(words);
  }
});

test("a room's or project's subscription has its events and no other's", async () => {
  const workspace = await startBuiltWorkspace();
  const project = await workspace.addProject();
  const room = await workspace.mutate("createRoom", { name: "Parser" });
  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const follow = (scope) => workspace.subscribe(`subscription { events(after: "${after}", ${scope}) { node { id } } }`);
  const [ofRoom, ofProject] = [follow(`roomId: "${room.id}"`), follow(`projectId: "${project.id}"`)];

  await workspace.mutate("createRoom", { name: "Lexer" });
  await workspace.mutate("updateRoom", { id: room.id, name: "Reader" });
  await workspace.mutate("updateProject", { id: project.id, description: "Sums." });

  await expect
    .poll(() => [ofRoom[0], ofProject[0]])
    .toEqual([room, project].map(({ id }) => ({ events: { node: { id } } })));
});
