import { Client, fetchExchange, gql, subscriptionExchange } from "@urql/core";
import { createClient } from "graphql-ws";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { eventsSubscription, liveCache } from "../../web/live/cache.ts";
import { renewed } from "../../web/live/renewal.ts";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

const ROOMS = gql(`query ($before: String) {
  rooms(last: 1, before: $before) { edges { node { id createdAt name } } pageInfo { hasPreviousPage startCursor } }
}`);
const AGENTS = gql("{ agents(first: 5) { edges { node { id } } } }");

test("a renewed cache forgets closed queries, and keeps a list of several pages live without asking again", async () => {
  // Outside a production build, Graphcache warns of each fragment that an event's node does not match.
  const warnings = vi.spyOn(console, "warn").mockReturnValue();
  onTestFinished(() => warnings.mockRestore());

  const workspace = await startWorkspace();
  await workspace.mutate("createRoom", { name: "First" });

  const { url, token } = workspace.server();
  const headers = { authorization: `Bearer ${token}` };
  const socket = createClient({
    url: `${url.replace("http", "ws")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: headers,
    retryAttempts: 0,
  });
  let requests = 0;
  const client = new Client({
    url: `${url}/graphql`,
    preferGetMethod: false,
    fetchOptions: { headers },
    fetch(...request) {
      requests += 1;

      return fetch(...request);
    },
    exchanges: [
      renewed(liveCache, 0),
      subscriptionExchange({
        forwardSubscription: (request) => ({ subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }) }),
      }),
      fetchExchange,
    ],
  });

  let rooms: { pageInfo: { startCursor: string } };
  const names = () => rooms && nodes(rooms).map(({ name }) => name);
  const open = (variables) => client.query(ROOMS, variables).subscribe(({ data }) => (rooms = data.rooms));

  async function renewal() {
    expect((await client.query(AGENTS, {})).data.agents.edges).not.toEqual([]);
    await expect.poll(() => client.readQuery(AGENTS, {}, { requestPolicy: "cache-only" }).data).toBeNull();
  }

  const firstPage = open({});
  await expect.poll(names).toEqual(["First"]);
  open({ before: rooms.pageInfo.startCursor });
  await expect.poll(names).toEqual(["General", "First"]);
  firstPage.unsubscribe();
  await renewal();

  const after = (await workspace.query("{ workspace { eventCursor } }")).workspace.eventCursor;
  const events = client.subscription(eventsSubscription, { after }).subscribe(() => {});
  onTestFinished(() => events.unsubscribe());
  const asked = requests;

  const { id } = await workspace.mutate("createRoom", { name: "Second" });
  await expect.poll(names).toEqual(["General", "First", "Second"]);
  await renewal();
  await workspace.mutate("updateRoom", { id, name: "Renamed" });
  await expect.poll(names).toEqual(["General", "First", "Renamed"]);

  expect(requests - asked).toBe(1);
});
